"""Where every tile lies. The board moves tiles and tells of it; it judges nothing."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Generic, Literal, TypeAlias

from msgspec.structs import replace

from paiyou.engine import events as e
from paiyou.engine.dealing import Deal
from paiyou.engine.ledger import Ledger
from paiyou.engine.marks import DECLARED
from paiyou.engine.melds import Meld, MeldKind
from paiyou.engine.moves import Move
from paiyou.engine.player import Player
from paiyou.engine.scoring import Payment
from paiyou.engine.setup import Setup
from paiyou.engine.views import Offer, Result, show_setup
from paiyou.engine.wall import Wall
from paiyou.tiles.kinds import BY_NAME, COPIES, NAME, Tile

if TYPE_CHECKING:
    from typing_extensions import TypeVar

    State = TypeVar("State", default=Any)
else:
    from typing import TypeVar

    State = TypeVar("State")  # Defaults reach `typing` only in Python 3.13.

Stage: TypeAlias = Literal["drew", "claimed", "konged"]
"""What the seat on turn did last. The deal and a kong's tile count as a draw."""


class Board(Generic[State]):
    __slots__ = (
        "choosing",
        "chosen",
        "dealer",
        "drawn",
        "kongs_in_a_row",
        "last_discarder",
        "ledger",
        "lots",
        "offer",
        "players",
        "result",
        "setup",
        "setup_view",
        "shown",
        "stage",
        "state",
        "told",
        "turn",
        "wall",
        "wild",
    )

    def __init__(self, setup: Setup, deal: Deal, wild: tuple[Tile, ...], state: State) -> None:
        self.setup, self.setup_view = setup, show_setup(setup, deal.lots)
        self.dealer, self.lots = deal.dealer, deal.lots
        self.wild = tuple(NAME[kind] for kind in wild)
        self.state = state
        """Whatever the game keeps of a hand for itself."""
        self.players = [
            Player(seat, tiles, seven_pairs=setup.seven_pairs, wild=wild)
            for seat, tiles in enumerate(deal.hands)
        ]
        self.wall = Wall(deal.wall, setup.wall)
        self.ledger = Ledger()
        self.turn: int | None = deal.dealer
        self.stage: Stage = "drew"
        self.drawn: Tile | None = None
        self.offer: Offer | None = None
        self.last_discarder: int | None = None
        self.kongs_in_a_row: tuple[MeldKind, ...] = ()
        self.shown: tuple[str, ...] = ()
        self.choosing: tuple[int, ...] = ()
        self.chosen: dict[int | None, Move] = {}
        self.result: Result | None = None
        self.told: list[e.Told] = []

    @property
    def in_play(self) -> list[Player]:
        return [player for player in self.players if player.in_play]

    def begin_choice(self, seats: Iterable[int]) -> None:
        self.choosing = tuple(seats)
        self.tell(e.Choosing(self.choosing))

    def seal(self, seat: int, move: Move) -> None:
        self.choosing = tuple(each for each in self.choosing if each != seat)
        self.chosen = {**self.chosen, seat: move} if self.choosing else {}
        self.told.append((seat, e.Chose(seat, move), e.Chose(seat, None)))

    def exchange(self, given: Mapping[int, Sequence[Tile]], places: int) -> None:
        """Every seat passes these tiles so many seats to its right."""
        seats = len(self.players)
        for player in self.players:
            seat, to = player.seat, (player.seat + places) % seats
            gave, got = given[seat], given[(seat - places) % seats]
            for tile in gave:
                player.lose(tile)
            for tile in got:
                player.gain(tile)
            own = e.Exchanged(seat, to, [NAME[tile] for tile in gave], [NAME[tile] for tile in got])
            self.told.append((seat, own, e.Exchanged(seat, to, [], [])))

    def mark(self, player: Player, mark: str) -> None:
        player.marks += (mark,)
        self.tell(e.Marked(player.seat, mark))

    def draw(self, player: Player) -> None:
        if player.had_four and self.setup.concealed_kongs_shown == "at_next_draw":
            self._reveal_kongs(player)
        self.kongs_in_a_row = ()
        self._draw(player, self.wall.draw(), False)

    def draw_for_kong(self, player: Player) -> None:
        self._draw(player, self.wall.draw_for_kong(), self.setup.wall.kong_tiles == "back")

    def take_face_up(self, player: Player, tile: Tile) -> None:
        self.wall.take_face_up(tile)
        self._receive(player, tile)
        self.tell(e.Took(player.seat, NAME[tile], self.wall.draws_left, self.wall.face_up[:]))

    def discard(self, player: Player, tile: Tile) -> None:
        name = NAME[tile]
        self._put_down(player, tile, name)
        self.offer = Offer(player.seat, name, False)
        event = e.Discarded(player.seat, name)
        self.told.append((None, event, event))

    def declare(self, player: Player, tile: Tile) -> None:
        """Discard face down, and keep the other tiles from now on."""
        player.declared_at, player.face_down_tile, player.is_fixed = len(player.river), NAME[tile], True
        player.marks += (DECLARED,)
        self._put_down(player, tile, None)
        self.told.append((player.seat, e.Declared(player.seat, NAME[tile]), e.Declared(player.seat, None)))

    def claim(self, player: Player, offer: Offer, kind: MeldKind, tiles: tuple[Tile, ...]) -> Meld:
        giver, claimed = self.players[offer.seat], BY_NAME[offer.tile]
        giver.river.pop()
        own = list(tiles)
        own.remove(claimed)
        for tile in own:
            player.lose(tile)
        player.passed = ()
        self.last_discarder, self.kongs_in_a_row = None, ()
        return self._lay(player, len(player.melds), Meld(kind, tiles, giver.seat, claimed, giver.declared))

    def conceal_kong(self, player: Player, tile: Tile) -> Meld:
        for _ in range(COPIES):
            player.lose(tile)
        face_down = self.setup.concealed_kongs_shown != "at_once"
        return self._lay(
            player, len(player.melds), Meld("concealed_kong", (tile,) * COPIES, face_down=face_down)
        )

    def offer_kong(self, player: Player, tile: Tile) -> None:
        player.lose(tile)
        self.turn = self.drawn = None
        self.offer = Offer(player.seat, NAME[tile], True)
        self.tell(e.OfferedKong(player.seat, NAME[tile]))

    def add_kong(self, player: Player, tile: Tile, late: bool) -> Meld:
        place = [meld.tiles for meld in player.melds].index((tile,) * 3)
        kong = replace(player.melds[place], kind="added_kong", tiles=(tile,) * COPIES, late=late)
        return self._lay(player, place, kong)

    def set_aside(self, player: Player, tile: Tile) -> None:
        """A winner takes the tile on offer or, with none on offer, one of its own."""
        if not self.offer:
            player.lose(tile)
        elif not self.offer.kong:
            self.players[self.offer.seat].river.pop()
            self.last_discarder = None
        player.aside += (NAME[tile],)
        self.turn = self.drawn = self.offer = None
        self.tell(e.SetAside(player.seat, NAME[tile]))

    def turn_up(self, count: int) -> None:
        if tiles := [NAME[self.wall.draw()] for _ in range(count)]:
            self.shown += tuple(tiles)
            self.tell(e.TurnedUp(tiles, self.wall.draws_left))

    def pay(self, payments: Iterable[Payment]) -> None:
        if made := list(payments):
            self.ledger.add_payments(made)
            self.tell(e.Paid(made))

    def end(self, why_drawn: str) -> None:
        hands = [player.names[:] for player in self.players]
        for win in self.ledger.wins:
            if win.tile and win.giver is None and not self.players[win.winner].aside:
                hands[win.winner].remove(win.tile)
        for player in self.players:
            self._reveal_kongs(player)
        self.turn = self.drawn = None
        self.result = self.ledger.close(hands, why_drawn)
        self.tell(e.Ended(self.result))

    def tell(self, event: e.Event) -> None:
        self.told.append((None, event, event))

    def _draw(self, player: Player, tile: Tile, from_back: bool) -> None:
        self._receive(player, tile)
        seat, left = player.seat, self.wall.draws_left
        self.told.append(
            (seat, e.Drew(seat, NAME[tile], left, from_back), e.Drew(seat, None, left, from_back))
        )

    def _receive(self, player: Player, tile: Tile) -> None:
        player.gain(tile)
        player.passed = ()
        self.turn, self.stage, self.drawn, self.offer = player.seat, "drew", tile, None

    def _put_down(self, player: Player, tile: Tile, face: str | None) -> None:
        player.lose(tile)
        player.river.append(face)
        player.discarded.append(tile)
        self.turn = self.drawn = None
        self.last_discarder = player.seat

    def _lay(self, player: Player, place: int, meld: Meld) -> Meld:
        own, public = player.set_meld(place, meld)
        self.turn, self.drawn, self.offer = player.seat, None, None
        self.stage = "konged" if meld.is_kong else "claimed"
        if meld.is_kong:
            self.kongs_in_a_row += (meld.kind,)
        event = e.Melded(player.seat, place, own)
        self.told.append(
            (player.seat, event, event if public is own else e.Melded(player.seat, place, public))
        )
        return meld

    def _reveal_kongs(self, player: Player) -> None:
        for place, meld in enumerate(player.melds):
            if meld.face_down:
                shown, _ = player.set_meld(place, replace(meld, face_down=False))
                self.tell(e.Revealed(player.seat, place, shown))
