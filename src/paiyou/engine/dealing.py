"""Shuffle, dice and deal, and the draws for the first dealer and for seats."""

from collections.abc import Sequence
from typing import Protocol, TypeAlias

from msgspec import Struct

from paiyou.tiles.kinds import FULL_SET, Tile

SEATS = 4
_STACKS_A_WALL = len(FULL_SET) // SEATS // 2

Roll: TypeAlias = tuple[int, int]


class Chance(Protocol):
    def randrange(self, stop: int, /) -> int: ...


class Deal(Struct, frozen=True):
    dealer: int
    hands: list[list[Tile]]
    wall: list[Tile]
    """Front first."""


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
        return (self.east + self.winds[seat]) % SEATS


def roll(chance: Chance) -> Roll:
    return chance.randrange(6) + 1, chance.randrange(6) + 1


def shuffled(items: Sequence[int], chance: Chance) -> list[int]:
    """Fisher-Yates, from the last place down."""
    order = list(items)
    for place in range(len(order) - 1, 0, -1):
        other = chance.randrange(place + 1)
        order[place], order[other] = order[other], order[place]
    return order


def shuffle_and_deal(dealer: int, chance: Chance) -> tuple[Deal, Dice]:
    walls = shuffled(FULL_SET, chance)
    first = roll(chance)
    dice = Dice(first, (dealer - (sum(first) - 1)) % SEATS, roll(chance))
    return deal_from(walls, dealer, dice), dice


def deal_from(walls: list[Tile], dealer: int, dice: Dice) -> Deal:
    """Break the walls and deal.

    `walls` runs clockwise from the right end of seat 0's wall, so through those of seats 3, 2 and 1,
    with each stack's top tile first.
    """
    stacks = -dice.second_roller % SEATS * _STACKS_A_WALL + sum(dice.first) + sum(dice.second)
    gap = 2 * stacks % len(walls)
    tiles = walls[gap:] + walls[:gap]
    hands: list[list[Tile]] = [[] for _ in range(SEATS)]
    for turn in range(SEATS):
        hand = hands[(dealer + turn) % SEATS]
        for start in range(4 * turn, 48, 16):
            hand += tiles[start : start + 4]
        hand.append(tiles[48 + turn])
    hands[dealer].append(tiles[52])
    return Deal(dealer, hands, tiles[53:])


def roll_for_dealer(chance: Chance) -> tuple[int, list[list[Roll | None]]]:
    """The first dealer, and each round of rolls by seat. Those who tie for highest roll again."""
    rounds: list[list[Roll | None]] = []
    rolling = list(range(SEATS))
    while len(rolling) > 1:
        rolls = {seat: roll(chance) for seat in rolling}
        rounds.append([rolls.get(seat) for seat in range(SEATS)])
        highest = max(sum(dice) for dice in rolls.values())
        rolling = [seat for seat, dice in rolls.items() if sum(dice) == highest]
    return rolling[0], rounds


def draw_for_seats(roller: int, chance: Chance) -> Reseating:
    rolls = roll(chance), roll(chance)
    east, first_to_draw = ((roller + sum(dice) - 1) % SEATS for dice in rolls)
    pile = shuffled(range(SEATS), chance)
    return Reseating(
        roller, rolls, east, first_to_draw, [pile[(s - first_to_draw) % SEATS] for s in range(SEATS)]
    )
