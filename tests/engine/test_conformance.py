"""What holds for every game, with every choice of seats and wildcards, and random other options."""

import copy
import pickle
from collections import Counter
from functools import cache
from itertools import permutations, takewhile
from random import Random

import pytest
from msgspec.structs import replace

from paiyou.advice.bots.timeout import timeout_move
from paiyou.engine.hand import Hand
from paiyou.engine.moves import CHOW, IllegalMove, for_each_kind, tidy_move
from paiyou.engine.scoring import Score
from paiyou.games import GAMES
from paiyou.records.record import record_from, record_of
from paiyou.records.replay import replay
from paiyou.records.telling import tell
from paiyou.tiles.kinds import BY_NAME, NAME
from paiyou.tiles.notation import parse_tiles
from tests.support import playing
from tests.support.folding import fold, plain
from tests.support.trial_game import Trial

pytestmark = pytest.mark.parametrize("game", [*GAMES, Trial.id])

SEEDS = range(48)


@pytest.fixture(autouse=True)
def _register_the_trial_game(monkeypatch):
    monkeypatch.setitem(GAMES, Trial.id, Trial)


@cache
def finished(game, seed):
    return playing.finished(game, seed, any_table=True)


def positions(game, seed):
    """The same hand at the deal and after each move."""
    played = finished(game, seed)
    hand = Hand(played.rules, played.deal)
    yield hand
    for seat, move in played.moves:
        hand.apply(seat, move)
        yield hand


def seats(hand):
    return range(hand.rules.setup.seats)


def viewers(hand):
    return [*seats(hand), None]


def everything_about(hand):
    return [hand.view(viewer) for viewer in viewers(hand)], list(hand.told), list(hand.moves)


def replayed(hand, deal=None):
    again = Hand(hand.rules, deal or hand.deal)
    for seat, move in hand.moves:
        again.apply(seat, move)
    return again


def test_the_hands_of_this_suite_reach_every_table_ending_and_kong(game):
    hands = [finished(game, seed) for seed in SEEDS]
    for table in playing.tables_of(game):
        assert any(table.items() <= hand.rules.options.items() for hand in hands)
    endings = {hand.result.by for hand in hands}
    assert {"self_draw", "wall"} <= endings
    assert ("discard" in endings) == playing.wins_on_discards(game)
    melds = {meld.kind for hand in hands for seat in hand.view(None).seats for meld in seat.melds}
    assert {"pung", "claimed_kong", "added_kong", "concealed_kong"} <= melds


def test_tiles_are_conserved(game):
    for seed in SEEDS:
        for hand in positions(game, seed):
            table = hand.view(None)
            names = [*(NAME[tile] for tile in hand.board.wall.face_down), *table.face_up, *table.shown]
            for seat in seats(hand):
                view = hand.view(seat)
                own = view.seats[seat]
                assert own.held == len(view.tiles)
                names += [*view.tiles, *own.discards, *own.aside, *(t for m in own.melds for t in m.tiles)]
            if table.offer and table.offer.kong:
                names.append(table.offer.tile)
            assert sorted(map(BY_NAME.get, names)) == hand.rules.setup.tiles


def test_hands_end_with_whole_points_that_sum_to_zero(game):
    for seed in range(150):
        hand = finished(game, seed)
        result, setup = hand.result, hand.rules.setup
        assert len(hand.moves) < len(setup.tiles) * setup.seats
        assert (len(result.deltas), sum(result.deltas)) == (setup.seats, 0)
        assert all(type(p.points) is int and p.points > 0 and p.payer != p.payee for p in result.payments)
        assert (result.status == "won") == bool(result.wins)
        for win in result.wins:
            assert any(payment.payee == win.winner for payment in result.payments)
        for first in result.wins[:1]:
            assert (result.winner, result.by, result.giver) == (first.winner, first.by, first.giver)


