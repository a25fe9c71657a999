"""The words of exports, in Chinese and in English. Bots are named as on the screen."""

from typing import TypeAlias

from paiyou.protocol.messages import Profile

Pair: TypeAlias = tuple[str, str]

BOT_NAMES: list[Pair] = [
    ("电脑小梅", "Bot Plum"),
    ("电脑小兰", "Bot Orchid"),
    ("电脑小竹", "Bot Bamboo"),
    ("电脑小菊", "Bot Daisy"),
]


def pick(pair: Pair, language: str) -> str:
    return pair[language != "zh"]


def name_of(profile: Profile, language: str) -> str:
    if profile.bot:
        return pick(BOT_NAMES[profile.avatar], language)
    return profile.name or pick(("已删除", "Deleted"), language)
