"""Achievements as plain data. A game lists its own in `games/<id>/achievements.py`. Their ids are stored."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

LookKind: TypeAlias = Literal["title", "frame", "back", "cloth"]


@dataclass(frozen=True)
class WinCondition:
    """A win with all that is set here."""

    patterns: tuple[str, ...] = ()
    """Any one of these."""
    by: str | None = None
    self_drawn: bool = False
    after_kong: bool = False


@dataclass(frozen=True)
class HandAchievement:
    """Earned by one hand in which a seat has all that is set here."""

    id: str
    looks: tuple[tuple[LookKind, str], ...] = ()
    rare: bool = False
    win: WinCondition | None = None
    mark: str | None = None
    least_gain: int | None = None
    least_kongs: int = 0
    least_wins: int = 0


def won_with(*patterns: str) -> WinCondition:
    return WinCondition(patterns)


def rare_pattern(*patterns: str, looks: tuple[tuple[LookKind, str], ...] = ()) -> HandAchievement:
    """It has the id of its first pattern, and brings a title of that name."""
    return HandAchievement(patterns[0], (("title", patterns[0]), *looks), rare=True, win=won_with(*patterns))


SHARED = (
    HandAchievement("seven_pairs", (("back", "indigo"),), win=won_with("seven_pairs", "luxury_seven_pairs")),
    HandAchievement("pure_suit", (("frame", "jade"),), win=won_with("pure_suit")),
    HandAchievement(
        "robbed_kong", (("title", "robbed_kong"),), rare=True, win=WinCondition(by="robbed_kong")
    ),
)
"""For what several games have. Any of them can earn these."""
