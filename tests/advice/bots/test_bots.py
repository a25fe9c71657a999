import pickle
from hashlib import sha256
from random import Random

import pytest

from paiyou.advice.bots import BOTS, choose_move
from paiyou.advice.bots.timeout import timeout_move
from paiyou.arena.simulation import play_hand
from paiyou.games import GAMES
from tests.support.playing import positions, wins_on_discards
from tests.support.staging import play, stage
from tests.support.trial_game import Trial


@pytest.mark.parametrize(
    ("game", "options", "digest"),
    [
        ("jiangchuan", {}, "136a3f81b947111d"),
        ("koudian", {}, "5b27c82437e0d030"),
        (
            "koudian",
            {"ready_min": 6, "seven_pairs": True, "pattern_doubles": True, "passed_win": "must_win"},
            "07cc562c83f7b624",
        ),
    ],
)
def test_the_yardsticks_choose_as_they_always_have(game, options, digest):
    """The digests were made by the first release's code."""
    bots = [BOTS[name] for name in ("steady", "random", "steady", "steady")]
    moves = [play_hand(GAMES[game](options), bots, 0, number).hand.moves for number in range(60)]
    assert sha256(repr(moves).encode()).hexdigest().startswith(digest)


@pytest.mark.parametrize("game", GAMES)
def test_casual_wins_less_than_steady_and_far_more_than_random(game):
    bots = [BOTS[name] for name in ("steady", "random", "casual", "random")]
    winners = [play_hand(GAMES[game](), bots, 0, number).hand.result.winner for number in range(120)]
    steady, casual = winners.count(0), winners.count(2)
    assert min(steady, casual) > 15 > winners.count(1) + winners.count(3)
    # Where only draws win, luck hides the difference in so few hands.
    assert steady > casual or not wins_on_discards(game)


@pytest.mark.parametrize("game", [*GAMES, Trial.id])
def test_at_any_table_each_bot_and_the_time_out_play_legally_and_keep_their_wildcards(game):
    could_throw = 0
    for seed in range(2, 12, 2):
        for hand in positions(game, seed, any_table=True):
            for view in map(hand.view, hand.asked):
                moves = {
                    choose_move(bot, hand.rules, view, Random(seed))
                    for bot in ("casual", "steady", "wary", "expert")
                }
                moves.add(timeout_move(hand.rules, view))
                assert moves <= set(view.legal)
                throws = {f"{verb} {kind}" for verb in ("discard", "ready") for kind in view.wild}
                if any(move.startswith("discard") for move in set(view.legal) - throws):
                    assert not moves & throws
                    could_throw += bool(throws & set(view.legal))
    assert could_throw > 20 or game != "koudian"


def test_a_time_out_keeps_a_wildcard_that_was_just_drawn():
    hand = stage("koudian", "1m", "147m258p369s1234z", front="7z", lots={"wild": "7z"}, wild="any")
    view = play(hand, "0 discard 1m").view(1)
    assert view.drawn == "7z"
    assert timeout_move(hand.rules, view) in set(view.legal) - {"discard 7z"}


@pytest.mark.parametrize("bot", ["casual", "steady", "expert"])
def test_a_game_with_no_expert_of_its_own_is_still_played_well(bot):
    rules, bots = Trial({"seats": 3, "winners": "end"}), [BOTS[bot], BOTS["random"], BOTS["random"]]
    winners = [play_hand(rules, bots, 0, number).hand.result.winner for number in range(20)]
    assert winners.count(0) >= 15


def test_a_request_for_a_move_can_go_to_another_process():
    hand = stage("koudian", "123789m45p123s127z", lots={"wild": "7z"}, wild="any", seats=3)
    request = choose_move, ("expert", hand.rules, hand.view(0), Random(0))
    function, arguments = pickle.loads(pickle.dumps(request))
    assert function(*arguments) == choose_move(*request[1])
