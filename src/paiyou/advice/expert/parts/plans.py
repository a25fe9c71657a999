"""Ways to win that the search would not find, because they are not the shortest way to the standard shape."""

from collections.abc import Iterator
from math import comb

from paiyou.advice.expert.parts.payoffs import Shape
from paiyou.advice.expert.parts.position import ExpertPosition
from paiyou.advice.expert.parts.search import Search
from paiyou.advice.expert.parts.strategy import Strategy
from paiyou.advice.facts import Plan
from paiyou.advice.visible import Holding
from paiyou.tiles.kinds import HONOURS, KINDS, SUIT, Tile
from paiyou.tiles.steps import SUIT_MASK, pack, steps_from

_FARTHEST = 5
# Seven pairs wins less often than its estimate says.
_PAIRS_DOUBT = 0.7
# The others win more slowly against a seat that discards only honours and terminals.
_SLOWER_AGAINST_FEAT = 0.73


def pattern_plans(strategy: Strategy, search: Search, holding: Holding) -> Iterator[tuple[Plan, float]]:
    """Each pattern within reach, with the worth of playing for it."""
    position, plans = strategy.position, strategy.shape_plans
    factors, weight = position.payoffs.factors, position.tuning.patterns
    if position.rules.setup.seven_pairs and not holding.melds:
        yield plans[Shape.PAIRS], weight * _PAIRS_DOUBT * pairs_worth(position, holding)
    if factors[Shape.PUNGS] > 1 and all(meld.kind != "chow" for meld in holding.melds):
        yield plans[Shape.PUNGS], weight * _triplets_worth(position, holding)
    if factors[Shape.PURE] > 1:
        yield plans[Shape.PURE], weight * _one_suit_worth(position, search, holding)


def feat_plans(strategy: Strategy, holding: Holding, discard: Tile | None) -> Iterator[tuple[Plan, float]]:
    """Each win by discards that would still be open, after this discard if there is one."""
    if holding.melds:
        return
    position = strategy.position
    counts, forecast = holding.concealed.counts, position.forecast
    for feat, made in position.feats:
        turns = feat.discards - made - (discard is not None)
        if (discard is not None and not feat.qualifies(discard)) or turns > position.turns_left:
            continue
        kinds = [kind for kind in KINDS if feat.qualifies(kind)]
        lacking = max(turns - sum(counts[kind] for kind in kinds), 0)
        lucky = min(sum(position.unseen[kind] * forecast.drawn[kind] for kind in kinds), 1)
        enough = sum(
            comb(turns, n) * lucky**n * (1 - lucky) ** (turns - n) for n in range(lacking, turns + 1)
        )
        points = position.payoffs.by_draw[kinds[0]] + position.win_bonus
        in_time = position.lasting[turns] ** _SLOWER_AGAINST_FEAT
        yield strategy.feat_plans[feat.id], position.tuning.feats * enough * in_time * points


def pairs_worth(position: ExpertPosition, holding: Holding) -> float:
    counts, unseen, drawn = holding.concealed.counts, position.unseen, position.forecast.drawn
    singles = [kind for kind, count in enumerate(counts) if count % 2]
    missing = (len(singles) + 1) // 2
    if missing >= _FARTHEST:
        return 0.0
    factor = position.payoffs.factors[Shape.PAIRS]
    worth = max(position.lone_wait(kind, unseen[kind], factor) for kind in singles)
    rates = sorted((unseen[kind] * drawn[kind] for kind in singles), reverse=True)
    for step in range(2, missing + 1):
        rate = (sum(rates[: 2 * step - 1]) + sum(rates) * (2 * step - 1) / len(rates)) / 2
        worth *= rate / (rate + position.pushing_hazard)
    return worth * position.scale[missing]


def _triplets_worth(position: ExpertPosition, holding: Holding) -> float:
    counts, unseen, forecast = holding.concealed.counts, position.unseen, position.forecast
    pairs = [kind for kind, count in enumerate(counts) if count == 2]
    triplets = len(holding.melds) + sum(count > 2 for count in counts)
    if _pungs_missing(triplets, len(pairs)) > _FARTHEST:
        return 0.0
    if _pungs_missing(triplets, len(pairs)) == 1:
        return _ready_worth(position, [kind for kind in KINDS if counts[kind] in (1, 2)], Shape.PUNGS)
    singles = [kind for kind, count in enumerate(counts) if count == 1]
    growing = pairs or singles
    if not growing:
        return 0.0
    copies = sum(min(unseen[kind], 2) for kind in growing) / len(growing)
    pung_rate = (
        copies * sum(forecast.drawn[kind] + position.thrown(kind, 2) for kind in growing) / len(growing)
    )
    pair_rate = sum(unseen[kind] * forecast.drawn[kind] for kind in singles) / max(len(singles), 1)
    factor = position.payoffs.factors[Shape.PUNGS]
    ready = sum(position.lone_wait(kind, 1 + copies, factor) for kind in growing) / len(growing)

    def worth(triplets: int, pairs: int) -> float:
        missing = _pungs_missing(triplets, pairs)
        if missing == 1:
            return ready
        by_pung = pairs * pung_rate
        by_pair = (13 - 3 * triplets - 2 * pairs) * pair_rate if triplets + pairs < 5 else 0.0
        gain = by_pung and by_pung * worth(triplets + 1, pairs - 1)
        gain += by_pair and by_pair * worth(triplets, pairs + 1)
        return gain / (by_pung + by_pair + position.pushing_hazard)

    return worth(triplets, len(pairs)) * position.scale[_pungs_missing(triplets, len(pairs))]


def _ready_worth(position: ExpertPosition, waits: list[Tile], shape: Shape) -> float:
    copies, factor = sum(position.unseen[kind] for kind in waits), position.payoffs.factors[shape]
    return (
        position.scale[1]
        * sum(position.lone_wait(kind, copies, factor) for kind in waits)
        / max(len(waits), 1)
    )


def _pungs_missing(triplets: int, pairs: int) -> int:
    return 9 - 2 * triplets - min(pairs, 5 - triplets)


def _one_suit_worth(position: ExpertPosition, search: Search, holding: Holding) -> float:
    counts = holding.concealed.counts
    suits = {SUIT[meld.tiles[0]] for meld in holding.melds}
    if len(suits) > 1 or HONOURS in suits:
        return 0.0
    suit = (
        suits.pop() if suits else max(range(HONOURS), key=lambda each: sum(counts[9 * each : 9 * each + 9]))
    )
    missing, steps = steps_from(pack(holding.concealed) & SUIT_MASK[suit], search.sets)
    if missing > _FARTHEST:
        return 0.0
    factor, steps = position.payoffs.factors[Shape.PURE], tuple(s for s in steps if SUIT[s.kind] == suit)
    if missing == 1:
        return _ready_worth(position, [step.kind for step in steps], Shape.PURE)
    middle = 9 * suit + 5
    richer = position.win_gain(middle, factor) / position.win_gain(middle)
    return search.estimate(missing, steps) * position.scale[missing] * richer
