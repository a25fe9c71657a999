from paiyou.advice.bots import BOTS
from paiyou.advice.bots.steady import steady_move
from paiyou.advice.bots.wary import wary_move
from paiyou.arena.simulation import play_hand
from paiyou.games import GAMES
from tests.support.staging import pass_all, play, stage


def test_it_folds_once_a_seat_has_declared_and_not_before():
    for first, folds in (("ready 7z", True), ("discard 7z", False)):
        hand = stage("koudian", "123789m45p123s117z", "3459m1368p479s26z", front="3z")
        view = pass_all(play(hand, f"0 {first}")).view(1)
        move = wary_move(hand.rules, view)
        assert (move == steady_move(hand.rules, view)) != folds
        assert (move[-1] != "z" and int(move[-2]) < 6) == folds


def test_it_gives_the_winning_tile_less_often_than_steady():
    def given(bot):
        bots = [BOTS[bot], *[BOTS["steady"]] * 3]
        return sum(play_hand(GAMES["koudian"](), bots, 0, n).hand.result.giver == 0 for n in range(150))

    assert given("wary") < 0.7 * given("steady")
