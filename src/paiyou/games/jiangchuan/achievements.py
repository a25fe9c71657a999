"""Jiangchuan's own achievements."""

from paiyou.games.parts.achievements import HandAchievement, rare_pattern, won_with

_KONG_FLOWERS = ("kong_flower", "double_kong_flower", "triple_kong_flower")

ACHIEVEMENTS = (
    HandAchievement("all_pungs", (("cloth", "slate"),), win=won_with("all_pungs")),
    HandAchievement("kong_flower", (("back", "crimson"),), win=won_with(*_KONG_FLOWERS)),
    rare_pattern("double_kong_flower", "triple_kong_flower"),
    rare_pattern("plum_blossom", looks=(("frame", "plum"),)),
    rare_pattern("ten_honours"),
    rare_pattern("thirteen_terminals"),
    rare_pattern("heavenly"),
    rare_pattern("earthly"),
)
