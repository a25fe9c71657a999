import pytest

from paiyou.advice.bots import BOTS
from paiyou.advice.review import Progress, review
from paiyou.arena.simulation import play_hand
from paiyou.games import GAMES
from tests.support.playing import finished
from tests.support.staging import play, stage


def review_of(hand, seat, language="en"):
    return review(hand.rules, hand.deal, hand.moves, seat, language)


def test_a_passed_win_is_costly():
    hand = play(stage("jiangchuan", "6p", "123789m45p123s11z"), "0 discard 6p, 1 pass")
    (decision,) = review_of(hand, 1, "zh").costly
    assert (decision.index, decision.played, decision.better) == (1, "pass", "win")
    assert decision.reason == "牌已经成了，现在就胡。"
    assert decision.cost > 5


def test_a_blamed_move_is_given_only_its_faults_and_the_better_one_only_its_merits():
    hand = play(stage("jiangchuan", "123789m457p123s11z"), "0 discard 4p")
    (decision,) = review_of(hand, 0).costly
    assert decision.played_reason == "This leaves 4 unseen that would win, not 8."
    assert decision.reason == "You are then ready, waiting for 3 dots or 6 dots (8 unseen)."


def test_of_two_lone_honours_either_is_as_good_to_throw():
    (decision,) = review_of(play(stage("jiangchuan", "123789m78p1145s57z"), "0 discard 8p"), 0).costly
    assert sorted([decision.better, *decision.as_good]) == ["discard 5z", "discard 7z"]


def test_a_decision_is_judged_without_what_came_after():
    def costly(front):
        return review_of(play(stage("koudian", "123789m78p123s117z", front=front), "0 discard 8p"), 0).costly

    assert costly("6p9p6p9p") == costly("2z3z4z5z") != []


def test_the_chart_has_a_point_for_each_turn_and_for_the_win():
    hand = play(stage("jiangchuan", "123789m45p123s117z", "6p"), "0 discard 7z, 1 discard 6p, 0 win")
    assert review_of(hand, 0).progress == [Progress(0, 0), Progress(2, -1)]


@pytest.mark.parametrize("game", GAMES)
def test_expert_has_no_costly_decision_and_random_has_several_worst_first(game):
    hand = play_hand(GAMES[game](), [BOTS["expert"], *[BOTS["random"]] * 3], 0, 0).hand
    assert review_of(hand, 0).costly == []
    reviews = {seat: review_of(hand, seat).costly for seat in (1, 2, 3)}
    assert max(map(len, reviews.values())) >= 3
    for seat, costly in reviews.items():
        assert [each.cost for each in costly] == sorted((each.cost for each in costly), reverse=True)
        assert all(hand.moves[each.index] == (seat, each.played) for each in costly)
        assert not any({each.played, each.better} & set(each.as_good) for each in costly)


def test_a_thrown_wildcard_is_named_as_the_fault():
    hand = play(stage("koudian", "123789m45p123s127z", lots={"wild": "7z"}, wild="any"), "0 discard 7z")
    (decision,) = review_of(hand, 0).costly
    assert decision.played_reason.startswith("Red Dragon is wild")


@pytest.mark.parametrize("game", [*GAMES, "trial"])
def test_at_any_table_the_chart_marks_each_of_a_seats_wins(game):
    wins = 0
    for seed in range(2, 14, 2):
        hand = finished(game, seed, any_table=True)
        for seat in {win.winner for win in hand.result.wins}:
            marked = sum(point.from_ready == -1 for point in review_of(hand, seat).progress)
            assert marked == sum(win.winner == seat for win in hand.result.wins)
            wins += marked
    assert wins >= 3
