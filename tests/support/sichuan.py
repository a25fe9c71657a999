"""Staging for Sichuan. A seat that is to give a tile names that tile's suit as its void."""

from msgspec.structs import replace

from paiyou.engine.hand import Hand
from paiyou.tiles.notation import parse_tiles
from tests.support.staging import stage

ON_9S, ON_9S_TOO = "123456p123456s9s", "123789p123456s9s"
NO_WAIT = "124578p1245788s"


def opened(*hands, voids, wall=None, **options):
    """After 定缺, with a seat for each letter of `voids`, and with no more of a wall than `wall`."""
    hand = stage("sichuan", *hands, seats=len(voids), swap=False, **options)
    if wall is not None:
        hand = Hand(hand.rules, replace(hand.deal, wall=parse_tiles(wall)))
    for seat, suit in enumerate(voids):
        hand.apply(seat, f"void {suit}")
    return hand


def paid(hand):
    return [f"{each.payer}>{each.payee} {each.points} {each.reason}" for each in hand.view(None).payments]
