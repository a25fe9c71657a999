"""What a load test counts, and its report."""

import time
from array import array
from collections import Counter

from msgspec import Struct


class Report(Struct, frozen=True, kw_only=True):
    """The command's JSON. `docs/programmer/load-testing.md` explains each key."""

    tables: int
    seconds: float
    moves: int
    hands: int
    hands_won: int
    p50_ms: float | None
    p99_ms: float | None
    reconnects: int
    longest_still_s: float
    lost_moves: int
    errors: int
    error_kinds: dict[str, int]
    own_cpu: float


class Tally:
    def __init__(self) -> None:
        self.errors: Counter[str] = Counter()
        self.lost_moves = 0
        self.restart()

    def restart(self) -> None:
        """Forget the figures so far, but not what went wrong."""
        self.moves = self.hands = self.hands_won = self.reconnects = 0
        self.longest_still = 0.0
        self.latencies = array("f")
        self.since = time.monotonic()
        self._cpu_before = time.process_time()

    def report(self, tables: int) -> Report:
        seconds, ordered = time.monotonic() - self.since, sorted(self.latencies)

        def milliseconds(share: float) -> float | None:
            return round(1000 * ordered[int(share * len(ordered))], 2) if ordered else None

        return Report(
            tables=tables,
            seconds=round(seconds, 2),
            moves=self.moves,
            hands=self.hands,
            hands_won=self.hands_won,
            p50_ms=milliseconds(0.5),
            p99_ms=milliseconds(0.99),
            reconnects=self.reconnects,
            longest_still_s=round(self.longest_still, 2),
            lost_moves=self.lost_moves,
            errors=self.errors.total(),
            error_kinds=dict(self.errors),
            own_cpu=round((time.process_time() - self._cpu_before) / seconds, 2),
        )
