"""Ways to win that the search would not find, because they are not the shortest way to the standard shape."""

from collections.abc import Iterator
from math import comb

from paiyou.advice.expert.parts.payoffs import Shape
from paiyou.advice.expert.parts.position import ExpertPosition
from paiyou.advice.expert.parts.strategy import Strategy
from paiyou.advice.facts import Plan
from paiyou.advice.visible import Holding
from paiyou.tiles.kinds import KINDS, Tile

_FARTHEST = 5
# Seven pairs wins less often than its estimate says.
_PAIRS_DOUBT = 0.8
# The others win more slowly against a seat that discards only honours and terminals.
_SLOWER_AGAINST_FEAT = 0.73


def pairs_plans(strategy: Strategy, holding: Holding) -> Iterator[tuple[Plan, float]]:
    """The shape of pairs, if it is still open, with the worth of playing for it."""
    if strategy.position.rules.setup.seven_pairs and not holding.melds:
        yield strategy.pairs_plan, _PAIRS_DOUBT * pairs_worth(strategy.position, holding)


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
        yield strategy.feat_plans[feat.id], enough * in_time * points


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
