"""The look-ahead's arrays, held to the engine's own shapes and prices."""

from random import Random

import numpy as np
import pytest

from paiyou.advice.expert.koudian import WildKoudianStakes
from paiyou.advice.expert.lookahead.batch import Aim, HandBatch, columns_for
from paiyou.advice.expert.lookahead.timeline import NOW, Timeline
from paiyou.advice.expert.parts.forecast import weights_for
from paiyou.advice.expert.sichuan.stakes import SichuanStakes
from paiyou.advice.visible import own_holding
from paiyou.advice.waits import price_waits
from paiyou.tiles.concealed import Concealed
from paiyou.tiles.kinds import FULL_SET, KINDS, SUITS
from tests.support.playing import positions


@pytest.mark.parametrize(("wild", "void"), [((), ()), ((4,), ()), ((8, 33), ()), ((), SUITS[0])])
@pytest.mark.parametrize("sets", [4, 2, 0])
def test_a_batch_knows_what_each_draw_leaves_missing(wild, void, sets):
    random, kinds = Random(sets), tuple(kind for kind in KINDS if kind not in void)
    # Tiles from one stretch of the set make for near hands.
    stretches = (FULL_SET[start : start + 44] for start in range(0, 100, 2))
    hands = [
        Concealed(random.sample(tiles, 3 * sets + 1), seven_pairs=True, wild=wild, void=void)
        for tiles in stretches
    ]
    aim = Aim.SETS | Aim.PAIRS if sets == 4 else Aim.SETS
    batch = HandBatch.of(columns_for(aim, kinds, wild), sets, hands)
    for hand, after in zip(hands, batch.after_draws.tolist(), strict=True):
        assert after[-1] == hand.missing()
        for kind, missing in zip(kinds, after, strict=False):
            assert hand.counts[kind] == 4 or missing == hand.plus(kind).missing()


def sichuan_stakes(rules, view):
    return (
        None
        if rules.options["outside_258"]
        else SichuanStakes(rules, view, weights_for("sichuan", "xuezhan"))
    )


def koudian_stakes(rules, view):
    return WildKoudianStakes(rules, view) if view.wild and not rules.options["dealer_bonus"] else None


@pytest.mark.parametrize(("game", "stakes_of"), [("sichuan", sichuan_stakes), ("koudian", koudian_stakes)])
def test_ready_hands_are_priced_as_the_rules_price_them(game, stakes_of):
    totals = set()
    for seed in range(40):
        for rules, view in ready_views(game, seed):
            holding, stakes = own_holding(rules, view), stakes_of(rules, view)
            held, melds = holding
            if not stakes or (rules.declares and not rules.worth_declaring(held.waits())):
                continue
            kinds = tuple(kind for kind in rules.setup.kinds if kind not in held.void)
            aim = Aim.SETS | Aim.PAIRS if rules.setup.seven_pairs and not melds else Aim.SETS
            batch = HandBatch.of(columns_for(aim, kinds, held.wild), 4 - len(melds), [held])
            by_draw, by_discard = stakes.prices(batch, melds, (batch.after_draws == 0) & (batch.counts < 4))
            for wait in price_waits(rules, view, holding):
                column = kinds.index(wait.tile)
                expected = [price.total if price else 0 for price in (wait.by_self_draw, wait.by_discard)]
                assert [by_draw[0, column], by_discard[0, column]] == expected, (wait, view)
                totals.add(expected[0])
    assert len(totals) > 6


def ready_views(game, seed):
    """The rules and a view, for each ready hand between turns that a seat comes to hold."""
    seen = set()
    for hand in positions(game, seed, any_table=True):
        for seat in range(hand.rules.setup.seats):
            if hand.asked and hand.missing(seat) == 1 and hand.discards(seat):
                view = hand.view(seat)
                is_new = len(view.tiles) % 3 == 1 and tuple(view.tiles) not in seen
                if is_new and view.draws_left and "out" not in view.seats[seat].marks:
                    seen.add(tuple(view.tiles))
                    yield hand.rules, view


def test_a_wait_is_worth_its_chance_of_coming_in_the_turns_that_are_left():
    timeline = Timeline(10, np.full(18, 4.0))
    gains = np.full((1, 5), 0.2)
    gains[:, -1] = 0
    assert timeline.shares.tolist() == [1, 1, 1, 0.5, 1]
    assert timeline.awaiting(gains, np.array([0.2]))[0, NOW] == pytest.approx(1 - 0.8 * 0.8 * 0.9)
