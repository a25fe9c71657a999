"""Red Dragon's own achievements."""

from paiyou.games.parts.achievements import HandAchievement, WinCondition, rare_pattern

ACHIEVEMENTS = (
    HandAchievement("kong_draw_win", win=WinCondition(after_kong=True)),
    HandAchievement("thirty_points", (("title", "thirty_points"),), least_gain=30),
    rare_pattern("four_wilds"),
)
