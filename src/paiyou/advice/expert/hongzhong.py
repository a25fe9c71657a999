"""Red Dragon: only draws win, so the game is a race for a wide wait, with kongs and horses on the side."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from statistics import fmean
from types import MappingProxyType

import numpy as np

from paiyou.advice.expert.lookahead.batch import Flags, HandBatch, Route
from paiyou.advice.expert.lookahead.chooser import MoveChooser
from paiyou.advice.expert.lookahead.stakes import RaceStakes, WinPrices
from paiyou.advice.expert.parts.forecast import weights_for
from paiyou.advice.facts import AnyTileFits, ExtraHorse, Fact, Plan
from paiyou.advice.ranking import MoveRanking
from paiyou.advice.specimens import plain_win
from paiyou.advice.standing import HandStanding
from paiyou.engine.melds import Meld
from paiyou.engine.options import OptionValue
from paiyou.engine.ruleset import Rules
from paiyou.engine.views import View
from paiyou.games.hongzhong.rules import Hongzhong
from paiyou.tiles.kinds import Tile

TABLES = MappingProxyType[str, dict[str, OptionValue]]({"standard": {}})


@lru_cache(maxsize=128)
def _win_points(options: tuple[tuple[str, OptionValue], ...]) -> tuple[float, float, float]:
    """What a win brings on average: with no horse, with a 红中, and without one."""
    rules = Hongzhong(dict(options))
    win = plain_win(rules, rules.setup.kinds[0], 0, 1)
    bare = sum(each.points for each in rules.score(win).payments)
    horse = fmean(
        sum(each.points for each in rules.shown_payments(win, [kind])) for kind in rules.setup.kinds
    )
    return bare, bare + horse * int(rules.options["horses"]), bare + horse * rules.tiles_to_show(win)


class HongzhongStakes(RaceStakes):
    spare_draw = 0.85

    def __init__(self, rules: Rules, view: View) -> None:
        self._bare, self._with_wild, self._without = _win_points(tuple(rules.options.items()))
        self._payers = len(view.seats) - 1
        super().__init__(rules, view, weights_for(rules.id, "standard"), self._with_wild / self._payers)

    def prices(self, hands: HandBatch, melds: Sequence[Meld], waits: Flags) -> WinPrices:
        has_wild = (hands.wilds > 0)[:, None] | hands.columns.wild
        return WinPrices(np.where(has_wild, self._with_wild, self._without) * waits, np.zeros(waits.shape))

    def typical_prices(self, hands: HandBatch, melds: Sequence[Meld], route: Route) -> WinPrices:
        # About half of the hands that have no wildcard win with one in the end.
        by_draw = np.where(hands.wilds, self._with_wild, (self._with_wild + self._without) / 2)
        return WinPrices(by_draw, np.zeros(len(hands)))

    def win_worth(self, points: int) -> float:
        horses = (self._with_wild if self.holding.concealed.wilds else self._without) - self._bare
        return super().win_worth(points) + horses

    def after_risk(self, tile: Tile, worth: float) -> float:
        return worth - self.avoidable * self.forecast.gives_kong[tile] * self._payers * self.kongs_paid

    def kong_worths(self, kind: Tile) -> tuple[float, float]:
        return self._payers * self.kongs_paid, 2 * self._payers * self.kongs_paid

    def remarks(self, after: HandStanding, plan: Plan | None) -> Iterator[Fact]:
        concealed = after.holding.concealed
        (red,) = concealed.wild
        if after.live_waits and concealed.has_spare_wildcard():
            yield AnyTileFits()
        may_win_without = not concealed.wilds and any(wait.tile != red for wait in after.live_waits)
        if may_win_without and self._without > self._with_wild:
            yield ExtraHorse(red)


def rank(rules: Rules, view: View) -> MoveRanking:
    return MoveChooser(HongzhongStakes(rules, view)).ranking()
