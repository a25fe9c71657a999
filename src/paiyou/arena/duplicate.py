"""Duplicate play: one bot takes each seat at every wall, so the luck of the deal cancels."""

import os
import signal
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from math import sqrt
from multiprocessing import get_context
from statistics import fmean, stdev
from typing import Any, TypeVar

from paiyou.advice.bots import BOTS
from paiyou.arena.simulation import play_hand
from paiyou.engine.ruleset import Rules
from paiyou.engine.views import Result

_Seated = TypeVar("_Seated")

_WALLS_A_TASK = 4
_NORMAL_95 = 1.96


@dataclass(frozen=True)
class Sitting:
    """One of a wall's hands."""

    seat: int
    """Of the first bot."""
    result: Result
    decisions: int
    record: dict[str, Any] | None


def seated_from(seat: int, bots: Sequence[_Seated]) -> list[_Seated]:
    """The bots by seat, in their order, with the first in this seat."""
    return [bots[(each - seat) % len(bots)] for each in range(len(bots))]


def play_walls(
    rules: Rules, names: Sequence[str], seed: int, walls: int, *, with_records: bool = False
) -> Iterator[list[Sitting]]:
    """Each wall's hands, in order. They are played on all cores, and don't depend on how many there are."""
    play = partial(_play_wall, rules, names, seed, with_records)
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    workers = min(cores, walls // _WALLS_A_TASK)
    if workers < 2:
        yield from map(play, range(walls))
        return
    # Forking would copy the progress bar's thread in mid-write. Ctrl-C is left to the parent.
    with get_context("spawn").Pool(workers, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap(play, range(walls), _WALLS_A_TASK)


def _play_wall(
    rules: Rules, names: Sequence[str], seed: int, with_records: bool, number: int
) -> list[Sitting]:
    sittings = []
    for seat in range(len(names)):
        seated = seated_from(seat, names)
        played = play_hand(rules, [BOTS[name] for name in seated], seed, number)
        assert played.hand.result
        record = played.record(seated) if with_records else None
        sittings.append(Sitting(seat, played.hand.result, len(played.hand.moves), record))
    return sittings


def half_interval(samples: Sequence[float]) -> float | None:
    """Half the width of the mean's 95% interval. One sample has none."""
    return _NORMAL_95 * stdev(samples) / sqrt(len(samples)) if len(samples) > 1 else None


@dataclass
class DuplicateTotals:
    """Wins and points are by bot, in the order given, and not by seat."""

    wins: list[int]
    points: list[int]
    decisions: int = 0
    drawn: int = 0
    deal_ins: int = 0
    wall_means: list[float] = field(default_factory=list)

    def add(self, wall: Sequence[Sitting]) -> None:
        self.wall_means.append(fmean(each.result.deltas[each.seat] for each in wall))
        for sitting in wall:
            result = sitting.result
            self.decisions += sitting.decisions
            self.deal_ins += any(win.giver == sitting.seat for win in result.wins)
            for seat, delta in enumerate(result.deltas):
                self.points[(seat - sitting.seat) % len(wall)] += delta
            self.drawn += not result.wins
            for winner in {win.winner for win in result.wins}:
                self.wins[(winner - sitting.seat) % len(wall)] += 1

    def totals(self) -> dict[str, Any]:
        hands = len(self.wins) * len(self.wall_means)
        return {
            "walls": len(self.wall_means),
            "hands": hands,
            "decisions": self.decisions,
            "drawn": self.drawn,
            "wins": self.wins,
            "points": self.points,
            "points_per_hand": self.points[0] / hands,
            "ci95": half_interval(self.wall_means),
            "win_rate": self.wins[0] / hands,
            "deal_in_rate": self.deal_ins / hands,
        }
