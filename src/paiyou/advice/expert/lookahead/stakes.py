"""What the look-ahead asks of a game: what wins pay, what delay and discards cost, and what to aim at."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import ClassVar, NamedTuple

import numpy as np

from paiyou.advice.expert.lookahead.batch import (
    Aim,
    Flags,
    HandBatch,
    Route,
    lacking_for_pairs,
    lacking_for_sets,
)
from paiyou.advice.expert.lookahead.timeline import NOW, Timeline, still_to_come
from paiyou.advice.expert.parts.features import MOST_TURNS, Numbers
from paiyou.advice.expert.parts.forecast import Forecast, Weights
from paiyou.advice.expert.parts.payoffs import KongPoints, kong_points
from paiyou.advice.facts import Fact, Plan
from paiyou.advice.standing import HandStanding
from paiyou.advice.visible import Holding, is_fixed, melds_of, opponents_of, own_holding, unseen_counts
from paiyou.engine.melds import Meld
from paiyou.engine.ruleset import Rules
from paiyou.engine.views import View
from paiyou.tiles.kinds import KINDS, Tile

_FAR_FOR_PAIRS = 3
_AVOIDABLE, _AVOIDABLE_FAR = {1: 0.9, 2: 0.6}, 0.2


class WinPrices(NamedTuple):
    """A win's points in all, or 0 where there is no such win."""

    by_draw: Numbers
    by_discard: Numbers


class WinChances(NamedTuple):
    """By hand, of ready hands."""

    rate: Numbers
    """The chance of a win in one turn."""
    points: Numbers
    """The points to expect from that turn."""
    best: Numbers
    """The highest price by discard among its waits."""


class Stakes(ABC):
    """One seat's position at a decision. Lists are by kind, and worths as in `timeline`."""

    spare_draw: ClassVar[float] = 0.7
    """How much of a turn's chances a draw alone gives. The rest come from others' discards."""

    winners_stay = False
    """Whether a winner goes on waiting with the same hand."""
    timeline: Timeline
    giving_up: float
    """The points to expect with no hope of winning."""
    tolls: Numbers | float = 0.0
    """By turn, the risk of the discards that a hand must make on its way."""
    mean_turns: float
    """How long the seat may expect to go on playing."""
    kongs_paid: float
    """The chance that a kong which is paid only after a win will be paid."""

    def __init__(self, rules: Rules, view: View, weights: Weights) -> None:
        assert view.seat is not None
        self.rules, self.view, self.seat = rules, view, view.seat
        self.holding, self.unseen = own_holding(rules, view), unseen_counts(view)
        self.opponents = opponents_of(view, self.seat)
        self.is_fixed = is_fixed(view.seats[self.seat])
        self.forecast = Forecast(rules, view, self.unseen, weights)
        self.danger = self.forecast.gives_win
        self.by_kind = np.zeros((5, len(KINDS) + 1))
        """For `Columns`: the unseen copies, those held, and the forecast's `drawn` and two of `thrown`."""
        self.by_kind[:3, :-1] = self.unseen, self.holding.concealed.counts, self.forecast.drawn
        self.by_kind[3:, :-1] = np.transpose(self.forecast.thrown)
        self.avoidable = _AVOIDABLE.get(max(self.holding.concealed.missing(), 1), _AVOIDABLE_FAR)
        """The share of a discard's risk that is saved by keeping the tile, which may have to go later."""

    @abstractmethod
    def routes(self, holding: Holding) -> Iterable[Route]:
        """Those worth weighing with these melds. The first is the ordinary one."""

    @abstractmethod
    def prices(self, hands: HandBatch, melds: Sequence[Meld], waits: Flags) -> WinPrices:
        """By ready hand and column."""

    @abstractmethod
    def typical_prices(self, hands: HandBatch, melds: Sequence[Meld], route: Route) -> WinPrices:
        """By hand, for those that are not yet ready."""

    @abstractmethod
    def ready_worths(self, chances: WinChances) -> Numbers: ...

    @abstractmethod
    def win_worth(self, points: int) -> float:
        """Of a win now, which pays so much."""

    @abstractmethod
    def after_risk(self, tile: Tile, worth: float) -> float:
        """The worth of a hand that must first put this tile face up."""

    @abstractmethod
    def kong_worths(self, kind: Tile) -> tuple[float, float]:
        """What an exposed and a concealed kong would add, if it came."""

    def caution(self, tile: Tile) -> Fact | None:
        """What belongs with any advice to put this tile face up."""
        return None

    def remarks(self, after: HandStanding, plan: Plan | None) -> Iterable[Fact]:
        """What only this game has to say of the hand that a move leaves."""
        return ()


class RaceStakes(Stakes, ABC):
    """For a game whose first win ends the hand, and pays for the kongs."""

    def __init__(self, rules: Rules, view: View, weights: Weights, standing_by: float) -> None:
        """`standing_by` is what another's win costs, kongs apart."""
        super().__init__(rules, view, weights)
        seats = len(view.seats)
        self.timeline = Timeline(view.draws_left, np.full(MOST_TURNS, float(seats)))
        ending = self.timeline.per_turn(np.array(self.forecast.ending))
        self.lasting: Numbers = (1 - ending).cumprod()
        """By turn, that nobody else has won by the seat's own draw."""
        melds = [melds_of(view, seat) for seat in range(seats)]
        self.kongs = KongPoints(0, 0, 0)
        if any(meld.is_kong for each in melds for meld in each):
            self.kongs = kong_points(rules, melds, self.seat, self.is_fixed)
        losses = self.lasting / (1 - ending) * ending * (standing_by - self.kongs.lost)
        self.giving_up = -float(losses.sum())
        self._bonus = self.lasting * self.kongs.won + still_to_come(losses)
        self.mean_turns = float(self.lasting[NOW:-1].sum())
        self.kongs_paid = 1 - 0.5 * float(self.lasting[-1])

    def routes(self, holding: Holding) -> Iterable[Route]:
        kinds, held = self.rules.setup.kinds, self.holding.concealed
        for_sets, for_pairs = lacking_for_sets(held, kinds), lacking_for_pairs(held)
        sets = Route(Aim.SETS, kinds, for_sets)
        if not self.rules.setup.seven_pairs or holding.melds or for_pairs > min(for_sets + 1, _FAR_FOR_PAIRS):
            return [sets]
        either = Route(Aim.SETS | Aim.PAIRS, kinds, held.missing())
        # The shortest way may be the narrower one.
        return [either, sets] if for_sets == for_pairs + 1 else [either]

    def ready_worths(self, chances: WinChances) -> Numbers:
        gains = chances.points[:, None] * self.lasting + chances.rate[:, None] * self._bonus
        gains[:, -1] = 0
        return self.timeline.awaiting(gains, chances.rate)

    def win_worth(self, points: int) -> float:
        return points + self.kongs.won - self.giving_up
