from functools import partial

import pytest

from paiyou.engine.dealing import Deal
from paiyou.engine.hand import Hand
from paiyou.tiles.kinds import BY_NAME
from tests.support.staging import draw_until, legal, outcome, pass_all, play, stage

koudian = partial(stage, "koudian")
WAITS_3P_6P = "123789m45p123s11z"
OTHERS_PASS = "1 discard 7z, 2 discard 7z, 3 discard 7z"


def with_wall_tile(hand, place, name):
    wall = list(hand.deal.wall)
    other = wall.index(BY_NAME[name])
    wall[place], wall[other] = wall[other], wall[place]
    return Hand(hand.rules, Deal(hand.deal.dealer, hand.deal.hands, wall))


def test_a_player_may_declare_straight_after_a_pung():
    hand = play(koudian("2z", "123789m45p11227z"), "0 discard 2z, 1 pung")
    assert "ready 7z" in legal(hand, 1)


def test_only_its_owner_sees_the_face_down_tile_or_a_concealed_kong():
    hand = play(koudian("1239999m45p123s11z", back="7z", front="6p"), "0 kong 9m, 0 ready 7z")
    assert (hand.view(0).seats[0].discards, hand.view(1).seats[0].discards) == (["7z"], [None])
    assert hand.view(1).seats[0].melds[0].tiles == []
    play(hand, "1 discard 6p, 0 win")
    assert hand.view(1).seats[0].melds[0].tiles == ["9m"] * 4


def test_a_declared_player_kongs_only_the_tile_just_drawn():
    hand = play(koudian("1111m23m45p123s117z", front="777z5z"), f"0 ready 7z, {OTHERS_PASS}")
    assert legal(pass_all(hand), 0) == ["discard 5z"]


def test_a_declared_kong_may_give_up_the_wait_on_its_own_kind():
    # 777 8p waits on 6p, 9p and 8p; konging 7p would lose the runs.
    hand = play(koudian("123m7778p123456s7z", front="777z7p"), f"0 ready 7z, {OTHERS_PASS}")
    assert legal(pass_all(hand), 0) == ["discard 7p"]
    # 333 45p waits on 3p, 6p and, with the pair, 1z; konging 3p would lose 1z.
    hand = play(koudian("33345p123456s117z", front="3p"), "0 ready 7z, 1 discard 3p")
    assert "kong" not in legal(hand, 0)
    # With the pung melded, the waits on 3p and 6p become just 6p.
    hand = koudian("3p", "3345p123456s117z", front="777z3p")
    play(hand, "0 discard 3p, 1 pung, 1 ready 7z, 2 discard 7z, 3 discard 7z, 0 discard 7z")
    assert legal(pass_all(hand), 1) == ["discard 3p", "kong 3p", "win"]


def test_a_declared_kong_must_leave_a_wait_worth_declaring():
    hand = koudian("6p", "4566p123456s117z", front="777z6p", ready_min=6)
    play(hand, "0 discard 6p, 1 pung, 1 ready 7z, 2 discard 7z, 3 discard 7z, 0 discard 7z")
    assert legal(pass_all(hand), 1) == ["discard 6p", "win"]


@pytest.mark.parametrize(("move", "status"), [("win", "won"), ("pass", "drawn")])
def test_the_last_tile_is_won_on_or_passed_and_never_discarded(move, status):
    hand = with_wall_tile(koudian("7z", "", "", WAITS_3P_6P, front="777z"), 70, "6p")
    play(hand, "0 discard 7z, 1 discard 7z, 2 discard 7z, 3 ready 7z")
    assert legal(draw_until(hand, 0), 3) == ["pass", "win"]
    assert play(hand, f"3 {move}").result.status == status


@pytest.mark.parametrize(("draws_left", "offered"), [(3, True), (2, False)])
def test_a_kong_needs_three_tiles_beyond_the_reserve(draws_left, offered):
    seat = (71 - draws_left) % 4
    hands = ["7z", "", "", ""]
    hands[seat] += "9999m"
    hand = draw_until(play(koudian(*hands), "0 discard 7z"), draws_left)
    assert ("kong 9m" in legal(hand, seat)) == offered
    if offered:
        assert outcome(play(hand, f"{seat} kong 9m")) == ("wall", [], [0, 0, 0, 0])


@pytest.mark.parametrize(
    ("dealer", "moves", "front", "deltas"),
    [
        (0, "0 ready 7z, 1 discard 6p, 0 win", "6p", [33, -33, 0, 0]),
        (3, "3 discard 7z, 0 ready 7z, 1 discard 6p, 0 win", "7z6p", [18, -18, 0, 0]),
        (
            3,
            "3 discard 7z, 0 ready 7z, 1 discard 7z, 2 discard 7z, 3 discard 5z, 0 win",
            "777z5z6p",
            [46, -12, -12, -22],
        ),
    ],
)
def test_the_dealer_bonus_passes_only_between_dealer_and_winner(dealer, moves, front, deltas):
    hands = [WAITS_3P_6P, "", "", ""]
    hands[dealer] += "7z"
    assert play(koudian(*hands, dealer=dealer, front=front, dealer_bonus=5), moves).result.deltas == deltas


def test_a_liable_player_pays_every_kong_even_one_that_another_fed():
    hand = koudian(
        WAITS_3P_6P + "7z", "", "444s", front="4s6p", back="7z", liable_pays_kongs=True, feeder_pays_kong=True
    )
    play(hand, "0 ready 7z, 1 discard 4s, 2 kong, 2 discard 7z, 3 discard 6p, 0 win")
    assert hand.result.deltas == [18, 0, 12, -30]


def test_a_declared_feeder_pays_only_his_own_share_of_the_kong():
    hand = koudian(WAITS_3P_6P + "7z", "", "444s", front="777z4s6p", back="5z", feeder_pays_kong=True)
    play(hand, f"0 ready 7z, {OTHERS_PASS}, 0 discard 4s, 2 kong, 2 discard 5z, 3 discard 6p, 0 win")
    assert hand.result.deltas == [14, -4, 12, -22]


def test_under_must_win_all_three_winners_make_their_move():
    hand = koudian(
        "123m45p123789s117z", "456m45p123789s22z", "789m78p123789s33z", front="77z6p", passed_win="must_win"
    )
    play(hand, "0 ready 7z, 1 ready 7z, 2 ready 7z, 3 discard 6p, 0 win, 1 win")
    assert hand.asked == {2: ["win"]}
    assert outcome(play(hand, "2 win")) == ("three_winners", [], [0, 0, 0, 0])


def test_nine_numbers_that_are_not_three_sets_make_no_dragon():
    hand = koudian("1112345678999m7z", front="8m", pattern_doubles=True)
    play(hand, "0 ready 7z, 1 discard 8m, 0 win")
    assert hand.result.patterns == ["pure_suit"]
