"""What holds for every registered game, under random options."""

import copy
from collections import Counter
from itertools import permutations
from random import Random

import pytest

from paiyou.advice.bots.timeout import timeout_move
from paiyou.engine.dealing import Deal
from paiyou.engine.hand import Hand
from paiyou.engine.moves import CHOW, IllegalMove, for_each_kind
from paiyou.games import GAMES
from paiyou.records.record import record_from, record_of
from paiyou.records.replay import replay
from paiyou.tiles.kinds import BY_NAME, FULL_SET
from tests.support.folding import fold, plain
from tests.support.playing import finished, positions

pytestmark = pytest.mark.parametrize("game", GAMES)

VIEWERS = (0, 1, 2, 3, None)
EVERY_MOVE = [
    *("win", "pass", "pung", "kong", "", "discard", "resign"),
    *CHOW.values(),
    *(move for verb in ("discard", "kong", "take", "ready") for move in for_each_kind(verb)),
]


def everything_about(hand):
    return [hand.view(viewer) for viewer in VIEWERS], list(hand.board.told), list(hand.moves)


def replayed(hand, deal=None):
    again = Hand(hand.rules, deal or hand.deal)
    for seat, move in hand.moves:
        again.apply(seat, move)
    return again


def test_the_hands_of_this_suite_reach_every_kind_of_ending_and_kong(game):
    hands = [finished(game, seed) for seed in range(60)]
    assert {"self_draw", "discard", "wall"} <= {hand.result.by for hand in hands}
    melds = {meld.kind for hand in hands for player in hand.board.players for meld in player.melds}
    assert {"pung", "claimed_kong", "added_kong", "concealed_kong"} <= melds


def test_tiles_are_conserved(game):
    for seed in range(60):
        for hand in positions(game, seed):
            board = hand.board
            tiles = [*board.wall.face_down, *board.wall.face_up]
            for player in board.players:
                tiles += [*player.concealed, *player.melded(), *player.river]
            if board.offer and board.offer.kong:
                tiles.append(BY_NAME[board.offer.tile])
            assert tuple(sorted(tiles)) == FULL_SET


def test_hands_end_with_whole_points_that_sum_to_zero(game):
    for seed in range(200):
        hand = finished(game, seed)
        result = hand.result
        assert len(hand.moves) < 400
        assert sum(result.deltas) == 0
        assert all(type(p.points) is int and p.points > 0 and p.payer != p.payee for p in result.payments)
        assert bool(result.payments) == (result.status == "won")


def test_every_offered_move_applies(game):
    for seed in range(6):
        for hand in positions(game, seed):
            for seat, moves in hand.asked.items():
                assert len(set(moves)) == len(moves)
                for move in moves:
                    after = replayed(hand)
                    after.apply(seat, move)
                    assert bool(after.asked) != bool(after.result)


def test_any_other_move_is_refused_and_changes_nothing(game):
    for seed in range(6):
        for hand in positions(game, seed):
            before = everything_about(hand)
            for seat in range(4):
                for move in set(EVERY_MOVE) - set(hand.view(seat).legal):
                    with pytest.raises(IllegalMove):
                        hand.apply(seat, move)
            assert everything_about(hand) == before


def test_a_replay_equals_the_live_hand(game):
    for seed in range(60):
        hand = finished(game, seed)
        again = replay(record_from(record_of(hand))).hand
        assert everything_about(again) == everything_about(hand)
        assert record_of(again) == record_of(hand)


def test_a_seats_events_add_up_to_its_view(game):
    for seed in range(40):
        views, told = {}, 0
        for hand in positions(game, seed):
            for viewer in VIEWERS:
                now = plain(hand.view(viewer)) | {"legal": None}
                folded = views.setdefault(viewer, copy.deepcopy(now))
                for event in plain(hand.events(viewer, told)):
                    fold(folded, event)
                assert folded == now
            told = len(hand.board.told)


def test_every_order_of_the_same_answers_gives_the_same_outcome(game):
    contested = 0
    for seed in range(1, 300, 2):
        random = Random(seed)
        for hand in positions(game, seed):
            if len(hand.asked) < 2:
                continue
            contested += 1
            answers = [(seat, random.choice(moves)) for seat, moves in hand.asked.items()]
            outcomes = []
            for order in permutations(answers):
                again = replayed(hand)
                for seat, move in order:
                    if len(again.board.told) == len(hand.board.told):
                        again.apply(seat, move)
                outcomes.append(again.board.told)
            assert all(outcome == outcomes[0] for outcome in outcomes)
    assert contested > 5


def test_a_time_out_is_legal_takes_any_win_and_claims_nothing_else(game):
    for seed in range(60):
        for hand in positions(game, seed):
            for seat, moves in hand.asked.items():
                move = timeout_move(hand.rules, hand.view(seat))
                assert move in moves
                assert move == "win" if "win" in moves else move.split()[0] in ("pass", "discard", "take")


def with_two_kinds_swapped(hand, viewer, random):
    """The same play, except that one copy each of two kinds changed places where the viewer cannot see."""
    hands, wall = [list(tiles) for tiles in hand.deal.hands], list(hand.deal.wall)
    places = [(tiles, i) for tiles in (*hands, wall) for i in range(len(tiles))]
    drawn_by_viewer = Counter(event.tile for event in hand.events(viewer) if getattr(event, "tile", None))
    shown = {BY_NAME[name] for name in (*drawn_by_viewer, *hand.view(viewer).face_up)}
    shown |= {BY_NAME[name] for seat in hand.view(viewer).seats for meld in seat.melds for name in meld.tiles}
    own = () if viewer is None else hands[viewer]
    hidden = [(tiles, i) for tiles, i in places if tiles is not own and tiles[i] not in shown]
    if len(hidden) < 2:
        return None
    (one, i), (other, j) = random.sample(hidden, 2)
    one[i], other[j] = other[j], one[i]
    try:
        return replayed(hand, Deal(hand.deal.dealer, hands, wall))
    except IllegalMove:
        return None


def test_changing_hidden_tiles_changes_nothing_that_a_viewer_gets(game):
    compared = 0
    for seed in range(30):
        random = Random(seed)
        for hand in positions(game, seed):
            viewer = random.choice(VIEWERS)
            twin = None if hand.result else with_two_kinds_swapped(hand, viewer, random)
            # Whether a claim window is open is no secret from a record's reader.
            if twin and not twin.result and twin.in_window == hand.in_window:
                compared += 1
                assert twin.view(viewer) == hand.view(viewer)
                assert twin.events(viewer) == hand.events(viewer)
                assert viewer is None or twin.times_asked[viewer] == hand.times_asked[viewer]
    assert compared > 1000
