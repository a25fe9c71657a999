"""Sichuan from the deal to a win."""

import pytest

from paiyou.engine.match import Match
from paiyou.games import GAMES, rules_for
from tests.support.sichuan import NO_WAIT, ON_9S, ON_9S_TOO, opened, paid
from tests.support.staging import legal, pass_all, play, stage

THREE_HANDS = "1129m2345678p123s", "12345678m99p456s", "345m1234p789s789s"


def test_the_tiles_are_three_suits_or_two_and_every_preset_is_valid():
    assert stage("sichuan").view(0).draws_left == 108 - 53
    two = stage("sichuan", suits=2, swap=False)
    assert (two.view(0).draws_left, two.ask.kind, two.view(0).setup.kinds[0]) == (19, "turn", "1p")
    presets = {name: rules_for("sichuan", options) for name, options in GAMES["sichuan"].presets.items()}
    assert (presets["two_suits"].setup.seats, presets["competition"].setup.lots) == (3, ())


def test_any_three_tiles_of_one_suit_may_be_swapped_and_the_weakest_are_suggested():
    hand = stage("sichuan", "1129m2345678p123s")
    assert [move for move in hand.asked[0] if move.endswith("m")] == ["swap 112m", "swap 119m", "swap 129m"]
    assert hand.asked[0][0] == "swap 123s"
    assert stage("sichuan", "12m11123456p1569s").asked[0][0] == "swap 159s"


@pytest.mark.parametrize(("places", "got"), [(1, ["3m", "4m", "5m"]), (2, ["4s", "5s", "6s"])])
def test_the_tiles_go_as_many_seats_to_the_right_as_the_lot_says(places, got):
    hand = stage("sichuan", *THREE_HANDS, seats=3, lots={"swap": places})
    play(hand, "1 swap 456s, 0 swap 112m")
    assert (len(hand.view(0).tiles), hand.view(0).setup.lots[0].drawn, hand.view(0).choosing) == (
        14,
        None,
        (2,),
    )
    play(hand, "2 swap 345m")
    exchanges = [(each.to, each.got) for each in hand.events(0) if hasattr(each, "gave")]
    assert exchanges == [(places, got), ((1 + places) % 3, []), ((2 + places) % 3, [])]


def test_voids_show_together_and_the_dealer_then_plays_without_drawing():
    hand = stage("sichuan", *THREE_HANDS, seats=3, swap=False)
    assert [hand.asked[seat][0] for seat in range(3)] == ["void s", "void p", "void m"]
    play(hand, "0 void m, 1 void p")
    assert [seat.marks for seat in hand.view(0).seats] == [(), (), ()]
    view = play(hand, "2 void s").view(0)
    assert [seat.marks for seat in view.seats] == [("void m",), ("void p",), ("void s",)]
    assert (view.turn, view.drawn, len(view.tiles), view.draws_left) == (0, None, 14, 108 - 40)


def test_void_tiles_go_first_and_are_never_melded_but_other_suits_are():
    hand = opened("11119m2222p12345s", "99m555p12345678s", voids="mm")
    assert legal(hand, 0) == ["discard 1m", "discard 9m", "kong 2p"]
    assert play(hand, "0 discard 9m").turn == 1
    hand = play(opened("5p", "99m555p12345678s", voids="pm"), "0 discard 5p")
    assert legal(hand, 1) == ["kong", "pass", "pung"]
    assert legal(play(hand, "1 pung"), 1) == ["discard 9m"]


def test_a_complete_shape_with_a_void_tile_is_no_win():
    hand = opened("123m123456p12399s", voids="mm")
    assert ("win" in legal(hand, 0), hand.rules.price_now(hand.view(0))) == (False, "holds_void")


def test_a_kong_is_paid_at_once_lies_face_up_and_takes_the_next_tile_of_the_wall():
    hand = play(opened("1111p23456p12359s", "222p", "", voids="msm", wall="8p9p7p"), "0 kong 1p")
    assert (hand.view(0).drawn, hand.view(1).seats[0].melds[0].tiles) == ("8p", ["1p"] * 4)
    play(hand, "0 discard 2p, 1 kong")
    assert hand.view(1).drawn == "9p"
    assert paid(hand) == ["1>0 2 concealed_kong", "2>0 2 concealed_kong", "0>1 2 claimed_kong"]


@pytest.mark.parametrize(
    ("fourth", "wall", "payments"), [("9p", "1m5p2m", ["0>1 1 added_kong"]), ("5p", "1m9p2m", [])]
)
def test_an_added_kong_pays_only_if_its_tile_was_just_drawn(fourth, wall, payments):
    hand = opened("5p", f"55{fourth}1122334789s", voids="pm", wall=wall)
    play(hand, "0 discard 5p, 1 pung, 1 discard 4s")
    play(hand, f"0 {hand.asked[0][0]}, 1 kong 5p")
    assert (hand.view(1).drawn, paid(hand)) == ("2m", payments)


def test_a_kong_needs_a_tile_left_and_the_last_discard_may_be_punged():
    hand = play(opened("5p", "555p1122334789s", voids="pm", wall=""), "0 discard 5p")
    assert legal(hand, 1) == ["pass", "pung"]
    assert pass_all(play(hand, "1 pung, 1 discard 5p")).result.by == "wall"


