"""One seat's position at a decision: the chances and the payoffs by which all its moves are weighed.

Worths are expected points *above giving up*, that is, above never winning and never giving the winning tile.
"""

from operator import mul

from paiyou.advice.expert.parts.forecast import Forecast, Weights
from paiyou.advice.expert.parts.pace import TurnPace
from paiyou.advice.expert.parts.payoffs import KongPoints, kong_points, payoffs_of
from paiyou.advice.visible import Holding, melds_of, open_feats, unseen_counts
from paiyou.engine.ruleset import Rules
from paiyou.engine.views import View
from paiyou.tiles.kinds import KINDS, Tile

_TYPICAL_WAIT = 4.5
# From the forecast for the next turns (0) to that for later ones (1): how far each step of a hand carries
# it, how much of a step has passed on average, and how far beyond the forecasts one may go.
_LATER_A_STEP, _HALFWAY, _LATEST = 0.55, 0.55, 1.4
# That an undeclared seat will have declared by the time of one's next few discards.
_SOON_DECLARED = 0.2
# The share of the average risk that one really runs, being free to fold.
_PUSHING = 0.5


class ExpertPosition:
    def __init__(self, rules: Rules, view: View, weights: Weights) -> None:
        assert view.seat is not None
        self.rules, self.view, self.seat = rules, view, view.seat
        self.melds = [melds_of(view, seat) for seat in range(len(view.seats))]
        self.holding = Holding(rules.held(view), tuple(self.melds[self.seat]))
        self._missing = self.holding.concealed.missing()
        self.declared = view.seats[self.seat].declared_at is not None
        self.unseen = unseen_counts(view)
        self.feats = open_feats(rules, view, self.seat)
        self.payoffs = payoffs_of(rules, self.seat == view.dealer)
        self.forecast = Forecast(rules, view, self.unseen, weights)
        self.turns_left = view.draws_left / len(view.seats)
        pace = TurnPace(self.forecast.ending, self.turns_left, self._missing)
        self.lasting, self.hazard, self.scale = pace.lasting, pace.hazard, pace.scale
        self._settle_accounts()
        self._price_wins()
        self._price_discards(pace.scale[max(self._missing, 1)])

    def live(self, kind: Tile, held: int) -> int:
        """The unseen copies of a kind, once the seat has come to hold so many."""
        return max(self.unseen[kind] - max(held - self.holding.concealed.counts[kind], 0), 0)

    def thrown(self, kind: Tile, missing: int, *, before: bool = False) -> float:
        """The chance a turn that an unseen copy is discarded, once the hand lacks so many tiles.

        With `before`, by the seat's 上家 alone.
        """
        soon, later = (self.forecast.thrown_before if before else self.forecast.thrown)[kind]
        far = min(max(_LATER_A_STEP * (self._missing - missing + _HALFWAY), 0), _LATEST)
        return float(soon * (later / soon) ** far)

    def win_gain(self, kind: Tile, factor: float = 1.0) -> float:
        """What one unseen copy of a wait brings in a turn."""
        return self._win_points[kind] * factor + self.win_rate[kind] * self.win_bonus

    def lone_wait(self, kind: Tile, copies: float, factor: float = 1.0) -> float:
        return copies * self.win_gain(kind, factor) / (copies * self.win_rate[kind] + self.hazard)

    def kong_income(self, points: KongPoints) -> float:
        own_chance = 0.3 * self.someone_wins
        return own_chance * points.won + (1 - own_chance) * self.someone_wins * points.lost

    def after_risk(self, tile: Tile, worth: float) -> float:
        """The worth of a hand that must first put this tile face up."""
        chance = self.danger[tile]
        return (1 - chance) * worth - chance * self.giving[tile] - self._feeding[tile]

    def _settle_accounts(self) -> None:
        self.someone_wins = 1 - self.lasting[-1]
        self.kongs = KongPoints(0, 0, 0)
        if any(meld.is_kong for melds in self.melds for meld in melds):
            self.kongs = kong_points(self.rules, self.melds, self.seat, self.declared)
        self.giving_up = self.someone_wins * (self.kongs.lost - self.payoffs.standing_by)
        """The points to expect with no hope of winning."""
        self.win_bonus = self.kongs.won - self.giving_up
        """What a win is worth beyond its own points."""

    def _price_wins(self) -> None:
        forecast, payoffs = self.forecast, self.payoffs
        given = [self.thrown(kind, 1) for kind in KINDS]
        ways = list(zip(forecast.drawn, payoffs.by_draw, given, payoffs.by_discard, strict=True))
        self.win_rate = [drawn * bool(own) + thrown * bool(given) for drawn, own, thrown, given in ways]
        self._win_points = [drawn * own + thrown * given for drawn, own, thrown, given in ways]
        self.ready_worth = [self.lone_wait(kind, _TYPICAL_WAIT) for kind in KINDS]
        """By kind, the worth of being ready with a typical number of such tiles to win on."""
        self.typical_ready = max(sum(self.ready_worth) / len(self.ready_worth), 1e-6)

    def _price_discards(self, scale: float) -> None:
        forecast, payoffs = self.forecast, self.payoffs
        costs = payoffs.giving[self.declared]
        self.danger = [chance * bool(cost) for chance, cost in zip(forecast.gives_win, costs, strict=True)]
        self.giving = [cost - self.kongs.gave + self.giving_up for cost in costs]
        self._feeding = [
            chance * cost * self.someone_wins
            for chance, cost in zip(forecast.gives_kong, payoffs.feeding[self.declared], strict=True)
        ]
        risks = [
            (now + _SOON_DECLARED * later) * bool(cost)
            for now, later, cost in zip(self.danger, forecast.gives_win_later, costs, strict=True)
        ]
        # The hazard already allows for discards of average risk.
        mean_risk = sum(map(mul, risks, self.unseen)) / max(sum(self.unseen), 1)
        self.survival = [max(1 - risk, 0) / max(1 - mean_risk, 0.5) for risk in risks]
        """By kind, the share of a hand's worth that is left after discarding it a few turns from now."""
        costs_later = [risk * max(giving, 0) for risk, giving in zip(risks, self.giving, strict=True)]
        self.discard_cost = [discard_cost / max(scale, 1) for discard_cost in costs_later]
        """By kind, the cost of discarding it a few turns from now, before `scale`."""
        mean_cost = sum(map(mul, self.discard_cost, self.unseen)) / max(sum(self.unseen), 1)
        self.pushing_hazard = self.hazard + _PUSHING * mean_cost / self.typical_ready
        """With the risk of the discards that one must make while not yet ready, or not declared."""
