"""Koudian: a wait needs a least value, and an undeclared player who gives a win pays for all."""

from collections.abc import Sequence
from types import MappingProxyType

from paiyou.advice.expert.parts.evaluator import Evaluator
from paiyou.advice.expert.parts.payoffs import Shape
from paiyou.advice.expert.parts.position import ExpertPosition
from paiyou.advice.expert.parts.strategy import Strategy
from paiyou.advice.facts import Fact, NobodyWinsOn, PaysForAll, Plan
from paiyou.advice.plain import PlainEvaluator
from paiyou.advice.ranking import MoveRanking
from paiyou.games.koudian.rules import Koudian
from paiyou.tiles.kinds import Tile


class KoudianStrategy(Strategy):
    shape_plans = MappingProxyType(
        {Shape.PAIRS: Plan("seven pairs", "七对"), Shape.PURE: Plan("a hand all in one suit", "清一色")}
    )

    def may_win_on(self, waits: Sequence[Tile]) -> bool:
        rules = self.position.rules
        assert isinstance(rules, Koudian)
        return rules.worth_declaring(waits)

    def caution(self, tile: Tile) -> Fact | None:
        position = self.position
        if position.declared or all(seat.declared_at is None for seat in position.view.seats):
            return None
        if not position.payoffs.by_discard[tile] or tile in position.holding.concealed.wild:
            return NobodyWinsOn()
        # With one opponent there is only one share, whoever has declared.
        undeclared, declared = position.payoffs.giving
        return PaysForAll(tile) if undeclared[tile] > declared[tile] else None


def rank(position: ExpertPosition) -> MoveRanking:
    strategy = KoudianStrategy(position)
    if not position.view.wild:
        return Evaluator(strategy).ranking()
    # The search knows no wildcards, so the plain tier weighs the hand, with the expert's sense of danger.
    plain = PlainEvaluator(position.rules, position.view, position.after_risk, strategy.may_win_on)
    return plain.ranking()._replace(danger=position.danger, caution=strategy.caution)
