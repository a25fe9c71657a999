"""Koudian: a wait needs a least value, and an undeclared player who gives a win pays for all."""

from collections.abc import Iterator, Sequence
from types import MappingProxyType

import numpy as np

from paiyou.advice.expert.lookahead.batch import Flags, HandBatch, Route
from paiyou.advice.expert.lookahead.chooser import MoveChooser
from paiyou.advice.expert.lookahead.stakes import RaceStakes, WinPrices
from paiyou.advice.expert.parts.evaluator import Evaluator
from paiyou.advice.expert.parts.forecast import weights_for
from paiyou.advice.expert.parts.payoffs import Payoffs, payoffs_of
from paiyou.advice.expert.parts.position import ExpertPosition
from paiyou.advice.expert.parts.strategy import Strategy
from paiyou.advice.facts import AnyTileFits, Fact, NobodyWinsOn, PaysForAll, Plan, WildcardWinsAs
from paiyou.advice.ranking import MoveRanking
from paiyou.advice.standing import HandStanding
from paiyou.engine.melds import Meld
from paiyou.engine.ruleset import Rules
from paiyou.engine.views import View
from paiyou.games.koudian.rules import Koudian
from paiyou.games.koudian.values import VALUE
from paiyou.tiles.kinds import BY_NAME, COPIES, NAME, Tile

TABLES = MappingProxyType({"standard": {}, "wild": Koudian.presets["wild"]})

# By the wildcards held, a tile of the value that a hand typically wins on.
_TYPICAL_WINS = [BY_NAME[name] for name in ("7m", "8m", "9m", "9m", "1z")]
# The share of a typical wait that can win on a discard, and how much richer wildcards make others' wins.
_GIVEN, _RICHER = 0.7, 1.15
# That an undeclared seat declares in a turn, and the share of the average risk that one really runs.
_DECLARING, _PUSHING = 0.15, 0.4


class KoudianStrategy(Strategy):
    """Without wildcards."""

    pairs_plan = Plan("seven pairs", "七对")

    def may_win_on(self, waits: Sequence[Tile]) -> bool:
        return self.position.rules.worth_declaring(waits)

    def caution(self, tile: Tile) -> Fact | None:
        return _caution(self.position.view, self.position.payoffs, tile)


class WildKoudianStakes(RaceStakes):
    spare_draw = 0.6

    def __init__(self, rules: Rules, view: View) -> None:
        self._payoffs = payoffs = payoffs_of(rules, view.seat == view.dealer)
        super().__init__(rules, view, weights_for(rules.id, "wild"), _RICHER * payoffs.standing_by)
        costs = np.array(payoffs.giving[self.is_fixed])
        self.danger = (self.danger * (costs > 0)).tolist()
        self._giving = (costs > 0) * (costs - self.kongs.gave + self.giving_up)
        mean_costs = np.maximum(self._giving, 0) * self.unseen / max(sum(self.unseen), 1)
        declared = 1 - (1 - _DECLARING) ** np.arange(len(self.lasting))
        risks = mean_costs @ self.danger + declared * (mean_costs @ self.forecast.gives_win_later)
        self.tolls = _PUSHING * risks * self.lasting

    def prices(self, hands: HandBatch, melds: Sequence[Meld], waits: Flags) -> WinPrices:
        columns, payoffs = hands.columns, self._payoffs
        values, plain = columns.of(VALUE), waits & columns.plain
        by_draw, by_discard = plain * columns.of(payoffs.by_draw), plain * columns.of(payoffs.by_discard)
        is_lone = (plain | ~columns.plain | (hands.counts == COPIES)).all(axis=1)
        by_draw[is_lone] = (by_draw[is_lone] > 0) * max(payoffs.by_draw)
        given = max(payoffs.by_discard) if self.rules.options["wild_pair_discard"] else 0
        by_discard[is_lone] = (by_discard[is_lone] > 0) * given
        by_draw[:, columns.wild] = by_draw.max(axis=1, keepdims=True)
        may_declare = (plain * values).max(axis=1, keepdims=True) >= int(self.rules.options["ready_min"])
        return WinPrices(by_draw * may_declare, by_discard * may_declare)

    def typical_prices(self, hands: HandBatch, melds: Sequence[Meld], route: Route) -> WinPrices:
        tiles = np.take(_TYPICAL_WINS, hands.wilds, mode="clip")
        return WinPrices(
            np.take(self._payoffs.by_draw, tiles), _GIVEN * np.take(self._payoffs.by_discard, tiles)
        )

    def after_risk(self, tile: Tile, worth: float) -> float:
        feeding = self.avoidable * self.forecast.gives_kong[tile] * self._payoffs.feeding[self.is_fixed][tile]
        return worth - self.danger[tile] * (worth + float(self._giving[tile])) - feeding * self.kongs_paid

    def kong_worths(self, kind: Tile) -> tuple[float, float]:
        exposed, concealed = self._payoffs.exposed_kong[kind], self._payoffs.concealed_kong[kind]
        return exposed.won * self.kongs_paid, concealed.won * self.kongs_paid

    def caution(self, tile: Tile) -> Fact | None:
        return _caution(self.view, self._payoffs, tile)

    def remarks(self, after: HandStanding, plan: Plan | None) -> Iterator[Fact]:
        concealed, melds = after.holding
        if after.live_waits and concealed.has_spare_wildcard():
            yield AnyTileFits()
        elif any(wait.tile in concealed.wild for wait in after.live_waits):
            waits = self.rules.waits(concealed, (tile for meld in melds for tile in meld.tiles))
            yield WildcardWinsAs(max(waits, key=VALUE.__getitem__))


def _caution(view: View, payoffs: Payoffs, tile: Tile) -> Fact | None:
    declared = [seat for seat, shown in enumerate(view.seats) if shown.declared_at is not None]
    if view.seat in declared or not declared:
        return None
    if not payoffs.by_discard[tile] or NAME[tile] in view.wild:
        return NobodyWinsOn()
    # With one opponent there is only one share, whoever has declared.
    undeclared_cost, declared_cost = payoffs.giving
    return PaysForAll(tile) if undeclared_cost[tile] > declared_cost[tile] else None


def rank(rules: Rules, view: View) -> MoveRanking:
    if view.wild:
        return MoveChooser(WildKoudianStakes(rules, view)).ranking()
    return Evaluator(
        KoudianStrategy(ExpertPosition(rules, view, weights_for(rules.id, "standard")))
    ).ranking()