def two_win_on_one_tile(voids="smmm", **more):
    hands = ["9s", ON_9S, ON_9S_TOO, "1m"][: len(voids)]
    return play(opened(*hands, voids=voids, **more), "0 discard 9s, 2 win, 1 win")


def test_all_who_claim_a_tile_win_and_the_seat_after_the_last_draws():
    hand = two_win_on_one_tile()
    view = hand.view(3)
    assert (paid(hand), view.turn) == (["0>1 1 discard", "0>2 1 discard"], 3)
    assert [(win.winner, win.tile, win.patterns) for win in view.wins] == [(1, "9s", []), (2, "9s", [])]
    assert [seat.marks[1:] for seat in view.seats] == [(), ("won 1", "out"), ("won 2", "out"), ()]


def test_no_check_of_ready_hands_follows_the_last_win_and_the_hand_is_one_line_on_the_sheet():
    hand = two_win_on_one_tile("smm", wall="")
    match = Match(hand.rules, hand.rules.lengths[0], 0)
    match.add(hand.result)
    assert ([line.deltas for line in match.lines], len(paid(hand))) == ([[-4, 2, 2]], 2)


def test_the_first_winner_deals_next_or_the_giver_of_a_shared_win_or_the_dealer_again():
    rules = rules_for("sichuan")
    alone = play(opened("9s", ON_9S, voids="sm"), "0 discard 9s, 1 win")
    drawn = pass_all(play(opened("9s", voids="sm", wall=""), "0 discard 9s"))
    results = [alone.result, two_win_on_one_tile("smm").result, drawn.result]
    assert [rules.next_dealer(3, result) for result in results] == [1, 0, 3]


def test_one_who_has_left_neither_pays_for_a_self_draw_nor_for_a_kong():
    hand = opened("9s", ON_9S, "7777p445566s882s", voids="smmm", wall="1m7s1m")
    play(hand, "0 discard 9s, 1 win, 2 kong 7p")
    assert paid(hand)[1:] == ["0>2 2 concealed_kong", "3>2 2 concealed_kong"]
    hand = play(
        opened("9s", ON_9S, "445566p345678s1s", voids="smm", wall="1s1m"), "0 discard 9s, 1 win, 2 win"
    )
    assert paid(hand)[1:] == ["0>2 1 self_draw", "0>2 1 self_draw_bonus"]


@pytest.mark.parametrize(("left", "last_four", "moves"), [(4, True, 2), (3, True, 1), (3, False, 2)])
def test_a_win_must_be_taken_with_fewer_than_four_tiles_left(left, last_four, moves):
    hand = play(opened("9s", ON_9S, voids="sm", wall="1m" * left, last_four=last_four), "0 discard 9s")
    assert legal(hand, 1) == ["pass", "win"][-moves:]


@pytest.mark.parametrize(
    ("second", "passed_win", "may_win"),
    [("4s", "unless_higher", False), ("1s", "unless_higher", True), ("4s", "free", True)],
)
def test_after_a_passed_win_only_one_of_more_fan_is_allowed(second, passed_win, may_win):
    # It waits on 1s, which makes a root, and on 4s.
    hand = opened("4s", second, "123456p99p11123s", voids="ssm", passed_win=passed_win)
    play(hand, f"0 discard 4s, 2 pass, 1 discard {second}")
    assert ("win" in hand.asked.get(2, ()) and hand.in_window) == may_win


def test_a_winner_who_stays_sets_the_tile_aside_keeps_its_hand_and_must_win_again():
    hand = opened("9s3p", ON_9S, voids="sm", mode="xueliu", wall="3p1m9s1m1m1m1m1m")
    play(hand, "0 discard 9s, 1 win")
    assert (hand.view(0).seats[1].aside, hand.view(0).seats[0].discards, hand.turn) == (("9s",), [], 0)
    play(hand, f"0 {hand.asked[0][0]}")
    assert (legal(pass_all(hand), 1), hand.is_forced(1)) == (["discard 1m"], True)
    play(hand, "1 discard 1m, 0 discard 9s")
    assert legal(hand, 1) == ["win"]
    assert play(hand, "1 win").view(0).seats[1].marks == ("void m", "won 1")


@pytest.mark.parametrize(
    ("held", "claims"), [("555p678p1234569s", ["kong", "pass"]), ("34555p123456s78s", None)]
)
def test_a_winner_who_stays_never_pungs_and_kongs_only_if_its_waits_stay(held, claims):
    hand = opened("9s5p1122m334m66778m", held, voids="sm", mode="xueliu", wall="9m8m7m6m")
    play(hand, "0 discard 9s, 1 win, 0 discard 5p")
    assert (legal(hand, 1) if hand.in_window else None) == claims


def test_a_dealer_complete_as_dealt_wins_the_cap_once_and_sets_its_last_tile_aside():
    hand = opened("123456789p11234s", NO_WAIT, voids="mm", mode="xueliu", heavenly=True, wall="1m4s1m")
    play(hand, "0 win, 1 discard 1m, 0 win")
    assert hand.view(1).seats[0].aside == ("4s", "4s")
    assert [win.multiplier for win in hand.view(1).wins] == [8, 1]
