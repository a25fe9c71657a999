"""The search: what a hand is worth on its way to the standard shape.

Each step is a race. Useful tiles come at some rate a turn, and the hand ends at some hazard, so a step
is made with chance rate / (rate + hazard). A hand's worth is that, times the worth of where the step leads.
"""

from collections.abc import Iterable, Sequence

from paiyou.advice.expert.parts.pace import FARTHEST
from paiyou.advice.expert.parts.payoffs import Shape
from paiyou.advice.expert.parts.strategy import Strategy
from paiyou.engine.melds import Meld
from paiyou.tiles.kinds import HONOURS, KINDS, SUIT, Tile
from paiyou.tiles.steps import (
    PLACE,
    SUIT_MASK,
    Packed,
    TileStep,
    count_in,
    is_triplets_and_pair,
    pack,
    spares_of,
    steps_from,
)

_SETS = 4
# What a free draw adds to a hand that is ready, but cannot win before it declares.
_UNDECLARED_DRAW = 0.1
# Up to so many tiles from a win, draws that make the next step so much likelier are searched too.
_WIDENED, _WIDER = 2, 1.15
# Deep in the search, a poor wait is taken to become one worth so many typical ones, at this rate a turn.
_MENDED, _MENDING = 1.3, 0.06
_STRAIGHTS = [range(one, one + 9) for one in (0, 9, 18)]


class _Rates(dict[TileStep, float]):
    """The chance a turn of getting a useful tile, by draw or by claim."""

    def __init__(self, strategy: Strategy, missing: int) -> None:
        self._strategy, self._missing = strategy, missing

    def __missing__(self, step: TileStep) -> float:
        position, kind = self._strategy.position, step.kind
        forecast, claimed = position.forecast, 0.0
        if step.by_pung:
            claimed = position.thrown(kind, self._missing)
        elif step.by_chow and position.rules.chows:
            claimed = position.thrown(kind, self._missing, before=True)
        self[step] = rate = position.live(kind, step.held) * (forecast.drawn[kind] + claimed)
        return rate


