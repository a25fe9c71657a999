import msgspec
import pytest

from paiyou.advice.hints.outlook import FeatProgress, Outlook, ReadyDiscard, Refused, Wait, outlook
from paiyou.games import GAMES
from tests.support.playing import positions
from tests.support.staging import pass_all, play, stage

FOUR_FIVE = "123789m45p123s11z"
THREE_OR_SIX = (Wait("3p", 4, None, 6), Wait("6p", 4, 6, 12))


def seen(hand, seat, **flags):
    return outlook(hand.rules, hand.view(seat), **flags)


def test_a_discard_that_leaves_the_hand_ready_shows_its_waits_and_their_shares():
    shown = seen(stage("koudian", FOUR_FIVE + "7z"), 0)
    assert shown == Outlook(discards=(ReadyDiscard("7z", True, THREE_OR_SIX),))
    assert msgspec.json.encode(shown) == b'{"discards":[["7z",true,[["3p",4,null,6],["6p",4,6,12]]]]}'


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
    assert seen(hand, 0, answered=True).refused is None
    hand.proceed()
    pass_all(hand).submit(2, "discard 6p")
    assert seen(hand, 0).refused == Refused("6p", "passed_win")


def test_a_feat_is_mentioned_once_it_is_begun_and_in_reach():
    hand = stage("jiangchuan", "147m258p11223344z", front="222m5s333m5s444m5s")
    for honour in ("1z", "2z", "3z"):
        assert seen(hand, 0) is None
        pass_all(play(hand, f"0 discard {honour}"))
        while hand.board.turn != 0:
            pass_all(play(hand, f"{hand.board.turn} discard {hand.view(hand.board.turn).drawn}"))
    assert seen(hand, 0).feats[0] == FeatProgress("ten_honours", 3, 10, 5)


def test_a_face_up_tile_wins_only_for_a_hand_that_can_kong():
    hand = stage("jiangchuan", "9999m46p123789s11z", back="5p2z")
    assert seen(hand, 0).kong_wins == seen(play(hand, "0 kong 9m"), 0).kong_wins == ("5p",)
    waiting = stage("jiangchuan", "1m", "999m46p123789s11z", "7z", back="5p2z")
    assert seen(waiting, 1).kong_wins == ("5p",)
    assert seen(stage("jiangchuan", "1m", "789m46p123789s11z", back="5p2z"), 1).kong_wins == ()


@pytest.mark.parametrize("game", GAMES)
def test_a_win_on_offer_is_always_among_the_waits(game):
    offered = 0
    for seed in range(40):
        for hand in positions(game, seed):
            for seat in range(4):
                view, shown = hand.view(seat), seen(hand, seat)
                if view.offer and "win" in view.legal:
                    offered += 1
                    assert any(wait.tile == view.offer.tile and wait.by_discard for wait in shown.waits)
    assert offered > 10
