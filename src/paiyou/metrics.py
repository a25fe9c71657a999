"""What the server counts as it works. `server/telemetry/metrics.py` shows it to Prometheus."""

from bisect import bisect_left
from collections import Counter
from dataclasses import dataclass, field

BOUNDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5)


class Durations:
    def __init__(self) -> None:
        self.counts = [0] * (len(BOUNDS) + 1)
        self.total = 0.0

    def add(self, seconds: float) -> None:
        self.counts[bisect_left(BOUNDS, seconds)] += 1
        self.total += seconds


@dataclass
class Counts:
    moves: int = 0
    hands: int = 0
    tables_loaded: int = 0
    tables_lost: int = 0
    rooms_set_aside: int = 0
    sockets_cut_off: int = 0
    database_failures: int = 0
    refusals: Counter[str] = field(default_factory=Counter)
    commits: Durations = field(default_factory=Durations)


counts = Counts()
