"""Hints, advice and bots where a seat has a void, and where kongs are paid at once."""

import pytest

from paiyou.advice.bots import BOTS
from paiyou.advice.hints.adviser import advise
from paiyou.advice.hints.outlook import Refused, Wait, outlook
from paiyou.arena.simulation import play_hand
from paiyou.games import rules_for
from tests.support.sichuan import ON_9S, opened
from tests.support.staging import play, stage


def best(hand, seat, language="en"):
    first = advise(hand.rules, hand.view(seat), language)[0]
    return first.move, first.reason


def test_waits_have_their_values_and_none_are_shown_before_the_voids():
    hand = opened("", "234p678p99p11123s", voids="mm")
    shown = outlook(hand.rules, hand.view(1)).waits
    assert shown == (Wait("9p", 2, 1, 2), Wait("1s", 1, 2, 3), Wait("4s", 4, 1, 2))
    hand = stage("sichuan", "", ON_9S)
    assert outlook(hand.rules, hand.view(1)) is None


def test_a_shape_that_needs_void_tiles_has_no_waits_and_is_explained():
    hand = opened("9s", "123m456p123456s9s", voids="sm")
    assert outlook(hand.rules, hand.view(1)) is None
    hand.submit(0, "discard 9s")
    assert outlook(hand.rules, hand.view(1)).refused == Refused("9s", "holds_void")


def test_advice_says_why_a_void_tile_goes_and_what_it_leaves():
    hand = opened(f"1m{ON_9S}", voids="mm")
    assert best(hand, 0, "zh") == ("discard 1m", "1万是定缺的那一门，要先打完。这样就听9条，还剩3张。")


def test_advice_counts_a_kong_that_is_paid_at_once():
    move, reason = best(play(opened("5p", "555p1122334789s", voids="pmm"), "0 discard 5p"), 1)
    assert (move, "It is paid at once: 2 points." in reason) == ("kong", True)


@pytest.mark.parametrize("bot", ["casual", "steady", "expert"])
def test_bots_clear_their_void_and_win_most_hands_against_random_play(bot):
    bots = [BOTS[bot], BOTS["random"], BOTS["random"]]
    results = [play_hand(rules_for("sichuan", {"seats": 3}), bots, 0, n).hand.result for n in range(20)]
    assert sum(any(win.winner == 0 for win in result.wins) for result in results) >= 12
    assert not [
        each
        for result in results
        for each in result.payments
        if (each.payer, each.reason) == (0, "flower_pig")
    ]
