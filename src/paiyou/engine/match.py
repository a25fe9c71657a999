"""A match: who deals, the running totals, and when it is over."""

from msgspec import Struct

from paiyou.engine.options import Length
from paiyou.engine.ruleset import Rules
from paiyou.engine.views import Result, WinView


class SheetLine(Struct, frozen=True, omit_defaults=True):
    """One finished hand on the score sheet. `winner`, `giver` and `patterns` are of its first win."""

    dealer: int
    winner: int | None
    giver: int | None
    patterns: list[str]
    deltas: list[int]
    later_wins: list[WinView] = []


class Match:
    def __init__(self, rules: Rules, length: Length, first_dealer: int) -> None:
        self.rules = rules
        self.length = length
        self.first_dealer = self.dealer = first_dealer
        self.lines: list[SheetLine] = []
        self.totals = [0] * rules.setup.seats
        self.rounds_done = 0

    def add(self, result: Result) -> None:
        self.lines.append(
            SheetLine(
                self.dealer, result.winner, result.giver, result.patterns, result.deltas, result.wins[1:]
            )
        )
        self.totals = [total + delta for total, delta in zip(self.totals, result.deltas, strict=True)]
        dealer = self.rules.next_dealer(self.dealer, result)
        if dealer != self.dealer and dealer == self.first_dealer:
            self.rounds_done += 1
        self.dealer = dealer

    def is_over(self, hours_played: float) -> bool:
        """Asked between hands, so a hand that is in play when time runs out is finished."""
        done = {"hands": len(self.lines), "rounds": self.rounds_done, "hours": hours_played}
        return done[self.length.unit] >= self.length.count

    def roller_for_rematch(self) -> int:
        """The last winner or, if no hand was won, the last dealer."""
        for line in reversed(self.lines):
            if line.winner is not None:
                return line.later_wins[-1].winner if line.later_wins else line.winner
        return self.dealer