class Search:
    """The worths of the concealed tiles that could go with one row of melds."""

    def __init__(self, strategy: Strategy, melds: Sequence[Meld], horizon: int) -> None:
        """A hand that lacks `horizon` tiles is not searched further, unless it is ready."""
        self._strategy, self._position, self._melds, self._horizon = (
            strategy,
            strategy.position,
            melds,
            horizon,
        )
        self.sets = _SETS - len(melds)
        self._rates = [_Rates(strategy, missing) for missing in range(FARTHEST)]
        self._melded = pack(meld.tiles[0] for meld in melds)
        self._patterned = max(self._position.payoffs.factors.values()) > 1
        self._chowless = all(meld.kind != "chow" for meld in melds)
        self._worths: dict[Packed, float] = {}
        self._plain_waits: dict[tuple[TileStep, ...], tuple[float, float]] = {}

    def worth(self, hand: Packed) -> float:
        """Of a hand between its turns."""
        worth = self._worths.get(hand)
        if worth is None:
            missing, steps = steps_from(hand, self.sets)
            if missing == 1:
                worth = self._ready(hand, steps)
            elif missing <= self._horizon:
                worth = self.estimate(missing, steps)
            else:
                worth = _optimal_stopping(
                    self._advances(hand, missing, steps), 0, 0, self._position.pushing_hazard
                )
            self._worths[hand] = worth
        return worth

    def rough_worth(self, hand: Packed) -> float:
        missing, steps = steps_from(hand, self.sets)
        return self._ready(hand, steps) if missing == 1 else self.estimate(missing, steps)

    def full_worth(self, hand: Packed) -> float:
        """Like `worth`, but also counting draws that make the hand better without making it nearer."""
        position = self._position
        missing, steps = steps_from(hand, self.sets)
        if missing > 1:
            if missing > _WIDENED or missing <= self._horizon:
                return self.worth(hand)
            chances = self._advances(hand, missing, steps) + self._widenings(hand, missing, steps)
            return _optimal_stopping(chances, 0, 0, position.pushing_hazard)
        better = self._better_waits(hand)
        if not position.payoffs.must_declare:
            return _optimal_stopping(better, *self._winnings(hand, steps), position.hazard)
        hazard = position.pushing_hazard
        a_turn_late = _optimal_stopping([*better, (self.declared_worth(hand), 1.0)], 0, 0, hazard)
        return max(_optimal_stopping(better, 0, 0, hazard), a_turn_late)

    def declared_worth(self, hand: Packed) -> float:
        """Of a hand that can no longer change."""
        missing, steps = steps_from(hand, self.sets)
        gain, rate = self._winnings(hand, steps) if missing == 1 else (0, 0)
        return gain / (rate + self._position.hazard)

    def with_free_draw(self, hand: Packed, worth: float) -> float:
        """The worth in points of a hand, if it could first draw a tile with no turn passing."""
        position, drawn = self._position, self._position.forecast.drawn
        missing, steps = steps_from(hand, self.sets)
        chances = [(kind, position.live(kind, held) * drawn[kind]) for kind, held, _, _ in steps]
        if missing == 1:
            if position.payoffs.must_declare and not position.declared:
                return worth * (1 + _UNDECLARED_DRAW)
            points = position.payoffs.by_draw
            wins = ((chance, points[kind] + position.win_bonus) for kind, chance in chances if points[kind])
            return worth + sum(chance * max(won - worth, 0) for chance, won in wins)
        rate = sum(map(self._rates[missing].__getitem__, steps))
        if not rate or not position.scale[missing]:
            return worth
        nearer = (1 + position.pushing_hazard / rate) * position.scale[missing - 1] / position.scale[missing]
        return worth * (1 + sum(chance for _, chance in chances) * max(nearer - 1, 0))

    def estimate(self, missing: int, steps: Iterable[TileStep]) -> float:
        """With no search: each later step is taken to be narrower, and the wait to be typical."""
        position, rates, ready_worth = self._position, self._rates[missing], self._position.ready_worth
        rate = promised = 0.0
        for step in steps:
            chance = rates[step]
            rate += chance
            promised += chance * ready_worth[step[0]]
        if not rate:
            return 0.0
        worth = (promised / rate + position.typical_ready) / 2
        for later in range(2, missing + 1):
            narrower = rate * (later - 1) / (missing - 1)
            worth *= narrower / (narrower + position.pushing_hazard)
        return worth

    def _advances(self, hand: Packed, missing: int, steps: Iterable[TileStep]) -> list[tuple[float, float]]:
        rates = self._rates[missing]
        return [
            (self._after_best_discard(hand + PLACE[step[0]], missing - 1), rate)
            for step in steps
            if (rate := rates[step])
        ]

    def _after_best_discard(self, hand: Packed, missing: int) -> float:
        best = self._worths.get(hand)
        if best is None:
            best, discard_cost, survival = 0.0, self._position.discard_cost, self._position.survival
            face_down = missing == 1 and self._position.payoffs.must_declare
            for spare in spares_of(hand, self.sets):
                worth = self.worth(hand - PLACE[spare])
                if not face_down:
                    worth = max(worth * survival[spare] - discard_cost[spare], worth / 2)
                if worth > best:
                    best = worth
            self._worths[hand] = best
        return best

    def _widenings(self, hand: Packed, missing: int, steps: Sequence[TileStep]) -> list[tuple[float, float]]:
        position, rate_of = self._position, self._rates[missing].__getitem__
        useful, wider = {step.kind for step in steps}, _WIDER * sum(map(rate_of, steps))
        chances = []
        for kind in KINDS:
            if kind in useful or not position.unseen[kind]:
                continue
            grown, best = hand + PLACE[kind], 0.0
            for spare in spares_of(grown, self.sets):
                changed = grown - PLACE[spare]
                if spare != kind and sum(map(rate_of, steps_from(changed, self.sets)[1])) > wider:
                    best = max(
                        best, self.worth(changed) * position.survival[spare] - position.discard_cost[spare]
                    )
            if best:
                chances.append((best, position.unseen[kind] * position.forecast.drawn[kind]))
        return chances

    def _better_waits(self, hand: Packed) -> list[tuple[float, float]]:
        position, chances = self._position, []
        for kind in KINDS:
            if not position.unseen[kind]:
                continue
            grown = hand + PLACE[kind]
            spares = spares_of(grown, self.sets)
            if not spares and not position.payoffs.must_declare:
                continue
            # A complete shape that cannot be claimed as a win has nothing spare, but must lose a tile.
            spares = spares or tuple(each for each in KINDS if count_in(grown, each))
            best = max((self.worth(grown - PLACE[spare]) for spare in spares if spare != kind), default=0)
            chances.append((best, position.unseen[kind] * position.forecast.drawn[kind]))
        return chances

    def _ready(self, hand: Packed, waits: tuple[TileStep, ...]) -> float:
        position = self._position
        gain, rate = self._winnings(hand, waits)
        as_it_is = gain / (rate + position.hazard)
        if position.payoffs.must_declare:
            gain = rate = 0.0
        mended = (gain + _MENDING * _MENDED * position.typical_ready) / (
            rate + _MENDING + position.pushing_hazard
        )
        return max(as_it_is, mended)

    def _winnings(self, hand: Packed, waits: tuple[TileStep, ...]) -> tuple[float, float]:
        """The points that a ready hand expects in a turn, and its chance of winning in it."""
        position = self._position
        plain = self._plain_waits.get(waits)
        if plain is None:
            gain = rate = 0.0
            for kind, held, _, _ in waits if self._strategy.may_win_on([wait.kind for wait in waits]) else ():
                live = position.live(kind, held)
                gain += live * position.win_gain(kind)
                rate += live * position.win_rate[kind]
            self._plain_waits[waits] = plain = gain, rate
        gain, rate = plain
        if self._patterned and rate:
            for kind, held, _, _ in waits:
                if shape := self._shape(hand + PLACE[kind], kind, held):
                    more = position.win_gain(kind, position.payoffs.factors[shape]) - position.win_gain(kind)
                    gain += position.live(kind, held) * more
        more_gain, more_rate = self._strategy.other_winnings(hand, self._melds, waits)
        return gain + more_gain, rate + more_rate

    def _shape(self, complete: Packed, last: Tile, held: int) -> int:
        suit, shape = SUIT[last], 0
        if suit != HONOURS and not (complete | self._melded) & ~SUIT_MASK[suit]:
            shape = Shape.PURE.value
        if held and self._chowless and is_triplets_and_pair(complete):
            return shape | Shape.PUNGS.value
        if self._position.payoffs.factors[Shape.STRAIGHT] > 1 and self._has_straight(complete):
            return shape | Shape.STRAIGHT.value
        return shape

    def _has_straight(self, complete: Packed) -> bool:
        return self.sets >= 3 and any(
            all(count_in(complete, kind) for kind in run)
            and not steps_from(complete - pack(run), self.sets - 3)[0]
            for run in _STRAIGHTS
        )


def _optimal_stopping(chances: list[tuple[float, float]], gain: float, rate: float, hazard: float) -> float:
    """The worth of waiting for chances, each a (worth, rate), when one takes only those that beat waiting."""
    rate += hazard
    for worth, chance in sorted(chances, reverse=True):
        if worth * rate <= gain:
            break
        gain += worth * chance
        rate += chance
    return gain / rate
