"""Koudian's own achievements."""

from paiyou.games.parts.achievements import HandAchievement, WinCondition, rare_pattern

ACHIEVEMENTS = (
    HandAchievement("declared", (("back", "amber"),), mark="declared"),
    HandAchievement("sixty_points", (("title", "sixty_points"),), least_gain=60),
    HandAchievement("exposed_kong_win", win=WinCondition(by="exposed_kong")),
    HandAchievement(
        "concealed_kong_win",
        (("title", "concealed_kong_win"),),
        rare=True,
        win=WinCondition(by="self_draw", after_kong=True),
    ),
    rare_pattern("dragon"),
)
