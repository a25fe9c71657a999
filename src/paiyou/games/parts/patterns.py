"""Patterns of a complete hand, for any game that pays for them."""

from paiyou.engine.scoring import Win
from paiyou.tiles.kinds import HONOURS, SUIT


def is_pure_suit(win: Win) -> bool:
    suits = {SUIT[tile] for tile in win.all_tiles}
    return len(suits) == 1 and HONOURS not in suits


def is_all_pungs(win: Win) -> bool:
    no_chow = all(meld.kind != "chow" for meld in win.melds[win.winner])
    return no_chow and [count for count in win.concealed.counts if count not in (0, 3)] == [2]


def has_concealed_dragon(win: Win) -> bool:
    """123, 456 and 789 of one suit, as three of the sets."""
    suits = (range(one, one + 9) for one in (0, 9, 18))
    return any(
        all(win.concealed.counts[tile] for tile in suit) and not win.concealed.without(*suit).missing()
        for suit in suits
    )
