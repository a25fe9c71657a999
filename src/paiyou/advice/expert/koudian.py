"""Koudian: a wait needs a least value, and an undeclared player who gives a win pays for all."""

from collections.abc import Sequence
from types import MappingProxyType

from paiyou.advice.expert.parts.payoffs import Shape
from paiyou.advice.expert.parts.strategy import Strategy
from paiyou.advice.facts import Fact, NobodyWinsOn, PaysForAll, Plan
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
        return PaysForAll(tile) if position.payoffs.by_discard[tile] else NobodyWinsOn()


STRATEGY = KoudianStrategy
