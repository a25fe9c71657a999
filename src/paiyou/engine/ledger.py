"""A hand's wins and payments, in order."""

from collections.abc import Iterable

from msgspec.structs import replace

from paiyou.engine.scoring import Payment, Score, Win, deltas_of
from paiyou.engine.views import Result, WinView
from paiyou.tiles.kinds import NAME


class Ledger:
    __slots__ = ("announced", "payments", "wins")

    def __init__(self) -> None:
        self.payments: tuple[Payment, ...] = ()
        self.wins: list[WinView] = []
        self.announced: tuple[WinView, ...] = ()
        """The wins as the table knows them."""

    def add_payments(self, payments: Iterable[Payment]) -> None:
        self.payments += tuple(payments)

    def add_win(self, win: Win, score: Score, shared: bool) -> WinView:
        """Gives the win as it is announced. Its payments are added apart."""
        tile = None if win.tile is None else NAME[win.tile]
        patterns, after_kong = sorted(score.patterns), bool(win.kongs_before)
        self.wins.append(
            WinView(win.winner, score.by, win.giver, tile, patterns, score.multiplier, after_kong, shared)
        )
        self.announced += (replace(self.wins[-1], patterns=[]),)
        return self.announced[-1]

    def close(self, hands: list[list[str]], why_drawn: str) -> Result:
        self.announced = tuple(self.wins)
        first = self.wins[0] if self.wins else None
        return Result(
            status="won" if first else "drawn",
            by=first.by if first else why_drawn,
            winner=first.winner if first else None,
            giver=first.giver if first else None,
            tile=first.tile if first else None,
            patterns=first.patterns if first else [],
            multiplier=first.multiplier if first else 0,
            payments=list(self.payments),
            deltas=deltas_of(self.payments, len(hands)),
            hands=hands,
            wins=list(self.wins),
        )
