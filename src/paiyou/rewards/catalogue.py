"""The daily tasks and the achievements, with the looks that each unlocks. Their ids are stored."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date
from importlib import import_module
from importlib.util import find_spec

from paiyou.games import GAMES
from paiyou.games.parts.achievements import SHARED, HandAchievement, LookKind, WinCondition
from paiyou.rewards.facts import HandFacts, WinFacts
from paiyou.rewards.prizes import Look


@dataclass(frozen=True)
class DailyTask:
    id: str
    measure: str
    goal: int


# A day has one task from each row, in rotation. All can be done alone.
_TASKS = (
    (DailyTask("play_hands", "hands", 4),),
    (
        DailyTask("win_hands", "wins", 2),
        DailyTask("make_pungs", "pungs", 3),
        DailyTask("win_self_draw", "self_draws", 1),
        DailyTask("make_kong", "kongs", 1),
        DailyTask("win_hand", "wins", 1),
    ),
    (DailyTask("finish_match", "matches", 1), DailyTask("finish_challenge", "challenges", 1)),
)


def tasks_on(day: date) -> list[DailyTask]:
    return [row[day.toordinal() % len(row)] for row in _TASKS]


@dataclass(frozen=True)
class Achievement:
    """A feat, which one hand shows, or else a milestone, which is `goal` of a `measure`."""

    id: str
    looks: tuple[Look, ...]
    rare: bool = False
    game: str | None = None
    feat: HandAchievement | None = None
    measure: str | None = None
    goal: int = 1


def _looks(pairs: Iterable[tuple[LookKind, str]]) -> tuple[Look, ...]:
    return tuple(Look(*pair) for pair in pairs)


def _feats(feats: Iterable[HandAchievement], game: str | None = None) -> Iterator[Achievement]:
    return (Achievement(each.id, _looks(each.looks), each.rare, game, each) for each in feats)


def _games_own_feats() -> Iterator[Achievement]:
    for game in GAMES:
        if find_spec(module := f"paiyou.games.{game}.achievements"):
            yield from _feats(import_module(module).ACHIEVEMENTS, game)


def _milestone(measure: str, goal: int, *looks: tuple[LookKind, str], rare: bool = False) -> Achievement:
    return Achievement(f"{measure}_{goal}", _looks(looks), rare, measure=measure, goal=goal)


MATCH_WON = Achievement("match_won", (Look("cloth", "wine"),))

_FIRST_STEPS = (
    HandAchievement("first_win", (("back", "jade"), ("title", "rising")), win=WinCondition()),
    HandAchievement("self_draw", (("cloth", "ocean"),), win=WinCondition(self_drawn=True)),
    HandAchievement("first_kong", (("frame", "bamboo"),), least_kongs=1),
)

_ACHIEVEMENTS = (
    *_feats(_FIRST_STEPS),
    MATCH_WON,
    *_feats(SHARED),
    *_games_own_feats(),
    _milestone("hands", 100, ("cloth", "bamboo")),
    _milestone("hands", 1000, ("frame", "gold"), ("title", "veteran"), rare=True),
    _milestone("wins", 50, ("frame", "flame")),
    _milestone("firsts", 10, ("title", "champion"), rare=True),
    _milestone("streak", 3, ("cloth", "lake")),
    _milestone("streak", 7, ("back", "plum")),
    _milestone("streak", 30, ("title", "regular"), rare=True),
    _milestone("tasks", 20, ("cloth", "dusk")),
    _milestone("challenges", 1, ("back", "ink")),
    _milestone("challenges", 10, ("frame", "cloud"), ("title", "challenger"), rare=True),
)

ACHIEVEMENTS = {each.id: each for each in _ACHIEVEMENTS}

LOOKS = {look: each.id for each in _ACHIEVEMENTS for look in each.looks}
"""Every look, and the achievement that unlocks it."""


def feats_of(hand: HandFacts, seat: int) -> list[str]:
    return [
        each.id
        for each in _ACHIEVEMENTS
        if each.feat and each.game in (None, hand.game) and _is_earned(each.feat, hand, seat)
    ]


def _is_earned(feat: HandAchievement, hand: HandFacts, seat: int) -> bool:
    own = hand.seats[seat]
    return (
        (feat.win is None or any(_meets(win, feat.win) for win in hand.wins_of(seat)))
        and (feat.mark is None or feat.mark in own.marks)
        and (feat.least_gain is None or own.gain >= feat.least_gain)
        and own.kongs >= feat.least_kongs
        and len(hand.wins_of(seat)) >= feat.least_wins
    )


def _meets(win: WinFacts, wanted: WinCondition) -> bool:
    return (
        (not wanted.patterns or any(each in win.patterns for each in wanted.patterns))
        and wanted.by in (None, win.by)
        and (win.giver is None or not wanted.self_drawn)
        and (win.after_kong or not wanted.after_kong)
    )
