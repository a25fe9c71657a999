"""Everything that the adviser says, in English and in Simplified Chinese."""

from collections.abc import Iterable
from typing import Literal, TypeAlias

from paiyou.tiles.kinds import NUMBER, SUIT, Tile, is_honour

Language: TypeAlias = Literal["en", "zh"]

_SUITS = {"en": (" characters", " dots", " bamboo"), "zh": ("万", "筒", "条")}
_HONOURS = {
    "en": ("East", "South", "West", "North", "White Dragon", "Green Dragon", "Red Dragon"),
    "zh": ("东风", "南风", "西风", "北风", "白板", "发财", "红中"),
}

_PHRASES = {
    "win": ("Your hand is complete: take the win.", "牌已经成了，现在就胡。"),
    "win_by_discards": ("Discarding {tile} wins the hand at once.", "打出{tile}就直接胡了。"),
    "win_by_kong": (
        "Kong, then take a face-up tile that wins.",
        "开杠后拿翻开的牌就是杠上开花。",
    ),
    "win_by_take": ("{tile} completes your hand.", "拿{tile}就是杠上开花。"),
    "gives_up_win": ("This gives up a win that you could take now.", "这样就放掉了眼前能胡的牌。"),
    "ready": (
        "You are then ready, waiting for {waits} ({unseen} unseen).",
        "这样就听{waits}，还剩{unseen}张。",
    ),
    "still_ready": (
        "You stay ready, waiting for {waits} ({unseen} unseen).",
        "继续听{waits}，还剩{unseen}张。",
    ),
    "declare": (
        "Declare, and wait for {waits} ({unseen} unseen). Nobody can win on the face-down tile.",
        "报听，听{waits}，还剩{unseen}张。扣下的牌不会点炮。",
    ),
    "then_declare": (
        "You can then declare, waiting for {waits} ({unseen} unseen).",
        "之后就能报听，听{waits}，还剩{unseen}张。",
    ),
    "improve_first": (
        "Don't declare yet: {waits} would be a poor wait, and a better one may come.",
        "先别报听：听{waits}不划算，等换个更好的口。",
    ),
    "undeclared": (
        "You would be waiting for {waits}, but you cannot win until you declare.",
        "虽然听{waits}，但不报听就不能胡。",
    ),
    "worthless_wait": (
        "A wait on {waits} is worth too little to declare, so you will need a better one.",
        "听{waits}点数不够，不能报听，还得换口。",
    ),
    "no_wait": ("You hold all four of the only tile that would win.", "要胡的牌四张都在自己手里，胡不了。"),
    "forced": ("You have declared, so the tile you drew must go.", "已经报听，摸到的牌只能打出。"),
    "loose": ("{tile} fits with nothing else in your hand.", "{tile}是孤张，跟别的牌都不挨着。"),
    "spare": ("You can do without {tile}.", "{tile}是多余的，打掉不耽误听牌。"),
    "progress": (
        "You are then {away} from ready, with {unseen} unseen that would help.",
        "之后差{away}张听牌，有用的牌还剩{unseen}张。",
    ),
    "backward": (
        "This breaks up tiles that you need, and leaves you {away} from ready.",
        "这样会拆掉有用的牌，差{away}张才听牌。",
    ),
    "rebuild": (
        "This is a step back, to {away} from ready, but it should lead to a better hand.",
        "先退一步，差{away}张听牌，但更有希望做成好牌。",
    ),
    "safer": (
        "Someone may be about to win, and {tile} is safer than the tiles you would rather lose.",
        "别家可能快胡了，打{tile}比较安全，先避一避。",
    ),
    "risky": ("Careful: someone may well be waiting for {tile}.", "小心：可能有人正等着{tile}。"),
    "pays_for_all": (
        "Careful: {tile} is worth 6 or more. If a declared player wins on it, you pay for all three.",
        "小心：{tile}够6点，你还没报听，点炮就要一包三。",
    ),
    "under_six": ("It is under 6, so nobody can win on it.", "这张不到6点，不会点炮。"),
    "plan": ("Your best chance is to play for {plan}.", "这手牌适合做{plan}。"),
    "keeps_plan": ("This keeps {plan} within reach.", "这样还有机会做{plan}。"),
    "keeps_kong": (
        "Save your kong: once a face-up tile is all you lack, the kong will win at double or more.",
        "先留着不杠：等到只差翻开的那张牌再杠，就是杠上开花。",
    ),
    "claim_nearer": ("Claiming {tile} brings you a step nearer.", "要下{tile}，离胡牌更近一步。"),
    "claim_better": (
        "Claiming {tile} brings you no nearer, but improves your hand.",
        "要下{tile}虽不进张，但牌形更好。",
    ),
    "claim_idle": (
        "Claiming {tile} brings you no nearer, and costs you a draw.",
        "要下{tile}并不进张，还少摸一张牌。",
    ),
    "pass_idle": ("Let {tile} go: claiming it would bring you no nearer.", "不要{tile}：要了也不进张。"),
    "pass_better": (
        "Let {tile} go: your hand has better chances as it is.",
        "不要{tile}：手里的牌不动，机会更好。",
    ),
    "pass_misses": ("Passing lets {tile} go, though you could use it.", "{tile}用得上，过了有点可惜。"),
    "pass_last": ("Passing on the last tile ends the hand in a draw.", "最后一张不胡，这局就流局了。"),
    "kong_pays": (
        "A kong of {tile} earns {points} if anyone wins, and gives you an extra tile.",
        "杠{tile}：只要有人胡牌就得{points}分，还能补一张牌。",
    ),
    "kong": ("A kong of {tile} gives you an extra tile.", "杠{tile}可以补一张牌。"),
    "kong_breaks": ("But it breaks up tiles that you need.", "不过会拆掉有用的牌。"),
    "take_nearer": ("{tile} brings you a step nearer.", "拿{tile}能进一张。"),
    "take_idle": ("{tile} brings you no nearer.", "拿{tile}不能进张。"),
    "take_better": ("{tile} brings you no nearer, but it is the one to take.", "都不能进张，拿{tile}就好。"),
    "other": ("The rules allow this move.", "规则允许这样打。"),
    "seven_pairs": ("seven pairs", "七对"),
    "all_pungs": ("all pungs", "碰碰胡"),
    "pure_suit": ("a hand all in one suit", "清一色"),
    "ten_honours": ("a win by ten honour discards in a row", "十老头"),
    "thirteen_terminals": ("a win by thirteen discards of honours, ones and nines", "十三幺"),
    "special_hand": ("a special hand", "特殊牌型"),
}


class Wording:
    def __init__(self, language: Language) -> None:
        self._language, self._chinese = language, language == "zh"

    def say(self, phrase: str, **blanks: object) -> str:
        return _PHRASES[phrase][self._chinese].format(**blanks)

    def pattern(self, name: str) -> str:
        return self.say(name if name in _PHRASES else "special_hand")

    def sentences(self, parts: Iterable[str]) -> str:
        return ("" if self._chinese else " ").join(parts)

    def tile(self, tile: Tile) -> str:
        if is_honour(tile):
            return _HONOURS[self._language][NUMBER[tile] - 1]
        suit = _SUITS[self._language][SUIT[tile]]
        return f"{NUMBER[tile]}{suit.removesuffix('s') if NUMBER[tile] == 1 else suit}"

    def any_of(self, tiles: Iterable[Tile]) -> str:
        *others, last = names = [self.tile(tile) for tile in tiles]
        if self._chinese or not others:
            return "、".join(names)
        return f"{', '.join(others)} or {last}"

    def count(self, number: int, noun: str) -> str:
        """Chinese phrases hold their own measure words."""
        return str(number) if self._chinese else f"{number} {noun}{'s' * (number != 1)}"
