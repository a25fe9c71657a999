"""A match as a room plays it: who had which seat, and the time that it has taken."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from paiyou.engine.match import Match
from paiyou.engine.views import Result
from paiyou.rooms.occupants import Takeover, occupants_of, points_of
from paiyou.rooms.seating import Identity

_HOUR = 3_600_000


@dataclass
class Session:
    id: str
    match: Match
    players: list[Identity]
    """By seat, at the first deal."""
    started_at: int
    paused_for: int = 0
    dissolved: bool = False
    changes: list[Takeover] = field(default_factory=list)
    auto: list[list[int]] = field(default_factory=list)
    """For each finished hand, the seats whose people had a move made by auto-play."""

    def is_over(self, at: int) -> bool:
        return self.match.is_over((at - self.started_at - self.paused_for) / _HOUR)

    @property
    def bell_at(self) -> int | None:
        length = self.match.length
        return self.started_at + self.paused_for + length.count * _HOUR if length.unit == "hours" else None

    @property
    def player_ids(self) -> set[str]:
        """Everyone who has been dealt a hand."""
        return {who.player for who in (*self.players, *(each.who for each in self.changes)) if who.player}

    @property
    def points(self) -> dict[Identity, int]:
        return points_of(self.players, self.changes, self.match.lines)

    def occupants(self, number: int) -> list[Identity]:
        return occupants_of(self.players, self.changes, number)

    def deal_to(self, occupants: Sequence[Identity]) -> None:
        number = len(self.match.lines) + 1
        before = self.occupants(number)
        self.changes += [
            Takeover(number, seat, who) for seat, who in enumerate(occupants) if who != before[seat]
        ]

    def add(self, result: Result, auto_played: Collection[int]) -> None:
        self.match.add(result)
        occupants = self.occupants(len(self.match.lines))
        self.auto.append([seat for seat in sorted(auto_played) if occupants[seat].player])
