"""Everything that advice says, in English and in Simplified Chinese."""

from collections.abc import Iterable
from typing import Any, Literal, TypeAlias

from msgspec.structs import asdict

from paiyou.advice import facts as f
from paiyou.tiles.kinds import NUMBER, SUIT, Tile, is_honour

Language: TypeAlias = Literal["en", "zh"]

_SUITS = {"en": (" characters", " dots", " bamboo"), "zh": ("万", "筒", "条")}
_HONOURS = {
    "en": ("East", "South", "West", "North", "White Dragon", "Green Dragon", "Red Dragon"),
    "zh": ("东风", "南风", "西风", "北风", "白板", "发财", "红中"),
}
_MOST_WAITS_NAMED = 9

_SENTENCES: dict[type[f.Fact], tuple[str, str]] = {
    f.Wins: ("Your hand is complete: take the win.", "牌已经成了，现在就胡。"),
    f.WinsByDiscard: ("Discarding {tile} wins the hand at once.", "打出{tile}就直接胡了。"),
    f.WinsByKong: ("Kong, then take a face-up tile that wins.", "开杠后拿翻开的牌就能胡。"),
    f.WinsByTake: ("{tile} completes your hand.", "拿{tile}就胡了。"),
    f.GivesUpWin: ("This gives up a win that you could take now.", "这样就放掉了眼前能胡的牌。"),
    f.PassEndsHand: ("Passing on the last tile ends the hand in a draw.", "最后一张不胡，这局就流局了。"),
    f.AlreadyReady: ("Your hand is already ready.", "你已经听牌了。"),
    f.BecomesReady: ("You are then ready, waiting for {waits}.", "这样就听{waits}。"),
    f.StaysReady: ("You go on waiting for {waits}.", "继续听{waits}。"),
    f.Declares: (
        "Declare, and wait for {waits}. Nobody can win on the face-down tile.",
        "报听，听{waits}。扣下的牌不会点炮。",
    ),
    f.MayDeclare: ("You can declare with it, and wait for {waits}.", "打出时就能报听，听{waits}。"),
    f.NotDeclared: (
        "The wait would be {waits}, but you cannot win until you declare.",
        "听{waits}，但不报听就不能胡。",
    ),
    f.CannotDeclare: ("That wait is worth too little to declare.", "这个口点数不够，不能报听。"),
    f.NoLiveWait: (
        "The hand then lacks one tile, but no tile that is left can win it.",
        "虽然只差一张，但剩下的牌里没有能胡的。",
    ),
    f.MayImprove: ("There is still time to draw a better wait.", "先不急，还有机会换个更好的口。"),
    f.Forced: ("This is the only tile that you may discard.", "现在只能打这一张。"),
    f.Isolated: ("{tile} fits with nothing else in your hand.", "{tile}是孤张，跟别的牌都不挨着。"),
    f.Spare: ("You can do without {tile}.", "{tile}是多余的，打掉不耽误听牌。"),
    f.Prospects: (
        "You are then {away} from ready, with {unseen} unseen that would help.",
        "之后差{away}张听牌，有用的牌还剩{unseen}张。",
    ),
    f.ThrowsWildcard: ("{tile} is wild, and could stand for any tile.", "{tile}能当任何牌用，打掉可惜。"),
    f.VoidFirst: ("{tile} is of your void suit, which must go first.", "{tile}是定缺的那一门，要先打完。"),
    f.StepBack: ("This breaks up tiles that you need.", "这样会拆掉有用的牌。"),
    f.NoDrawsLeft: ("No tile is left to draw.", "已经没有牌可摸了。"),
    f.Safer: ("{tile} looks less likely to give a win than {other}.", "打{tile}比打{other}安全些。"),
    f.Risky: ("Careful: someone may well be waiting for {tile}.", "小心：可能有人正等着{tile}。"),
    f.PaysForAll: (
        "Careful: you have not declared, so if someone wins on {tile}, you pay for everyone.",
        "小心：你还没报听，{tile}点炮就要一个人包赔。",
    ),
    f.NobodyWinsOn: ("Nobody can win on this tile.", "这张不会点炮。"),
    f.VoidForAll: (
        "Nobody can win on {tile}: its suit is the void of all who are still playing.",
        "场上其他人都缺这一门，打{tile}不会点炮。",
    ),
    f.PlaysFor: ("Your best chance is to play for {plan}.", "这手牌适合做{plan}。"),
    f.KeepsPlan: ("This keeps {plan} within reach.", "这样还有机会做{plan}。"),
    f.SavesKong: (
        "Save your kong until a face-up tile is all that you lack.",
        "先留着不杠，等到只差翻开的那张牌再杠。",
    ),
    f.Nearer: ("{tile} brings you a step nearer.", "要{tile}能进一张。"),
    f.NoNearer: ("{tile} brings you no nearer.", "要{tile}并不进张。"),
    f.ThenDiscard: ("Discard {tile} next.", "接着打{tile}。"),
    f.PassLosesNothing: ("Claiming {tile} would bring you no nearer.", "{tile}要了也不进张。"),
    f.PassForgoesStep: ("Claiming {tile} would bring you a step nearer.", "要{tile}本来能进一张。"),
    f.PassForgoesWait: ("Claiming {tile} would let you wait for {waits}.", "要{tile}可以听{waits}。"),
    f.PrefersOwnDraw: ("Your chances look better with the hand as it is.", "手里的牌不动，机会更好。"),
    f.ForgoesKong: ("This passes up a kong.", "这样就放过了开杠的机会。"),
    f.KongDraws: ("A kong of {tile} gives you an extra tile.", "杠{tile}可以补一张牌。"),
    f.KongPays: ("It is worth {points}, unless the hand is drawn.", "这个杠值{points}分，流局不算。"),
    f.KongPaysNow: ("It is paid at once: {points}.", "这个杠当场就收{points}分。"),
    f.KongBreaksHand: ("But it breaks up tiles that you need.", "不过会拆掉有用的牌。"),
    f.Allowed: ("The rules allow this move.", "规则允许这样打。"),
    f.Suggested: ("This looks to cost your hand the least.", "看起来这样选最不伤牌。"),
    f.SwapLeaves: ("You then hold {held} of the {suit}.", "换出去以后，{suit}还剩{held}张。"),
    f.VoidLeaves: (
        "You hold {held} of the {suit}, to be discarded first.",
        "手里有{held}张{suit}，要先打完。",
    ),
    f.AnyTileFits: (
        "You have a wildcard to spare, so any tile makes the pair.",
        "多出一张百搭，来什么牌都能配成对。",
    ),
    f.WildcardWinsAs: (
        "A wildcard that you draw wins as {tile}, your richest wait.",
        "摸到百搭也能胡，按点数最大的{tile}算。",
    ),
    f.ExtraHorse: (
        "If you win with no {tile}, you turn up one more horse.",
        "胡牌时没有{tile}，可以多扎一个码。",
    ),
    f.MostlyOneSuit: (
        "You have {held} of the {suit}, and {plan} doubles a win twice, up to the cap.",
        "你已经有{held}张{suit}，做成{plan}加两番，封顶为止。",
    ),
    f.FourAlike: (
        "You have all four of {tile}: {plan} doubles a win, up to the cap.",
        "四张{tile}算一个{plan}，胡牌加一番，封顶为止。",
    ),
    f.ReadyAtEnd: (
        "The wall is running out. If you are ready then, those who are not must pay you.",
        "牌快摸完了，保持听牌，没听的人要赔你。",
    ),
    f.UnreadyAtEnd: (
        "The wall is running out. If you are not ready then, you pay those who are.",
        "牌快摸完了，到时还没听牌，就要赔给听牌的人。",
    ),
    f.Farther: (
        "This leaves you {away} from ready, not {better}.",
        "这样差{away}张才听牌，本来只差{better}张。",
    ),
    f.MissesReady: (
        "This leaves you {away} from ready, when you could be ready now.",
        "本来可以听牌，这样却还差{away}张。",
    ),
    f.FewerUseful: (
        "This leaves {unseen} unseen that would help, not {better}.",
        "这样有用的牌只剩{unseen}张，本来可以有{better}张。",
    ),
    f.FewerWinning: (
        "This leaves {unseen} unseen that would win, not {better}.",
        "这样能胡的牌只剩{unseen}张，本来可以有{better}张。",
    ),
    f.CheaperWaits: ("This waits for tiles that pay less.", "这样听的牌，胡了得分少。"),
    f.SmallerWin: ("This wins fewer points.", "这样胡得分少。"),
    f.Riskier: ("{tile} was the likelier to give a win.", "打{tile}更容易点炮。"),
    f.DelaysDeclaring: (
        "This puts off declaring, and you cannot win until you do.",
        "这样没有报听，来了牌也不能胡。",
    ),
    f.DeclaresEarly: ("Once you declare, you cannot change your wait.", "报听以后就不能再换口了。"),
    f.NeglectsPlan: ("This does less for {plan}.", "这样不利于做{plan}。"),
    f.MoreToClear: (
        "This gives you {held} of the void to discard, not {better}.",
        "这样要先打掉{held}张缺门的牌，本来只要打{better}张。",
    ),
    f.CostsDraw: (
        "This claim brings you no nearer, and costs you a draw.",
        "要了这张并不进张，还少摸一张牌。",
    ),
}