def test_every_offered_move_applies(game):
    for seed in range(4):
        for hand in positions(game, seed):
            for seat, moves in hand.asked.items():
                assert len(set(moves)) == len(moves)
                for move in moves:
                    after = replayed(hand)
                    after.apply(seat, move)
                    assert bool(after.asked) != bool(after.result)


def test_every_move_is_spelled_as_its_declared_verb_says(game):
    verbs = {verb.id: verb for verb in GAMES[game].verbs}
    offered = {
        move
        for seed in SEEDS
        for hand in positions(game, seed)
        for moves in hand.asked.values()
        for move in moves
    }
    for move in offered:
        word, _, argument = move.partition(" ")
        assert tidy_move(f" {move.upper()} ") == move
        assert verbs[word].input != "button" or not argument
        if argument and verbs[word].tiles:
            assert len(parse_tiles(argument)) == verbs[word].tiles
    assert {move.split()[0] for move in offered} == verbs.keys()


def test_any_other_move_is_refused_and_changes_nothing(game):
    words = [verb.id for verb in GAMES[game].verbs]
    every_move = {
        "",
        "resign",
        *words,
        *CHOW.values(),
        *(move for word in words for move in for_each_kind(word)),
    }
    for seed in range(4):
        for hand in positions(game, seed):
            before = everything_about(hand)
            for seat in range(len(seats(hand)) + 1):
                for move in every_move - set(hand.asked.get(seat, ())):
                    with pytest.raises(IllegalMove):
                        hand.apply(seat, move)
            assert everything_about(hand) == before


def test_a_replay_equals_the_live_hand_and_can_be_told(game):
    for seed in SEEDS:
        hand = finished(game, seed)
        again = replay(record_from(plain(record_of(hand)))).hand
        assert everything_about(again) == everything_about(hand)
        assert record_of(again) == record_of(hand)
        told = "\n".join(tell(again))
        assert all(f"Seat {win.winner} wins by" in told for win in hand.result.wins)


def test_a_copy_or_a_pickle_plays_on_alone_even_from_a_claim_window(game):
    for seed in range(6):
        played = finished(game, seed)
        hand = Hand(played.rules, played.deal)
        for number, (seat, move) in enumerate(played.moves):
            hand.submit(seat, move)
            if number % 9 == seed:
                before = everything_about(hand)
                twin = copy.deepcopy(hand) if number % 2 else pickle.loads(pickle.dumps(hand))
                assert (everything_about(twin), twin.in_window) == (before, hand.in_window)
                twin.proceed()
                for later in played.moves[number + 1 :]:
                    twin.apply(*later)
                assert (twin.result, everything_about(hand)) == (played.result, before)
            hand.proceed()


def test_a_seats_events_add_up_to_its_view(game):
    for seed in SEEDS:
        views, told = {}, 0
        for hand in positions(game, seed):
            for viewer in viewers(hand):
                now = plain(hand.view(viewer)) | {"legal": None}
                folded = views.setdefault(viewer, now)
                for event in plain(hand.events(viewer, told)):
                    fold(folded, event)
                assert folded == now
            told = len(hand.told)


def test_a_win_pays_what_the_winners_view_priced_it_at(game):
    wins = 0
    for seed in SEEDS:
        prices, seen = {}, 0
        for hand in positions(game, seed):
            for win in hand.board.ledger.wins[seen:]:
                seen += 1
                if score := prices.get(win.winner):
                    wins += 1
                    assert (win.by, win.patterns) == (score.by, sorted(score.patterns))
                    assert set(score.payments) <= set(hand.view(None).payments)
            for seat, moves in hand.asked.items():
                prices[seat] = hand.rules.price_now(hand.view(seat)) if "win" in moves else None
                assert isinstance(prices[seat], Score) == ("win" in moves)
    assert wins > 10


