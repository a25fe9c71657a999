"""Shuffle, dice and deal, and the draws for the first dealer and for seats."""

from collections.abc import Sequence
from typing import Protocol, TypeAlias

from msgspec import Struct

from paiyou.engine.setup import LotValue, Setup
from paiyou.tiles.kinds import Tile

HAND_SIZE = 13
_BLOCK = 4  # Tiles are dealt two stacks at a time.

Roll: TypeAlias = tuple[int, int]


class Chance(Protocol):
    def randrange(self, stop: int, /) -> int: ...


class Deal(Struct, frozen=True):
    dealer: int
    hands: list[list[Tile]]
    wall: list[Tile]
    """Front first."""
    lots: dict[str, LotValue] = {}


class Dice(Struct, frozen=True):
    """The two rolls that break the wall."""

    first: Roll
    second_roller: int
    second: Roll


class Reseating(Struct, frozen=True):
    """A draw for seats, 搬风. Every seat here is numbered as it was before the draw."""

    roller: int
    rolls: tuple[Roll, Roll]
    east: int
    first_to_draw: int
    winds: list[int]
    """The wind that each seat drew, from 0 for East."""

    def new_seat(self, seat: int) -> int:
        return (self.east + self.winds[seat]) % len(self.winds)


def roll(chance: Chance) -> Roll:
    return chance.randrange(6) + 1, chance.randrange(6) + 1


def shuffled(items: Sequence[int], chance: Chance) -> list[int]:
    """Fisher-Yates, from the last place down."""
    order, below = list(items), chance.randrange
    for place in range(len(order) - 1, 0, -1):
        other = below(place + 1)
        order[place], order[other] = order[other], order[place]
    return order


def shuffle_and_deal(setup: Setup, dealer: int, chance: Chance) -> tuple[Deal, Dice]:
    walls = shuffled(setup.tiles, chance)
    first = roll(chance)
    dice = Dice(first, (dealer - (sum(first) - 1)) % setup.seats, roll(chance))
    hands, wall = deal_from(walls, setup.seats, dealer, dice)
    lots = {lot.id: lot.values[chance.randrange(len(lot.values))] for lot in setup.lots}
    return Deal(dealer, hands, wall, lots), dice


def deal_from(walls: list[Tile], seats: int, dealer: int, dice: Dice) -> tuple[list[list[Tile]], list[Tile]]:
    """Break the walls and deal. Gives the hands and the rest.

    `walls` runs clockwise from the right end of seat 0's wall, so against the order of play, with each
    stack's top tile first. The seats' walls are as nearly equal as whole stacks allow.
    """
    stacks = -dice.second_roller % seats * (len(walls) // 2) // seats + sum(dice.first) + sum(dice.second)
    gap = 2 * stacks % len(walls)
    tiles = walls[gap:] + walls[:gap]
    in_blocks, dealt = (HAND_SIZE - 1) * seats, HAND_SIZE * seats
    hands: list[list[Tile]] = [[] for _ in range(seats)]
    for turn in range(seats):
        hand = hands[(dealer + turn) % seats]
        for start in range(_BLOCK * turn, in_blocks, _BLOCK * seats):
            hand += tiles[start : start + _BLOCK]
        hand.append(tiles[in_blocks + turn])
    hands[dealer].append(tiles[dealt])
    return hands, tiles[dealt + 1 :]


def roll_for_dealer(seats: int, chance: Chance) -> tuple[int, list[list[Roll | None]]]:
    """The first dealer, and each round of rolls by seat. Those who tie for highest roll again."""
    rounds: list[list[Roll | None]] = []
    rolling = list(range(seats))
    while len(rolling) > 1:
        rolls = {seat: roll(chance) for seat in rolling}
        rounds.append([rolls.get(seat) for seat in range(seats)])
        highest = max(sum(dice) for dice in rolls.values())
        rolling = [seat for seat, dice in rolls.items() if sum(dice) == highest]
    return rolling[0], rounds


def draw_for_seats(seats: int, roller: int, chance: Chance) -> Reseating:
    rolls = roll(chance), roll(chance)
    east, first_to_draw = ((roller + sum(dice) - 1) % seats for dice in rolls)
    pile = shuffled(range(seats), chance)
    return Reseating(
        roller, rolls, east, first_to_draw, [pile[(s - first_to_draw) % seats] for s in range(seats)]
    )
