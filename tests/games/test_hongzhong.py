from itertools import permutations

import pytest

from paiyou.games.tally import NoWin
from tests.games.test_tally import points, tallied
from tests.support.staging import draw_until, legal, outcome, pass_all, play, stage

PLAIN, WILD = "123456m123456p99s", "123456m12345p99s7z"
SHAPELESS = "147m258p1369s7777z"
ROBBERS = "46m123456p11789s", "34m123456p22789s"


def test_the_tiles_are_three_suits_and_four_wild_red_dragons():
    view = stage("hongzhong").view(0)
    assert (view.draws_left, view.wild, view.setup.kinds[-2:]) == (112 - 53, ("7z",), ("9s", "7z"))


def test_no_discard_is_chowed_or_won_on_and_no_red_dragon_is_melded():
    assert play(stage("hongzhong", "5m", ROBBERS[0]), "0 discard 5m").turn == 1
    assert play(stage("hongzhong", "7z", "147m258p1369s777z"), "0 discard 7z").turn == 1
    assert "kong 7z" not in legal(stage("hongzhong", SHAPELESS), 0)


def test_four_red_dragons_win_with_no_shape_but_not_after_a_pung():
    assert outcome(play(stage("hongzhong", SHAPELESS, horses=0), "0 win")) == (
        "self_draw",
        ["four_wilds"],
        [6, -2, -2, -2],
    )
    assert "win" not in legal(play(stage("hongzhong", "1m", "117m258p369s7777z"), "0 discard 1m, 1 pung"), 1)
    assert tallied("hongzhong", "1144m2288p55s7777z").patterns == ["seven_pairs", "four_wilds"]


def adding_to_a_pung(*robbers, **options):
    hand = stage("hongzhong", "5m", "555m1s", *robbers, front="9p9p9p8p", **options)
    pass_all(play(hand, "0 discard 5m, 1 pung, 1 discard 1s"))
    draw_until(hand, hand.view(None).draws_left - 3)
    return play(hand, "1 kong 5m")


def test_the_nearest_robber_wins_in_any_order_of_answers_and_the_robbed_pays_every_share():
    for order in permutations((2, 3)):
        hand = adding_to_a_pung(*ROBBERS, horses=0)
        for seat in order:
            if hand.in_window:
                hand.apply(seat, "win")
        assert outcome(hand) == ("robbed_kong", [], [0, -6, 6, 0])


def test_robbing_needs_its_option_and_a_shape():
    assert not adding_to_a_pung(*ROBBERS, robbing=False).in_window
    assert not adding_to_a_pung("19m258p1479s7777z").in_window


@pytest.mark.parametrize(
    ("tiles", "horses", "shown", "share"),
    [
        (WILD, 2, ["1s", "7z"], 6),
        (PLAIN, 2, ["1s", "7z", "5s"], 8),
        (PLAIN, 4, ["2s", "3s", "4s", "6s", "7s"], 2),
        (WILD, 6, ["9m", "9m", "9m", "8m", "8m", "9p"], 10),
        (PLAIN, 1, ["7s"], 16),
        (PLAIN, 1, ["7z"], 22),
        (PLAIN, 0, [], 2),
    ],
)
def test_horses_come_from_the_front_and_each_hit_adds_two_to_a_share(tiles, horses, shown, share):
    hand = play(stage("hongzhong", tiles, horses=horses, front="".join(shown)), "0 win")
    assert (list(hand.view(1).shown), hand.result.deltas) == (shown, [3 * share, -share, -share, -share])
    assert points(tallied("hongzhong", tiles, options={"horses": horses}, shown=shown)) == hand.result.deltas


def test_the_last_tile_is_discarded_and_a_win_on_it_has_no_horses():
    hand = play(stage("hongzhong", "1s", "123456m123456p9s", seats=2, back="9s"), "0 discard 1s")
    while pass_all(hand).view(None).draws_left:
        hand.apply(hand.turn, f"discard {hand.view(hand.turn).drawn}")
    assert {"win", "discard 9s"} <= set(legal(hand, 1))
    assert (play(hand, "1 win").result.deltas, hand.view(0).shown) == ([-2, 2], ())


def test_a_concealed_kong_lies_face_up_takes_from_the_back_and_pays_nothing_in_a_draw():
    hand = play(stage("hongzhong", "1111m", back="9p"), "0 kong 1m")
    assert (hand.view(0).drawn, hand.view(1).seats[0].melds[0].tiles) == ("9p", ["1m"] * 4)
    while hand.asked:
        seat, moves = next(iter(hand.asked.items()))
        hand.apply(seat, "pass" if hand.in_window else moves[0])
    assert outcome(hand) == ("wall", [], [0, 0, 0, 0])


@pytest.mark.parametrize(
    ("kong", "seats", "deltas"),
    [
        ((1, "claimed_kong", "8s", 2), 4, [6, 1, -5, -2]),
        ((1, "claimed_kong", "8s", 2), 3, [4, 0, -4]),
        ((1, "concealed_kong", "8s"), 4, [4, 4, -4, -4]),
        ((1, "added_kong", "8s"), 4, [5, 1, -3, -3]),
        ((1, "added_kong", "8s", None, False, True), 4, [6, -2, -2, -2]),
    ],
)
def test_every_kong_at_the_table_scores_with_a_win(kong, seats, deltas):
    assert points(tallied("hongzhong", PLAIN, [kong], options={"seats": seats}), seats) == deltas


@pytest.mark.parametrize(
    ("tiles", "told", "why"),
    [
        (PLAIN, {"giver": 1}, "self_draw_only"),
        (PLAIN, {"melds": [(1, "claimed_kong", "8s")]}, "which_feeder"),
        (PLAIN, {"melds": [(1, "pung", "7z")]}, "impossible"),
        (PLAIN, {"shown": ["1z"]}, "impossible"),
        (PLAIN, {"shown": ["9s"] * 3}, "fifth_copy"),
        (WILD, {"shown": ["1s"] * 3}, "too_many_shown"),
        ("1144m2288p115599s", {"options": {"seven_pairs": False}}, "no_shape"),
    ],
)
def test_a_tally_says_why_an_account_is_of_no_win(tiles, told, why):
    with pytest.raises(NoWin, match=why):
        tallied("hongzhong", tiles, **told)
