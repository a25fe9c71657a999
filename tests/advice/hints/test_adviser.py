"""What holds for all advice, under random options."""

import math
import re
from random import Random

import pytest

from paiyou.advice.bots import BOTS
from paiyou.advice.hints.adviser import advise
from paiyou.advice.hints.outlook import outlook
from paiyou.engine.hand import SeatAt
from paiyou.games import GAMES
from tests.engine.test_conformance import with_two_kinds_swapped
from tests.support.playing import positions
from tests.support.staging import stage

EVERY_GAME = [*GAMES, "trial"]


@pytest.mark.parametrize("game", EVERY_GAME)
def test_advice_ranks_exactly_the_legal_moves_and_explains_each(game):
    verbs = set()
    for seed in range(8):
        language = ("en", "zh")[seed // 2 % 2]
        for hand in positions(game, seed, any_table=True):
            for seat, legal in hand.asked.items():
                advice = advise(hand.rules, hand.view(seat), language)
                assert sorted(each.move for each in advice) == sorted(legal)
                points = [each.points for each in advice]
                assert points == sorted(points, reverse=True)
                assert all(map(math.isfinite, points))
                for each in advice:
                    verbs.add(each.move.split()[0])
                    assert each.reason.endswith("。" if language == "zh" else ".")
                    assert not re.search("[a-z]" if language == "zh" else r"\d[mpsz]|_", each.reason)
    assert verbs >= {"discard", "pung", "kong", "pass", "win"}


@pytest.mark.parametrize("game", EVERY_GAME)
def test_expert_plays_the_first_move_of_the_advice_and_no_bot_passes_a_win(game):
    for seed in range(20, 23):
        for hand in positions(game, seed, any_table=True):
            for seat in hand.asked:
                view = hand.view(seat)
                moves = {
                    name: BOTS[name](hand.rules, SeatAt(hand, seat), Random(0))
                    for name in ("casual", "expert")
                }
                assert moves["expert"] == advise(hand.rules, view, "en")[0].move
                assert moves["casual"] in view.legal
                if winning := hand.rules.winning_move(view):
                    assert set(moves.values()) == {winning}


@pytest.mark.parametrize("game", GAMES)
def test_no_advice_changes_when_hidden_tiles_are_swapped(game):
    compared = 0
    for seed in range(30, 33):
        random = Random(seed)
        for hand in positions(game, seed, any_table=True):
            for seat in hand.asked:
                twin = with_two_kinds_swapped(hand, seat, random)
                if twin and seat in twin.asked:
                    compared += 1
                    assert advise(hand.rules, twin.view(seat), "en") == advise(
                        hand.rules, hand.view(seat), "en"
                    )
                    assert outlook(hand.rules, twin.view(seat)) == outlook(hand.rules, hand.view(seat))
    assert compared > 50


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("draws_left", [5, 2, 1])
def test_advice_holds_to_the_end_of_the_wall(game, draws_left):
    hand = stage(game, "123789p11345s")
    while hand.view(None).draws_left > draws_left or hand.in_window:
        seat, moves = next(iter(hand.asked.items()))
        hand.apply(seat, "pass" if "pass" in moves else moves[0])
    seat = hand.turn
    assert {each.move for each in advise(hand.rules, hand.view(seat), "en")} == set(hand.asked[seat])


def test_a_seat_with_nothing_to_decide_gets_no_advice():
    hand = stage("koudian", "1m")
    assert advise(hand.rules, hand.view(1), "en") == advise(hand.rules, hand.view(None), "en") == []
