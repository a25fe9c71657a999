"""What the engine asks of a game, and what anyone may ask of its rules."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import ClassVar, Generic, Literal, NamedTuple, TypeAlias, cast

from paiyou.engine.asks import Asking, Claim, Outcome, by_priority
from paiyou.engine.board import Board, State
from paiyou.engine.melds import Meld
from paiyou.engine.moves import CLAIM_KONG, COMMON_VERBS, KONG, PUNG, WIN, Move, Verb
from paiyou.engine.options import SEAT_COUNT, Length, Option, OptionError, OptionValue, fill_options, quote
from paiyou.engine.player import Player
from paiyou.engine.scoring import Payment, Score, Settlement, Way, Win
from paiyou.engine.setup import LotValue, Setup
from paiyou.engine.views import Result, View
from paiyou.engine.winning import tile_in_question, win_from
from paiyou.tiles.concealed import Concealed
from paiyou.tiles.kinds import BY_NAME, Tile

_DRAWN = Way()

Detail: TypeAlias = Literal["after_givers_kong", "last_tile", "out", "shown", "late"]
"""A field of a told hand, or of its melds, that only some games' scores depend on."""


class Feat(NamedTuple):
    """A win for a player with no meld whose first so many discards all qualify."""

    id: str
    discards: int
    qualifies: Callable[[Tile], bool]


