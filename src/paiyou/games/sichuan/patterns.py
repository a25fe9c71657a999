"""Sichuan's patterns, and what they make a win worth."""

from collections import Counter
from collections.abc import Iterable, Mapping

from paiyou.engine.marks import WON
from paiyou.engine.options import OptionValue
from paiyou.engine.scoring import Win
from paiyou.games.parts.patterns import is_all_pungs, is_pure_suit
from paiyou.tiles.kinds import COPIES, NUMBER, SUITS, is_terminal_or_honour

_MOST_MELDS = 4
_PAST_ANY_CAP = 5
_PATTERNS = (
    ("all_pungs", 1, "对对胡", "All pungs"),
    ("golden_hook", 1, "金钩钓", "Golden hook"),
    ("pure_suit", 2, "清一色", "Pure suit"),
    ("seven_pairs", 2, "七对", "Seven pairs"),
    ("root", 1, "根", "Root"),
    ("kong_flower", 1, "杠上花", "Kong flower"),
    ("kong_shot", 1, "杠上炮", "Shot after a kong"),
    ("robbed_kong", 1, "抢杠", "Robbed kong"),
    ("last_tile", 1, "海底", "Last tile"),
    ("outside", 2, "带幺九", "Ones and nines"),
    ("all_258", 2, "将对", "Twos, fives and eights"),
    ("concealed", 1, "门清", "Concealed hand"),
    ("simples", 1, "中张", "No ones or nines"),
    ("heavenly", _PAST_ANY_CAP, "天胡", "Heavenly hand"),
    ("earthly", _PAST_ANY_CAP, "地胡", "Earthly hand"),
)
_FAN = {pattern: fan for pattern, fan, _, _ in _PATTERNS}
PATTERN_NAMES = {pattern: (chinese, english) for pattern, _, chinese, english in _PATTERNS}


def fan_of(patterns: Iterable[str]) -> int:
    return sum(_FAN[pattern] for pattern in patterns)


def value_of(fan: int, options: Mapping[str, OptionValue]) -> int:
    return min(1 << fan, int(options["cap"]))


def patterns_of(win: Win, options: Mapping[str, OptionValue]) -> list[str]:
    melds, tiles = win.melds[win.winner], win.all_tiles
    fits = {
        "golden_hook": len(melds) == _MOST_MELDS,
        "pure_suit": is_pure_suit(win),
        "kong_flower": bool(win.kongs_before),
        "kong_shot": win.after_givers_kong,
        "robbed_kong": win.robbed,
        "last_tile": win.no_draws_left,
    }
    if options["concealed_simples"]:
        fits["concealed"] = all(meld.kind == "concealed_kong" for meld in melds)
        fits["simples"] = not any(map(is_terminal_or_honour, tiles))
    if options["heavenly"]:
        fits["heavenly" if win.winner == win.dealer else "earthly"] = _is_at_first_chance(win)
    roots = ["root" for count in Counter(tiles).values() if count >= COPIES]
    return [*_best_reading(win, options), *roots, *(pattern for pattern in fits if fits[pattern])]


def _best_reading(win: Win, options: Mapping[str, OptionValue]) -> list[str]:
    """The patterns that depend on how the tiles are grouped."""
    if win.concealed.is_seven_pairs():
        return ["seven_pairs"]
    pungs = ["all_pungs"] if is_all_pungs(win) else []
    if not options["outside_258"]:
        return pungs
    numbers = {NUMBER[tile] for tile in win.all_tiles}
    if _is_outside(win):
        # 111222333 is three pungs or three runs with a 1, but not both, and the runs are worth more.
        return [*pungs, "outside"] if numbers <= {1, 9} else ["outside"]
    return [*pungs, "all_258"] if pungs and numbers <= {2, 5, 8} else pungs


def _is_outside(win: Win) -> bool:
    """Whether every set and the pair can have a 1 or a 9."""
    counts, left = win.concealed.counts, []
    for suit in SUITS:
        one, two, three, *middle, seven, eight, nine = (counts[kind] for kind in suit)
        if any(middle) or two != three or seven != eight:
            return False
        left += [one - two, nine - eight]  # What the runs leave must be pungs and the pair.
    return [count for count in left if count not in (0, 3)] == [2] and all(
        map(is_terminal_or_honour, win.melded)
    )


def _is_at_first_chance(win: Win) -> bool:
    return (
        win.before_first_discard
        and win.giver is None
        and not win.melds[win.winner]
        and not any(mark.startswith(WON) for mark in win.marks[win.winner])
    )
