"""Koudian's 耗子. The worked cases hold more."""

import pytest

from paiyou.engine.scoring import Way
from paiyou.games import rules_for
from paiyou.tiles.kinds import BY_NAME, NAME
from tests.support.staging import legal, outcome, pass_all, play, stage

WILD_PAIR = "123789m456p123s9s7z"


def wild(*hands, kind="9s", **more):
    return stage("koudian", *hands, lots={"wild": kind}, **{"wild": "any", **more})


def draws_again(hand):
    while pass_all(hand).turn != 0:
        hand.apply(hand.turn, f"discard {hand.view(hand.turn).drawn}")
    return hand


@pytest.mark.parametrize(
    ("first", "second"), [("3m", "4m"), ("9p", "1p"), ("4z", "1z"), ("7z", "6z"), ("6z", "5z"), ("5z", "7z")]
)
def test_the_second_of_two_wild_kinds_is_the_next_in_its_cycle(first, second):
    assert wild(kind=first, wild="double").view(None).wild == (first, second)


def test_only_honours_are_drawn_under_the_option_honour():
    [lot] = rules_for("koudian", {"wild": "honour"}).setup.lots
    assert lot.values == NAME[27:]


def test_a_drawn_wildcard_wins_as_the_best_wait_whatever_its_face():
    hand = draws_again(play(wild("123789m45p123s117z", kind="1p", front="2z2z2z1p"), "0 ready 7z"))
    assert outcome(play(hand, "0 win")) == ("self_draw", [], [36, -12, -12, -12])


def test_nobody_wins_on_a_discarded_wildcard_even_where_it_is_the_wait():
    hand = play(wild("123789m45p123s117z", "6p", kind="6p"), "0 ready 7z")
    hand.submit(1, "discard 6p")
    assert (legal(hand, 0), hand.rules.price_now(hand.view(0))) == ([], "wildcard")


def test_a_wild_pair_is_worth_ten_but_a_one_still_does_not_win():
    hand = draws_again(play(wild(WILD_PAIR, front="2z2z2z1p3z3z3z3p"), "0 ready 7z"))
    assert legal(hand, 0) == ["discard 1p"]
    draws_again(play(hand, "0 discard 1p"))
    assert outcome(play(hand, "0 win")) == ("self_draw", ["wild_pair"], [60, -20, -20, -20])


@pytest.mark.parametrize("allowed", [False, True])
def test_a_wild_pair_wins_on_a_discard_only_by_its_option(allowed):
    hand = play(wild(WILD_PAIR, "8p", wild_pair_discard=allowed), "0 ready 7z")
    hand.submit(1, "discard 8p")
    assert ("win" in legal(hand, 0)) == allowed


def test_a_wild_pair_can_be_foreseen_from_a_view_before_declaring():
    hand = wild(WILD_PAIR)
    rules, view = hand.rules, hand.view(0)
    held = rules.held(view).without(BY_NAME["7z"])
    assert rules.price(view, BY_NAME["8p"], Way(later=True), held).patterns == ["wild_pair"]
    assert rules.price(view, BY_NAME["8p"], Way(giver=1, later=True), held) == "wild_pair_draw_only"


def test_a_concealed_kong_of_wildcards_is_forty_a_share():
    hand = play(wild("123m45p123s11z9999s", back="7z", front="2z2z2z6p"), "0 kong 9s, 0 ready 7z")
    assert outcome(play(draws_again(hand), "0 win")) == ("self_draw", [], [156, -52, -52, -52])
