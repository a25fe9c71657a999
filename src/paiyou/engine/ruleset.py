"""What the engine asks of a game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import ClassVar, NamedTuple

from paiyou.engine.board import Board
from paiyou.engine.claims import Claim, Outcome, by_priority
from paiyou.engine.moves import WIN, Move
from paiyou.engine.options import Length, Option, OptionError, OptionValue, fill_options, quote
from paiyou.engine.player import Player
from paiyou.engine.scoring import Score, Win
from paiyou.engine.views import View
from paiyou.engine.wall import Wall
from paiyou.tiles.kinds import Tile


class Feat(NamedTuple):
    """A win for a player with no meld whose first so many discards all qualify."""

    id: str
    discards: int
    qualifies: Callable[[Tile], bool]


class Rules(ABC):
    """One game under one choice of options. It keeps no state of a hand."""

    id: ClassVar[str]
    version: ClassVar[int]
    """Raised when a stored hand would replay differently. A room pins the version that it was made with."""
    offered_options: ClassVar[Sequence[Option]]
    presets: ClassVar[Mapping[str, Mapping[str, OptionValue]]]
    lengths: ClassVar[Sequence[Length]]
    default_length: ClassVar[str]
    feats: ClassVar[Sequence[Feat]] = ()
    chows: ClassVar[bool] = False
    declares: ClassVar[bool] = False
    """These two say what to ask of someone who scores a hand played with real tiles."""

    def __init__(self, options: Mapping[str, object] | None = None) -> None:
        self.options = fill_options(self.offered_options, options or {})

    @classmethod
    def length(cls, name: str) -> Length:
        for length in cls.lengths:
            if length.id == name:
                return length
        raise OptionError(
            f"unknown match length {quote(name)}: {cls.id} has {', '.join(n.id for n in cls.lengths)}"
        )

    @property
    @abstractmethod
    def seven_pairs(self) -> bool:
        """Whether seven pairs is a winning shape."""

    @abstractmethod
    def build_wall(self, tiles: Sequence[Tile]) -> Wall: ...

    @abstractmethod
    def turn_moves(self, board: Board, player: Player) -> list[Move]:
        """The moves of the seat on turn, apart from `win`. A lone `pass` draws the hand unasked."""

    @abstractmethod
    def claims(self, board: Board, player: Player, giver: int, tile: Tile) -> list[Move]:
        """The melds that a player could make with a discard."""

    @abstractmethod
    def play(self, board: Board, player: Player, verb: str, tile: Tile) -> None:
        """Carry out a legal move that only this game has."""

    @abstractmethod
    def score(self, win: Win) -> Score: ...

    @abstractmethod
    def next_dealer(self, dealer: int, winner: int | None) -> int: ...

    def refusal(self, win: Win) -> str | None:
        """Why this complete shape is no win, as an id, or None if it is one."""
        return None

    def feat(self, player: Player) -> str | None:
        """The pattern with which a player's newest discard wins at once, if any."""
        return None

    def resolve(self, claims: Sequence[Claim]) -> Outcome:
        """What comes of the claims on one tile, which are in turn order after the giver."""
        return by_priority(claims)

    def before_draw(self, board: Board, player: Player) -> None:  # noqa: B027
        """Called when a player is about to draw from the front."""

    def after_kong(self, board: Board, player: Player) -> None:  # noqa: B027
        """Called when a kong stands. A game whose replacement needs no choice draws it here."""

    def winning_move(self, view: View) -> Move | None:
        """A legal move that wins, at once or for certain. No time-out or bot passes it over."""
        return WIN if WIN in view.legal else None
