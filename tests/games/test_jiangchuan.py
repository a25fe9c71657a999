from functools import partial

from paiyou.advice.bots.timeout import timeout_move
from tests.support.staging import draw_until, legal, outcome, pass_all, play, stage

jiangchuan = partial(stage, "jiangchuan")
ROUND = "0 discard 7z, 1 discard 7z, 2 discard 7z, 3 discard 7z"


def test_a_concealed_kong_is_shown_at_its_owners_next_draw_from_the_front():
    hand = play(
        jiangchuan("9999m7z", front="777z", back="12p"), "0 kong 9m, 0 take 1p, " + ROUND.rsplit(",", 1)[0]
    )
    assert pass_all(hand).view(1).seats[0].melds[0].tiles == []
    pass_all(play(hand, "3 discard 7z"))
    assert hand.view(1).seats[0].melds[0].tiles == ["9m"] * 4


def test_two_like_face_up_tiles_are_one_choice_that_is_still_asked():
    assert legal(play(jiangchuan("9999m", back="11p"), "0 kong 9m"), 0) == ["take 1p"]


def test_an_added_kong_is_offered_on_every_later_turn_but_not_straight_after_the_pung():
    hand = play(jiangchuan("1z", "111z5z", front="777z6666z5z"), "0 discard 1z, 1 pung")
    assert "kong 1z" not in legal(hand, 1)
    play(hand, "1 discard 5z, 2 discard 7z, 3 discard 7z, 0 discard 7z")
    assert "kong 1z" in legal(pass_all(hand), 1)
    play(hand, "1 discard 6z, 2 discard 6z, 3 discard 6z, 0 discard 6z")
    assert "kong 1z" in legal(pass_all(hand), 1)


def test_only_the_next_seat_may_chow():
    hand = play(jiangchuan("3m", "12m", "12m", "12m"), "0 discard 3m")
    assert [seat for seat, moves in hand.asked.items() if "chow 123m" in moves] == [1]


def test_the_last_discard_may_be_punged_but_not_konged():
    hand = draw_until(play(jiangchuan("7z", "1z", "111z"), "0 discard 7z"), 0)
    play(hand, "1 discard 1z")
    assert legal(hand, 2) == ["pass", "pung"]
    play(hand, "2 pung")
    pass_all(play(hand, f"2 {legal(hand, 2)[0]}"))
    assert hand.result.status == "drawn"


def test_a_claimed_kong_makes_a_kong_flower_and_an_earthly_win():
    hand = jiangchuan("9m", "123999m34p123s11z", back="2p", cap=16)
    play(hand, "0 discard 9m, 1 kong, 1 take 2p, 1 win")
    assert outcome(hand) == ("self_draw", ["earthly", "kong_flower"], [-24, 72, -24, -24])


def test_plum_blossom_leaves_a_higher_multiplier_alone():
    hand = play(jiangchuan("1239999m34p123s11z", back="5p", cap=8), "0 kong 9m, 0 take 5p, 0 win")
    assert outcome(hand) == ("self_draw", ["heavenly", "kong_flower", "plum_blossom"], [72, -24, -24, -24])


def test_a_discard_between_kongs_leaves_a_single_kong_flower():
    hand = jiangchuan("9999m888s34p123s11z", front="777z8s", back="7z2p")
    play(hand, f"0 kong 9m, 0 take 7z, {ROUND}, 0 kong 8s, 0 take 2p, 0 win")
    assert hand.result.patterns == ["kong_flower"]


def test_kong_points_come_from_all_three_even_where_only_the_discarder_pays_the_win():
    hand = jiangchuan("1239999m34p123s11z", front="2p", back="7z", payment="baopao", kong_points=2)
    play(hand, "0 kong 9m, 0 take 7z, 0 discard 7z, 1 discard 2p, 0 win")
    assert outcome(hand) == ("discard", [], [7, -3, -2, -2])


def test_a_passed_win_is_unlocked_by_the_next_draw():
    hand = jiangchuan("123789m45p123s117z", front="3p777z6p", passed_win="until_turn")
    play(hand, "0 discard 7z, 1 discard 3p, 0 pass, 2 discard 7z, 3 discard 7z, 0 discard 7z, 1 discard 6p")
    assert "win" in legal(hand, 0)


def test_under_must_win_a_drawn_win_is_the_only_move():
    assert legal(jiangchuan("123789m345p123s11z", passed_win="must_win"), 0) == ["win"]


def test_a_time_out_takes_the_face_up_tile_that_wins_most():
    hand = play(jiangchuan("1239999m34p123s11z", back="25p"), "0 kong 9m")
    assert timeout_move(hand.rules, hand.view(0)) == "take 5p"


def nine_honours_discarded():
    hand = jiangchuan("1122334455z", "11z", "6677z", "6677z")
    for tile in "112233445":
        play(hand, f"0 discard {tile}z")
        if "pung" in legal(hand, 1) and not hand.view(1).seats[1].melds:
            play(hand, "1 pung")
        while pass_all(hand).turn != 0:
            hand.apply(hand.turn, legal(hand, hand.turn)[0])
    return hand


def test_a_claimed_discard_counts_toward_ten_honours_and_a_time_out_finds_the_tenth():
    hand = nine_honours_discarded()
    assert len(hand.view(0).seats[0].discards) == 8
    hand.apply(0, timeout_move(hand.rules, hand.view(0)))
    assert outcome(hand) == ("self_draw", ["ten_honours"], [9, -3, -3, -3])
