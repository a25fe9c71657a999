import msgspec
import pytest

from paiyou.advice.hints.outlook import FeatProgress, Outlook, ReadyDiscard, Refused, Wait, outlook
from tests.support.staging import pass_all, play, stage

FOUR_FIVE = "123789m45p123s11z"
THREE_OR_SIX = (Wait("3p", 4, None, 6), Wait("6p", 4, 6, 12))


def seen(hand, seat, **flags):
    return outlook(hand.rules, hand.view(seat), **flags)


def test_a_discard_that_leaves_the_hand_ready_shows_its_waits_and_their_shares():
    shown = seen(stage("koudian", FOUR_FIVE + "7z"), 0)
    assert shown == Outlook(discards=(ReadyDiscard("7z", True, THREE_OR_SIX),))
    assert msgspec.json.encode(shown) == b'{"discards":[["7z",true,[["3p",4,null,6],["6p",4,6,12]],null]]}'


def test_the_waits_stay_between_turns():
    assert seen(play(stage("koudian", FOUR_FIVE + "7z"), "0 ready 7z"), 0) == Outlook(waits=THREE_OR_SIX)


def test_a_wait_that_never_wins_is_no_declaration():
    shown = seen(stage("koudian", "123789m13p123s117z"), 0)
    assert shown.discards == (ReadyDiscard("7z", False, (Wait("2p", 4, None, None),)),)


def test_shares_follow_patterns_and_options():
    pure = seen(stage("jiangchuan", "1112223337899m1z", payment="baopao"), 0)
    assert Wait("9m", 2, 2, 2) in pure.discards[-1].waits
    dealer = seen(stage("koudian", FOUR_FIVE + "7z", dealer_bonus=5), 0)
    assert dealer.discards[0].waits[1] == Wait("6p", 4, 11, 22)


def test_a_far_hand_and_a_spectator_have_nothing_to_see():
    hand = stage("koudian", "147m258p369s12345z")
    assert seen(hand, 0) is seen(hand, None) is None


@pytest.mark.parametrize(("first", "reason"), [("ready", "self_draw_only"), ("discard", "not_declared")])
def test_it_says_why_a_tile_on_offer_does_not_win(first, reason):
    hand = pass_all(play(stage("koudian", FOUR_FIVE + "7z", "3p"), f"0 {first} 7z"))
    hand.submit(1, "discard 3p")
    assert seen(hand, 0).refused == Refused("3p", reason)


def test_it_says_why_a_drawn_tile_does_not_win():
    hand = stage("koudian", "123789m34p123s117z", front="555z2p")
    play(hand, "0 ready 7z, 1 discard 5z, 2 discard 5z, 3 discard 5z")
    assert seen(pass_all(hand), 0).refused == Refused("2p", "never_wins")


def test_a_passed_win_locks_out_the_next_but_an_answer_is_no_lock():
    hand = stage("koudian", FOUR_FIVE + "7z", "6p", "6p", passed_win="until_turn")
    play(hand, "0 ready 7z, 1 discard 6p").submit(0, "pass")
    assert seen(hand, 0, was_offered_win=True).refused is None
    hand.proceed()
    pass_all(hand).submit(2, "discard 6p")
    assert seen(hand, 0).refused == Refused("6p", "passed_win")


def test_a_feat_is_mentioned_once_it_is_begun_and_in_reach():
    hand = stage("jiangchuan", "147m258p11223344z", front="222m5s333m5s444m5s")
    for honour in ("1z", "2z", "3z"):
        assert seen(hand, 0) is None
        pass_all(play(hand, f"0 discard {honour}"))
        while hand.turn != 0:
            pass_all(play(hand, f"{hand.turn} discard {hand.view(hand.turn).drawn}"))
    assert seen(hand, 0).feats[0] == FeatProgress("ten_honours", 3, 10, 5)


def test_a_face_up_tile_wins_only_for_a_hand_that_can_kong():
    hand = stage("jiangchuan", "9999m46p123789s11z", back="5p2z")
    assert seen(hand, 0).kong_wins == seen(play(hand, "0 kong 9m"), 0).kong_wins == ("5p",)
    waiting = stage("jiangchuan", "1m", "999m46p123789s11z", "7z", back="5p2z")
    assert seen(waiting, 1).kong_wins == ("5p",)
    assert seen(stage("jiangchuan", "1m", "789m46p123789s11z", back="5p2z"), 1).kong_wins == ()


def with_red_wild(tiles, **options):
    return stage("koudian", tiles, lots={"wild": "7z"}, wild="any", **options)


def after_discarding(tile, hand):
    return next(each for each in seen(hand, 0).discards if each.tile == tile)


def test_a_wildcard_is_a_wait_by_self_draw_and_pays_as_the_best_one():
    shown = after_discarding("2z", with_red_wild(FOUR_FIVE + "2z"))
    assert shown == ReadyDiscard("2z", True, (*THREE_OR_SIX, Wait("7z", 4, None, 12)), None)


def test_a_spare_wildcard_is_flagged_before_and_after_declaring():
    hand = with_red_wild("123789m456p123s27z")
    shown = after_discarding("2z", hand)
    assert (shown.may_declare, shown.self_draw_only, len(shown.waits)) == (True, "wild_pair", 34)
    assert {Wait("2m", 3, None, None), Wait("3p", 4, None, 20), Wait("7z", 3, None, 20)} <= set(shown.waits)
    assert after_discarding("7z", hand).self_draw_only is None
    assert seen(play(hand, "0 ready 2z"), 0).self_draw_only == "wild_pair"


def test_a_spare_wildcard_is_not_flagged_where_it_may_win_on_a_discard():
    shown = after_discarding("2z", with_red_wild("123789m456p123s27z", wild_pair_discard=True))
    assert shown.self_draw_only is None
    assert {Wait("5s", 4, None, 20), Wait("6s", 4, 10, 20)} <= set(shown.waits)


@pytest.mark.parametrize(("seats", "six"), [(3, Wait("6p", 4, 6, 12)), (2, Wait("6p", 4, 11, 22))])
def test_shares_are_a_non_dealers_unless_only_the_dealer_can_pay(seats, six):
    hand = stage("koudian", "7z", FOUR_FIVE, seats=seats, dealer_bonus=5)
    assert seen(hand, 1).waits[1] == six
