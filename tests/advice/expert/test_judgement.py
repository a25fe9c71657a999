"""Staged positions in which good players would agree."""

from paiyou.advice.hints.adviser import advise
from tests.support.sichuan import opened
from tests.support.staging import pass_all, play, stage


def advice_for(hand, seat, language="en"):
    return advise(hand.rules, hand.view(seat), language)


def best(hand, seat, language="en"):
    return advice_for(hand, seat, language)[0]


def reason_for(move, hand, seat, language="en"):
    return next(each.reason for each in advice_for(hand, seat, language) if each.move == move)


def test_it_names_the_waits_in_either_language():
    hand = stage("jiangchuan", "123789m45p123s117z")
    assert best(hand, 0).move == "discard 7z"
    assert best(hand, 0).reason == "You are then ready, waiting for 3 dots or 6 dots (8 unseen)."
    assert best(hand, 0, "zh").reason == "这样就听3筒、6筒，还剩8张。"


def test_a_win_comes_first():
    hand = play(stage("jiangchuan", "6p", "123789m45p123s11z"), "0 discard 6p")
    assert (best(hand, 1).move, best(hand, 1).points) == ("win", 16)
    assert "gives up a win" in reason_for("pass", hand, 1)


def test_koudian_declares_on_the_richer_of_two_equal_waits():
    assert best(stage("koudian", "123789m123789s3p7z"), 0).move == "ready 3p"


def test_koudian_improves_a_poor_wait_before_declaring():
    hand = stage("koudian", "345678m12p456s77s1z")
    assert "ready 1z" in hand.asked[0]
    assert best(hand, 0).move.startswith("discard")


def test_koudian_folds_a_hopeless_hand_and_warns_of_paying_for_all():
    hand = stage("koudian", "123789m45p123s117z", "2589m1368p479s26z", front="3z")
    pass_all(play(hand, "0 ready 7z"))
    assert "you pay for everyone" in reason_for("discard 8p", hand, 1)
    assert "包赔" in reason_for("discard 8p", hand, 1, "zh")
    assert best(hand, 1).reason.endswith("Nobody can win on this tile.")


def test_koudian_takes_a_kong_for_its_income():
    hand = play(stage("koudian", "7z", "1258m369p147s777z"), "0 discard 7z")
    assert best(hand, 1).move == "kong"
    assert "worth 30 points" in best(hand, 1).reason


def test_jiangchuan_prefers_one_suit_when_it_costs_nothing():
    assert best(stage("jiangchuan", "1112345677889m5p"), 0).move == "discard 5p"
    assert best(stage("jiangchuan", "123456789m2245m3p"), 0).move == "discard 3p"


def test_jiangchuan_kongs_for_a_face_up_tile_that_wins():
    hand = stage("jiangchuan", "9999m46p123789s11z", back="2z5p")
    assert best(hand, 0).move == "kong 9m"
    assert best(play(hand, "0 kong 9m"), 0).move == "take 5p"


def test_jiangchuan_keeps_a_kong_back_for_the_plum_blossom():
    hand = stage("jiangchuan", "9999m46p12378s117z", back="2z5p")
    assert best(hand, 0).move == "discard 7z"
    assert "Save your kong" in best(hand, 0).reason


def test_jiangchuan_passes_a_pung_to_play_for_ten_honours():
    hand = play(stage("jiangchuan", "1z", "25m58p112234567z"), "0 discard 1z")
    assert best(hand, 1).move == "pass"
    assert "十老头" in best(hand, 1, "zh").reason


def test_it_claims_what_makes_it_ready_and_not_what_breaks_a_set():
    assert best(play(stage("jiangchuan", "3m", "12m456789p459s11z"), "0 discard 3m"), 1).move == "chow 123m"
    assert best(play(stage("jiangchuan", "4m", "123m456789p45s11z"), "0 discard 4m"), 1).move == "pass"


def test_koudian_says_what_a_wildcard_is_worth():
    hand = stage("koudian", "123789m78p123s117z", lots={"wild": "5z"}, wild="any")
    assert best(hand, 0).move == "ready 7z"
    assert best(hand, 0).reason.endswith("A wildcard that you draw wins as 9 dots, your richest wait.")
    hand = stage("koudian", "123789m345p123s57z", lots={"wild": "5z"}, wild="any")
    assert best(hand, 0).move == "ready 7z"
    assert best(hand, 0, "zh").reason.endswith("多出一张百搭，来什么牌都能配成对。")


def test_red_dragon_pungs_a_ready_hand_to_wait_for_any_tile():
    hand = play(stage("hongzhong", "9s", "123789m345p199s7z"), "0 discard 9s")
    assert best(hand, 1).move == "pung"
    assert best(hand, 1).reason.endswith("so any tile makes the pair.")


def test_red_dragon_tells_of_the_extra_horse_only_where_there_is_one():
    for horses, told in ((2, True), (1, False)):
        hand = stage("hongzhong", "123789m45p123s559s", horses=horses)
        assert best(hand, 0).move == "discard 9s"
        assert ("胡牌时没有红中，可以多扎一个码。" in best(hand, 0, "zh").reason) == told


def test_sichuan_passes_and_then_voids_its_weakest_suit():
    hand = stage("sichuan", "159m2345678p2234s")
    assert best(hand, 0).move == "swap 159m"
    assert best(hand, 0, "zh").reason == "换出去以后，万还剩0张。看起来这样选最不伤牌。"
    hand = stage("sichuan", "19m23456788p2234s", swap=False)
    assert best(hand, 0).move == "void m"
    assert reason_for("void s", hand, 0) == "You hold 4 of the bamboo, to be discarded first."


def test_sichuan_gives_up_a_cheap_wait_for_one_suit():
    hand = opened("11234556789p234s", voids="mpmp", mode="xueliu")
    assert best(hand, 0).move.endswith("s")
    assert "这手牌适合做清一色。你已经有11张筒，" in best(hand, 0, "zh").reason


def test_sichuan_keeps_a_root():
    hand = opened("1m111123789p4599s", voids="mmmm")
    assert "四张1筒算一个根" in reason_for("discard 1m", hand, 0, "zh")


def test_sichuan_stays_ready_at_the_end_of_the_wall():
    hand = opened("", "123456p123456s9s", voids="mmmm", wall="9p1m")
    play(hand, f"0 {hand.asked[0][0]}")
    assert best(pass_all(hand), 1).reason.endswith("those who are not must pay you.")


def test_a_win_after_which_the_winner_plays_on_counts_the_wins_to_come():
    def wider_by(mode):
        wide, narrow = (
            best(play(opened("3s", f"123456789p{rest}s", voids="smmm", mode=mode), "0 discard 3s"), 1)
            for rest in ("4599", "2499")
        )
        assert wide.move == narrow.move == "win"
        return wide.points - narrow.points

    assert wider_by("xueliu") > wider_by("xuezhan") + 1
