"""The words of exports, in Chinese and in English. Bots and patterns are named as on the screen."""

from typing import TypeAlias

from paiyou.protocol.messages import Profile

Pair: TypeAlias = tuple[str, str]

BOT_NAMES: list[Pair] = [
    ("电脑小梅", "Bot Plum"),
    ("电脑小兰", "Bot Orchid"),
    ("电脑小竹", "Bot Bamboo"),
    ("电脑小菊", "Bot Daisy"),
]

GAME_NAMES: dict[str, Pair] = {
    "jiangchuan": ("江川麻将", "Jiangchuan"),
    "koudian": ("山西抠点", "Koudian"),
}

PATTERNS: dict[str, Pair] = {
    "all_pungs": ("碰碰胡", "All pungs"),
    "kong_flower": ("杠上开花", "Kong flower"),
    "double_kong_flower": ("双杠花", "Double kong flower"),
    "triple_kong_flower": ("三杠花", "Triple kong flower"),
    "plum_blossom": ("杠上五梅花", "Plum blossom"),
    "heavenly": ("天胡", "Heavenly hand"),
    "earthly": ("地胡", "Earthly hand"),
    "ten_honours": ("十老头", "Ten honours"),
    "thirteen_terminals": ("十三幺", "Thirteen terminals"),
    "luxury_seven_pairs": ("豪华七对", "Luxury seven pairs"),
    "dragon": ("一条龙", "Dragon"),
    "wild_pair": ("耗子吊", "Lone wildcard"),
    "seven_pairs": ("七对", "Seven pairs"),
    "pure_suit": ("清一色", "Pure suit"),
}


def pick(pair: Pair, language: str) -> str:
    return pair[language != "zh"]


def name_of(profile: Profile, language: str) -> str:
    if profile.bot:
        return pick(BOT_NAMES[profile.avatar], language)
    return profile.name or pick(("已删除", "Deleted"), language)
