"""Wins after which play goes on, and what else only the trial game has."""

import pytest

from paiyou.engine.match import Match
from paiyou.games import GAMES
from tests.support.staging import legal, pass_all, play, stage
from tests.support.trial_game import Trial

WAITS_FOR_9S = "112233p123456s9s", "445566p123456s9s"


@pytest.fixture(autouse=True)
def _register_the_trial_game(monkeypatch):
    monkeypatch.setitem(GAMES, Trial.id, Trial)


def opened(*hands, **more):
    """Every seat passes on two tiles and gets the same two, so it plays the hand that it was dealt."""
    hand = stage("trial", *hands, lots={"places": 1}, **more)
    for move in ("give 12s", "lucky p"):
        for seat in list(hand.asked):
            hand.apply(seat, move)
    return hand


def two_win_on_one_tile(seats=4, **more):
    hands = ["9s12s", *WAITS_FOR_9S, "12s"][:seats]
    return play(opened(*hands, seats=seats, **more), "0 discard 9s, 2 win, 1 win")


def test_two_win_on_one_tile_in_turn_order_and_the_seat_after_the_last_draws():
    view = two_win_on_one_tile().view(0)
    assert [(win.winner, win.giver, win.tile) for win in view.wins] == [(1, 0, "9s"), (2, 0, "9s")]
    assert all(win.shared for win in view.wins)
    assert [(each.payer, each.payee) for each in view.payments] == [(0, 1), (0, 2)]
    assert [seat.marks[1:] for seat in view.seats] == [(), ("won 1", "out"), ("won 2", "out"), ()]
    assert (view.turn, view.result, view.seats[0].discards, view.seats[1].aside) == (3, None, [], ("9s",))


def test_those_who_have_left_neither_draw_nor_pay_and_their_patterns_wait_for_the_end():
    hand = two_win_on_one_tile()
    while hand.asked:
        assert hand.asked.keys() <= {0, 3}
        assert [win.patterns for win in hand.view(0).wins] == [[], []]
        seat, moves = next(iter(hand.asked.items()))
        hand.apply(seat, next(move for move in moves if move != "win"))
    assert [win.patterns for win in hand.result.wins] == [["four_sets"]] * 2
    assert all({each.payer, each.payee} <= {0, 3} for each in hand.result.payments[2:])


def test_the_hand_ends_when_one_player_is_left_and_makes_one_line_on_the_sheet():
    hand = two_win_on_one_tile(seats=3)
    match = Match(hand.rules, hand.rules.lengths[0], 0)
    match.add(hand.result)
    [line] = match.lines
    assert (line.winner, [win.winner for win in line.later_wins], line.deltas) == (1, [2], [-2, 1, 1])
    assert (match.dealer, match.roller_for_rematch()) == (1, 2)


def test_a_winner_who_stays_is_made_to_discard_what_it_draws():
    hand = two_win_on_one_tile(seats=3, winners="stay", front="7z7z7z")
    assert not hand.is_forced(0)
    pass_all(play(hand, "0 discard 7z"))
    assert (legal(hand, 1), hand.is_forced(1)) == (["discard 7z"], True)


def test_a_kong_is_paid_at_once_and_its_tile_comes_from_the_front():
    hand = play(opened("1111p2222p12s", "12s", seats=2, front="9s8s"), "0 kong 1p, 0 kong 2p")
    view = hand.view(0)
    assert ([each.points for each in view.payments], view.drawn) == ([1, 2], "8s")
    assert view.kongs_in_a_row == ("concealed_kong", "concealed_kong")
    assert hand.view(1).seats[0].melds[0].tiles == ["1p"] * 4
    assert not hand.events(0)[-1].from_back


def test_a_secret_lot_shows_only_in_the_exchange_and_the_dealer_then_has_no_drawn_tile():
    hand = stage("trial", "12p", "34p", "56p", seats=3, lots={"places": 2})
    assert [lot.drawn for lot in hand.view(0).setup.lots] == [None]
    play(hand, "2 give 56p, 0 give 12p, 1 give 34p")
    exchanges = [
        (each.seat, each.to, each.gave, each.got) for each in hand.events(0) if hasattr(each, "gave")
    ]
    assert exchanges == [(0, 2, ["1p", "2p"], ["3p", "4p"]), (1, 0, [], []), (2, 1, [], [])]
    view = play(hand, "0 lucky p, 1 lucky s, 2 lucky p").view(0)
    assert (view.turn, view.drawn, len(view.tiles), view.seats[1].marks) == (0, None, 14, ("lucky s",))
