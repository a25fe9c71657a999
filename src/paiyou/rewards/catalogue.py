"""The daily tasks and the achievements, with the looks that each unlocks. Their ids are stored."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date

from paiyou.rewards.facts import HandFacts, MatchFacts
from paiyou.rewards.prizes import Look, LookKind

_Test = Callable[[HandFacts, int], bool]


@dataclass(frozen=True)
class Task:
    id: str
    measure: str
    goal: int


# A day has one task from each row, in rotation. All can be done alone.
_TASKS = (
    (Task("play_hands", "hands", 4),),
    (
        Task("win_hands", "wins", 2),
        Task("make_pungs", "pungs", 3),
        Task("win_self_draw", "self_draws", 1),
        Task("make_kong", "kongs", 1),
        Task("win_hand", "wins", 1),
    ),
    (Task("finish_match", "matches", 1), Task("finish_challenge", "challenges", 1)),
)


def tasks_on(day: date) -> list[Task]:
    return [row[day.toordinal() % len(row)] for row in _TASKS]


@dataclass(frozen=True)
class Achievement:
    """A feat, which one hand shows, or else a milestone, which is `goal` of a `measure`."""

    id: str
    looks: tuple[Look, ...]
    rare: bool = False
    game: str | None = None
    test: _Test | None = None
    measure: str | None = None
    goal: int = 1


def _looks(*pairs: tuple[LookKind, str]) -> tuple[Look, ...]:
    return tuple(Look(*pair) for pair in pairs)


def _won_with(*patterns: str) -> _Test:
    return lambda hand, seat: hand.winner == seat and any(each in hand.patterns for each in patterns)


def _won_by(way: str) -> _Test:
    return lambda hand, seat: hand.winner == seat and hand.by == way


def _won_on_concealed_kong(hand: HandFacts, seat: int) -> bool:
    return hand.winner == seat and hand.by == "self_draw" and hand.on_kong_tile


def _feat(
    name: str, game: str | None, test: _Test, *looks: tuple[LookKind, str], rare: bool = False
) -> Achievement:
    return Achievement(name, _looks(*looks), rare, game, test)


def _rarity(pattern: str, game: str, *looks: tuple[LookKind, str], also: str = "") -> Achievement:
    """A rare pattern, which brings a title of its own name."""
    return _feat(pattern, game, _won_with(pattern, also), ("title", pattern), *looks, rare=True)


def _milestone(measure: str, goal: int, *looks: tuple[LookKind, str], rare: bool = False) -> Achievement:
    return Achievement(f"{measure}_{goal}", _looks(*looks), rare, measure=measure, goal=goal)


_KONG_FLOWERS = ("kong_flower", "double_kong_flower", "triple_kong_flower")

MATCH_WON = Achievement("match_won", _looks(("cloth", "wine")))

_ACHIEVEMENTS = (
    _feat("first_win", None, lambda hand, seat: hand.winner == seat, ("back", "jade"), ("title", "rising")),
    _feat(
        "self_draw", None, lambda hand, seat: hand.winner == seat and hand.giver is None, ("cloth", "ocean")
    ),
    _feat("first_kong", None, lambda hand, seat: hand.kongs(seat) > 0, ("frame", "bamboo")),
    MATCH_WON,
    _feat("seven_pairs", None, _won_with("seven_pairs", "luxury_seven_pairs"), ("back", "indigo")),
    _feat("pure_suit", None, _won_with("pure_suit"), ("frame", "jade")),
    _feat("robbed_kong", None, _won_by("robbed_kong"), ("title", "robbed_kong"), rare=True),
    _feat("all_pungs", "jiangchuan", _won_with("all_pungs"), ("cloth", "slate")),
    _feat("kong_flower", "jiangchuan", _won_with(*_KONG_FLOWERS), ("back", "crimson")),
    _rarity("double_kong_flower", "jiangchuan", also="triple_kong_flower"),
    _rarity("plum_blossom", "jiangchuan", ("frame", "plum")),
    _rarity("ten_honours", "jiangchuan"),
    _rarity("thirteen_terminals", "jiangchuan"),
    _rarity("heavenly", "jiangchuan"),
    _rarity("earthly", "jiangchuan"),
    _feat("declared", "koudian", lambda hand, seat: hand.declared[seat], ("back", "amber")),
    _feat("sixty_points", "koudian", lambda hand, seat: hand.deltas[seat] >= 60, ("title", "sixty_points")),
    _feat("exposed_kong_win", "koudian", _won_by("exposed_kong")),
    _feat(
        "concealed_kong_win", "koudian", _won_on_concealed_kong, ("title", "concealed_kong_win"), rare=True
    ),
    _rarity("dragon", "koudian"),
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


def feats_of(match: MatchFacts, hand: HandFacts, seat: int) -> list[str]:
    return [
        each.id
        for each in _ACHIEVEMENTS
        if each.test and each.game in (None, match.game) and each.test(hand, seat)
    ]