def test_every_order_of_the_same_answers_gives_the_same_outcome(game):
    contested = 0
    for seed in range(1, 300, 2):
        random = Random(seed)
        for hand in positions(game, seed):
            if len(hand.asked) < 2 or (hand.ask.kind == "sealed" and seed > 10):
                continue
            contested += hand.in_window
            answers = [(seat, random.choice(moves)) for seat, moves in hand.asked.items()]
            outcomes = []
            for order in permutations(answers):
                again = replayed(hand)
                ask = again.ask
                for seat, move in order:
                    if again.ask is ask:
                        again.apply(seat, move)
                outcomes.append([again.view(viewer) for viewer in viewers(again)])
            assert all(outcome == outcomes[0] for outcome in outcomes)
    assert contested > 5 or not playing.wins_on_discards(game)


def test_a_time_out_is_legal_takes_any_win_and_claims_nothing_else(game):
    for seed in SEEDS:
        for hand in positions(game, seed):
            for seat, moves in hand.asked.items():
                move = timeout_move(hand.rules, hand.view(seat))
                assert move in moves
                if "win" in moves:
                    assert move == "win"
                elif idle := [each for each in moves if each.startswith(("pass", "discard"))]:
                    assert move in idle


def test_a_sealed_choice_shows_the_others_nothing_until_all_have_chosen(game):
    for seed in range(6):
        for hand in positions(game, seed):
            if not hand.ask or hand.ask.kind != "sealed" or len(hand.asked) < 2:
                continue
            seat, moves = next(iter(hand.asked.items()))
            one, other = replayed(hand), replayed(hand)
            one.apply(seat, moves[0])
            other.apply(seat, moves[-1])
            assert one.view(seat).chosen == moves[0]
            for viewer in set(viewers(hand)) - {seat}:
                assert (one.view(viewer), one.events(viewer)) == (other.view(viewer), other.events(viewer))


def test_a_sealed_choice_lists_first_what_a_time_out_would_choose(game):
    for seed in SEEDS:
        for hand in takewhile(lambda hand: hand.ask.kind == "sealed", positions(game, seed)):
            for seat, moves in hand.asked.items():
                assert moves[0] == timeout_move(hand.rules, hand.view(seat))


def test_every_pattern_has_a_name_for_exports(game):
    patterns = {each for seed in SEEDS for win in finished(game, seed).result.wins for each in win.patterns}
    assert patterns <= GAMES[game].pattern_names.keys()


def with_two_kinds_swapped(hand, viewer, random):
    """The same play, except that one copy each of two kinds changed places where the viewer cannot see."""
    hands, wall, view = [list(tiles) for tiles in hand.deal.hands], list(hand.deal.wall), hand.view(viewer)
    places = [(tiles, i) for tiles in (*hands, wall) for i in range(len(tiles))]
    seen = Counter(event.tile for event in hand.events(viewer) if getattr(event, "tile", None))
    shown = {BY_NAME[name] for name in (*seen, *view.face_up, *view.shown)}
    shown |= {BY_NAME[name] for seat in view.seats for meld in seat.melds for name in meld.tiles}
    own = () if viewer is None else hands[viewer]
    hidden = [(tiles, i) for tiles, i in places if tiles is not own and tiles[i] not in shown]
    if len(hidden) < 2:
        return None
    (one, i), (other, j) = random.sample(hidden, 2)
    one[i], other[j] = other[j], one[i]
    try:
        return replayed(hand, replace(hand.deal, hands=hands, wall=wall))
    except IllegalMove:
        return None


def test_changing_hidden_tiles_changes_nothing_that_a_viewer_gets(game):
    compared = 0
    for seed in range(30):
        random = Random(seed)
        for hand in positions(game, seed):
            viewer = random.choice(viewers(hand))
            twin = None if hand.result else with_two_kinds_swapped(hand, viewer, random)
            # Whether a claim window is open is no secret from a record's reader, and payments are public.
            if twin and not twin.result and twin.in_window == hand.in_window and _paid(twin) == _paid(hand):
                compared += 1
                assert twin.view(viewer) == hand.view(viewer)
                assert twin.events(viewer) == hand.events(viewer)
                assert viewer is None or twin.times_asked[viewer] == hand.times_asked[viewer]
    assert compared > 300


def _paid(hand):
    return hand.view(None).payments