def in_words(facts: Iterable[f.Fact], language: Language) -> str:
    return ("" if language == "zh" else " ").join(_sentence(fact, language) for fact in facts)


def _sentence(fact: f.Fact, language: Language) -> str:
    blanks = {name: _blank(name, value, language) for name, value in asdict(fact).items()}
    return _SENTENCES[type(fact)][language == "zh"].format(**blanks)


def _blank(name: str, value: Any, language: Language) -> str:
    match name:
        case "tile" | "other":
            return _tile(value, language)
        case "waits":
            return _waits(value, language)
        case "suit":
            return _SUITS[language][int(value)].strip()
        case "plan":
            return str(getattr(value, language))
        # Chinese sentences hold their own measure words.
        case "away" | "points" if language == "en":
            return f"{value} {'tile' if name == 'away' else 'point'}{'s' * (value != 1)}"
    return str(value)


def _tile(tile: Tile, language: Language) -> str:
    if is_honour(tile):
        return _HONOURS[language][NUMBER[tile] - 1]
    suit = _SUITS[language][SUIT[tile]]
    return f"{NUMBER[tile]}{suit.removesuffix('s') if NUMBER[tile] == 1 else suit}"


def _waits(waits: f.LiveWaits, language: Language) -> str:
    chinese = language == "zh"
    only = "（只能自摸）" if chinese else " by self-draw only"
    if len(waits.tiles) > _MOST_WAITS_NAMED:
        many = f"{len(waits.tiles)}种牌" if chinese else f"any of {len(waits.tiles)} kinds"
        if waits.tiles != waits.self_draw_only:
            only = "（有的只能自摸）" if chinese else ", some by self-draw only"
        names = [many + only * bool(waits.self_draw_only)]
    elif len(waits.tiles) > 1 and waits.tiles == waits.self_draw_only:
        names = [_tile(tile, language) for tile in waits.tiles]
        names[-1] += "（都只能自摸）" if chinese else ", each by self-draw only"
    else:
        names = [_tile(tile, language) + only * (tile in waits.self_draw_only) for tile in waits.tiles]
    if chinese:
        return f"{'、'.join(names)}，还剩{waits.unseen}张"
    *others, last = names
    return f"{', '.join(others)}{' or ' * bool(others)}{last} ({waits.unseen} unseen)"
