"""Sichuan's own achievements."""

from paiyou.games.parts.achievements import HandAchievement, rare_pattern, won_with

ACHIEVEMENTS = (
    HandAchievement("root", win=won_with("root")),
    HandAchievement("kong_shot", win=won_with("kong_shot")),
    HandAchievement("three_wins", (("title", "three_wins"),), least_wins=3),
    rare_pattern("golden_hook"),
    rare_pattern("last_tile"),
)
