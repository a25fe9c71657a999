from hashlib import sha256

import pytest

from paiyou.advice.bots import BOTS
from paiyou.arena.simulation import play_hand
from paiyou.games import GAMES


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
    assert winners.count(0) > winners.count(2) > 15 > winners.count(1) + winners.count(3)
