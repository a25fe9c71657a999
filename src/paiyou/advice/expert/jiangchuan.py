"""Jiangchuan: a kong's tile is chosen from two that lie face up, so a kong flower can be planned."""

from collections.abc import Iterator, Sequence
from math import prod
from types import MappingProxyType

from msgspec.structs import replace

from paiyou.advice.expert.parts.evaluator import Evaluator
from paiyou.advice.expert.parts.forecast import weights_for
from paiyou.advice.expert.parts.payoffs import points_for
from paiyou.advice.expert.parts.position import ExpertPosition
from paiyou.advice.expert.parts.strategy import Strategy
from paiyou.advice.facts import Plan
from paiyou.advice.ranking import MoveRanking
from paiyou.advice.specimens import plain_win
from paiyou.advice.visible import Holding
from paiyou.engine.melds import Meld
from paiyou.engine.options import OptionValue
from paiyou.engine.ruleset import Rules
from paiyou.engine.views import View
from paiyou.tiles.kinds import BY_NAME, COPIES, KINDS
from paiyou.tiles.steps import PLACE, Packed, TileStep, count_in, pack, steps_from

TABLES = MappingProxyType[str, dict[str, OptionValue]]({"standard": {}})

# That no other seat's kong takes the tile first.
_STILL_THERE = 0.9
_FARTHEST = 3
# The chance a turn of a typical last tile, which must be drawn: one cannot kong after a claim.
_LAST_STEP = 0.055
_KONG_FLOWER = Plan("a kong flower", "杠上开花", saves_kong=True)


class JiangchuanStrategy(Strategy):
    pairs_plan = Plan("seven pairs", "七对")
    feat_plans = MappingProxyType(
        {
            "ten_honours": Plan("a win by ten honour discards in a row", "十老头"),
            "thirteen_terminals": Plan("a win by thirteen discards of honours, ones and nines", "十三幺"),
        }
    )

    def __init__(self, position: ExpertPosition) -> None:
        super().__init__(position)
        self._flowers: dict[int, float] = {}
        """By face-up tile, the worth of a kong flower on it."""
        for tile in map(BY_NAME.__getitem__, position.view.face_up):
            win = replace(
                plain_win(position.rules, tile, position.seat, position.view.dealer),
                kongs_before=("added_kong",),
            )
            worth = points_for(position.rules, win, position.seat) + position.win_bonus
            self._flowers[tile] = worth * _STILL_THERE
        counts = position.holding.concealed.counts
        self._may_become_kongs = [kind for kind in KINDS if counts[kind] >= 2]

    def other_winnings(
        self, hand: Packed, melds: Sequence[Meld], waits: Sequence[TileStep]
    ) -> tuple[float, float]:
        """With a wait face up, the fourth tile of any three alike wins too."""
        shown = [wait.kind for wait in waits if self._flowers.get(wait.kind)]
        if not shown:
            return 0.0, 0.0
        position, forecast = self.position, self.position.forecast
        flower = max(shown, key=self._flowers.__getitem__)
        pungs = (meld.tiles[0] for meld in melds if meld.kind == "pung")
        rate = sum(position.unseen[kind] * forecast.drawn[kind] for kind in pungs)
        for kind in self._may_become_kongs:
            rest = hand + PLACE[flower] - 3 * PLACE[kind]
            if count_in(hand, kind) == 3 and not steps_from(rest, 3 - len(melds))[0]:
                rate += position.live(kind, 3) * (forecast.drawn[kind] + position.thrown(kind, 1))
        return rate * self._flowers[flower], rate

    def plans(self, holding: Holding) -> Iterator[tuple[Plan, float]]:
        """A kong in hand can be kept back until a face-up tile is all that the hand lacks."""
        counts = holding.concealed.counts
        kongs = [(kind, 3 - len(holding.melds)) for kind in self._may_become_kongs if counts[kind] == COPIES]
        pungs = (meld.tiles[0] for meld in holding.melds if meld.kind == "pung")
        kongs += [(kind, 4 - len(holding.melds)) for kind in pungs if counts[kind]]
        for kind, sets in kongs:
            rest = pack(holding.concealed) - counts[kind] * PLACE[kind]
            for flower, worth in self._flowers.items():
                missing, steps = steps_from(rest + PLACE[flower], sets)
                if missing <= _FARTHEST:
                    yield _KONG_FLOWER, worth * self._chance_of(missing, steps)

    def _chance_of(self, missing: int, steps: Sequence[TileStep]) -> float:
        position, forecast = self.position, self.position.forecast
        rate = 0.0
        for kind, _, by_pung, by_chow in steps:
            claimed = position.thrown(kind, missing, before=not by_pung) if by_pung or by_chow else 0.0
            rate += position.unseen[kind] * (forecast.drawn[kind] + claimed * (missing > 1))
        rates = (
            [rate] if missing == 1 else [_LAST_STEP, *(rate * n / (missing - 1) for n in range(1, missing))]
        )
        return position.scale[missing] * prod(each / (each + position.pushing_hazard) for each in rates)


def rank(rules: Rules, view: View) -> MoveRanking:
    position = ExpertPosition(rules, view, weights_for(rules.id, "standard"))
    return Evaluator(JiangchuanStrategy(position)).ranking()
