"""What a table reports of a finished hand or match, in any game and for any number of seats."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class SeatFacts:
    player: str | None
    """Who played this hand in the seat. None is a bot."""
    gain: int
    melds: Sequence[str] = ()
    """Their kinds, such as `pung` and `concealed_kong`."""
    marks: Collection[str] = ()
    """What the table showed on the seat, such as `declared`."""

    @property
    def kongs(self) -> int:
        return sum(kind.endswith("_kong") for kind in self.melds)


@dataclass(frozen=True)
class WinFacts:
    winner: int
    by: str
    giver: int | None
    patterns: Collection[str] = ()
    after_kong: bool = False
    """Won on the tile taken for a kong."""


@dataclass(frozen=True)
class HandFacts:
    match: str
    number: int
    game: str
    seats: Sequence[SeatFacts]
    wins: Sequence[WinFacts]

    @property
    def people(self) -> dict[str, int]:
        """Each person's seat."""
        return {each.player: seat for seat, each in enumerate(self.seats) if each.player}

    def wins_of(self, seat: int) -> list[WinFacts]:
        return [win for win in self.wins if win.winner == seat]


@dataclass(frozen=True)
class MatchFacts:
    id: str
    game: str
    hands: int
    totals: Sequence[tuple[str | None, int]]
    """Each person who played in it, and None for each bot, with the points of their own hands."""
    challenge: str | None = None
    """The day whose challenge this is."""
    dissolved: bool = False