class Rules(ABC, Generic[State]):
    """One game under one choice of options. What it must keep of a hand is in `board.state`.

    The defaults are the common rules. Hooks read the board, and answer with moves, payments and outcomes.
    Only `opening` and `play` move tiles, through the board's own methods.
    """

    id: ClassVar[str]
    name: ClassVar[tuple[str, str]]
    """In Chinese and English, for exports. Like `pattern_names`, it is that of the screen."""
    version: ClassVar[int]
    """Raised when a stored hand would replay differently. A room pins the version that it was made with."""
    offered_options: ClassVar[Sequence[Option]]
    """The first is `SEAT_COUNT`."""
    presets: ClassVar[Mapping[str, Mapping[str, OptionValue]]]
    lengths: ClassVar[Sequence[Length]]
    default_length: ClassVar[str]
    verbs: ClassVar[Sequence[Verb]] = COMMON_VERBS
    feats: ClassVar[Sequence[Feat]] = ()
    pattern_names: ClassVar[Mapping[str, tuple[str, str]]] = MappingProxyType({})
    phrases: ClassVar[Mapping[str, str]] = MappingProxyType({})
    """English for those of its ids that don't explain themselves, as `paiyou replay` tells a hand."""
    chows: ClassVar[bool] = False
    declares: ClassVar[bool] = False
    asks: ClassVar[Sequence[Detail]] = ()
    """These three say what to ask of someone who scores a hand played with real tiles."""

    def __init__(self, options: Mapping[str, object] | None = None) -> None:
        self.options = fill_options(self.offered_options, options or {})
        self.setup = self.set_up(int(self.options[SEAT_COUNT.id]))

    @classmethod
    def length(cls, name: str) -> Length:
        for length in cls.lengths:
            if length.id == name:
                return length
        raise OptionError(
            f"unknown match length {quote(name)}: {cls.id} has {', '.join(n.id for n in cls.lengths)}"
        )

    # Questions from a view, which the referee, hints, bots and the tally all ask alike.

    def price(
        self, view: View, tile: Tile | None, way: Way = _DRAWN, held: Concealed | None = None
    ) -> Score | str:
        """What the viewer would win with this tile, or the id of why that is no win.

        `held` supposes other concealed tiles than the view's, before the winning one.
        """
        return self.price_of(self.win_for(view, tile, way, held))

    def price_now(self, view: View) -> Score | str:
        """The price of the tile on offer, or else of the viewer's own hand on its turn."""
        return self.price(view, *tile_in_question(view))

    def win_for(self, view: View, tile: Tile | None, way: Way = _DRAWN, held: Concealed | None = None) -> Win:
        concealed = held.without() if held else self.held(view)
        if tile is not None and (held or concealed.size % 3 == 1):
            concealed.add(tile)
        return win_from(view, concealed, tile, way)

    def price_of(self, win: Win) -> Score | str:
        if win.giver is not None and win.tile in win.concealed.wild:
            return "wildcard"
        if win.concealed.voids:
            return "holds_void"
        has_shape = self.is_complete(win.concealed) if win.giver is None else not win.concealed.missing()
        if not has_shape and not win.feat:
            return "no_shape"
        return self.refusal(win) or self.score(win)

    def held(self, view: View) -> Concealed:
        wild = tuple([BY_NAME[name] for name in view.wild])
        tiles = [BY_NAME[name] for name in view.tiles]
        return Concealed(tiles, seven_pairs=self.setup.seven_pairs, wild=wild, void=self.void_kinds(view))

    def void_kinds(self, view: View) -> tuple[Tile, ...]:
        """The kinds that the viewer cannot win with, and must discard before any others."""
        return ()

    def waits(self, held: Concealed, melded: Iterable[Tile] = ()) -> list[Tile]:
        return [kind for kind in held.waits(melded) if kind in self.setup.kinds]

    def worth_declaring(self, waits: Sequence[Tile]) -> bool:
        """Whether a hand with these waits may be declared ready."""
        return False

    def winning_move(self, view: View) -> Move | None:
        """A legal move that wins, at once or for certain. No time-out or bot passes it over."""
        return WIN if WIN in view.legal else None

    def fallback(self, view: View) -> Move | None:
        """A sensible move where the game's own verbs are due, for a time-out or a plain bot."""
        return None

    # The deal.

    @abstractmethod
    def set_up(self, seats: int) -> Setup: ...

    def wild_kinds(self, lots: Mapping[str, LotValue]) -> tuple[Tile, ...]:
        return ()

    def new_state(self) -> State:
        return cast(State, None)

    def opening(self, board: Board[State]) -> Asking:
        """The sealed choices before play."""
        yield from ()

    # Play.

    def turn_moves(self, board: Board[State], player: Player) -> list[Move]:
        """The moves of the seat on turn, apart from `win`. A lone `pass` draws the hand unasked."""
        moves = player.discard_moves()
        if board.stage == "drew" and (kongs := player.kong_tiles()) and board.wall.allows_kong():
            moves += [KONG[tile] for tile in kongs]
        return moves

    def kong_tile_moves(self, board: Board[State]) -> list[Move]:
        """The moves by which a kong's tile is chosen, where those tiles lie face up."""
        raise NotImplementedError(f"{self.id} lays its kong tiles face up, but has no move to take one")

    def claims(self, board: Board[State], player: Player, giver: int, tile: Tile) -> list[Move]:
        """The melds that a player could make with a discard. One that could make none may not be asked."""
        moves = (
            player.chow_moves(tile) if self.chows and player.seat == (giver + 1) % self.setup.seats else []
        )
        held = player.concealed.counts[tile]
        if held >= 2:
            moves.append(PUNG)
            if held == 3 and board.wall.allows_kong():
                moves.append(CLAIM_KONG)
        return moves

    def play(self, board: Board[State], player: Player, verb: str, tile: Tile) -> None:
        """Carry out a legal move whose verb is the game's own."""
        raise NotImplementedError(f"{self.id} offers the verb {verb}, but cannot play it")

    def resolve(self, claims: Sequence[Claim]) -> Outcome:
        """What comes of one or more claims on a tile, which are in turn order after the giver."""
        return by_priority(claims)

    # Wins.

    def is_complete(self, concealed: Concealed) -> bool:
        """Whether these tiles could win on their holder's own turn. Wildcards may do so with no shape."""
        return not concealed.missing()

    def refusal(self, win: Win) -> str | None:
        """Why this complete shape is no win, as an id, or None if it is one."""
        return None

    @abstractmethod
    def score(self, win: Win) -> Score: ...

    def why_unreachable(self, win: Win) -> str | None:
        """Why no play could have led to this win, as an id. Only a hand that is told of needs asking.

        The kongs that led to its tile are the last of its winner's melds.
        """
        return None

    def barred(self, score: Score, passed: Sequence[Score]) -> bool:
        """Whether passing up those wins bars this one on another's tile."""
        return bool(passed) and self.options.get("passed_win") == "until_turn"

    def must_win(self, board: Board[State], player: Player) -> bool:
        return self.options.get("passed_win") == "must_win"

    # Payments.

    def paid_at_once(self, kong: Meld, owner: int, others: Sequence[int]) -> Sequence[Payment]:
        """What the other seats in play pay as soon as a kong stands."""
        return ()

    def on_kong(self, board: Board[State], player: Player, kong: Meld) -> Sequence[Payment]:
        return self.paid_at_once(
            kong, player.seat, [each.seat for each in board.in_play if each is not player]
        )

    def tiles_to_show(self, win: Win) -> int:
        """How many tiles of the wall are turned up after a win, if so many are left."""
        return 0

    def shown_payments(self, win: Win, shown: Sequence[Tile]) -> Iterable[Payment]:
        """What is paid for the tiles that were turned up."""
        return ()

    def kong_payments(self, win: Win) -> Iterable[Payment]:
        """What is paid for the kongs on the table when someone wins."""
        return ()

    def on_win(self, board: Board[State], wins: Sequence[Win]) -> Settlement:
        """`wins` are on one tile, in turn order. They hold every meld, hidden ones too."""
        shown = board.wall.peek(self.tiles_to_show(wins[0]))
        payments = [
            each for win in wins for each in (*self.shown_payments(win, shown), *self.kong_payments(win))
        ]
        return Settlement(payments, turned_up=len(shown))

    def on_end(self, board: Board[State]) -> Iterable[Payment]:
        """What is paid when the wall has run out."""
        return ()

    def next_dealer(self, dealer: int, result: Result) -> int:
        return dealer if result.winner is None else result.winner
