"""The plain tier: ranks the moves of any game from shapes and prices, and reads nothing of the other hands.

A step that comes at some rate a turn is made before the hand ends with chance rate / (rate + hazard).
A hand's worth is that chance for each step to a win, times the win's points.
"""

from functools import cached_property
from math import prod
from statistics import fmean

from paiyou.advice.ranking import Choice, MoveRanking, with_wildcards_last
from paiyou.advice.specimens import self_draw_points
from paiyou.advice.standing import HandStanding, Standings
from paiyou.advice.visible import Holding, kong_income, opponents_of, own_holding
from paiyou.engine.moves import PASS, PUNG, WIN, Move, split_move
from paiyou.engine.ruleset import Rules
from paiyou.engine.scoring import Score, Way
from paiyou.engine.views import View
from paiyou.tiles.kinds import BY_NAME, NAME, Tile

# The chance a turn that a given opponent wins, and that a typical wait comes.
_OPPONENT_WINS, _TYPICAL_WAIT = 0.035, 0.17
# An opponent discards a given tile less often than one draws it.
_DISCARDED = 0.7
# The chance a turn of a draw that mends a wait which cannot win.
_MENDING = 0.12
# The share of its worth that a hand keeps if it steps back, or could declare and doesn't.
_DELAYED = 0.75
# A hand gains so much by the draw that a pass keeps, or by the extra one that a kong brings.
_WITH_A_DRAW, _WITH_KONG_TILE = 1.08, 1.16
_SOMEONE_WINS = 0.8


class PlainEvaluator:
    def __init__(self, rules: Rules, view: View) -> None:
        assert view.seat is not None
        self._rules, self._view, self._seat = rules, view, view.seat
        self._holding, self._standings = own_holding(rules, view), Standings(rules, view)
        self._opponents = len(opponents_of(view, view.seat))
        self._per_copy = 1 / max(sum(self._standings.unseen), 1)
        self._hazard = _OPPONENT_WINS * self._opponents + (self._opponents + 1) / (view.draws_left + 1)
        self._typical_win = fmean(self_draw_points(rules))
        self._typical_ready = _DISCARDED * self._typical_win * self._chance(_TYPICAL_WAIT)

    def ranking(self) -> MoveRanking:
        choices = with_wildcards_last({move: self._weigh(move) for move in self._view.legal}, self._holding)
        first = self._rules.winning_move(self._view) or self._rules.fallback(self._view)
        if first in choices:
            most = max(each.points for each in choices.values())
            wins = first == self._rules.winning_move(self._view)
            choices[first] = choices[first]._replace(points=most, wins=wins)
        best_first = sorted(choices.values(), key=lambda each: (each.move != first, -each.points))
        return MoveRanking(best_first)

    def _weigh(self, move: Move) -> Choice:
        (verb, tile), offer, holding = split_move(move), self._view.offer, self._holding
        tile = BY_NAME[offer.tile] if offer else tile
        if verb == WIN:
            return self._win(move, self._rules.price_now(self._view))
        if verb == "discard":
            return Choice(move, self._after_discard(tile))
        if verb == "ready":
            return Choice(move, self._worth(self._standings.of(holding.without(tile))))
        if verb == "kong":
            return self._kong(move, holding.konging(tile, claimed=bool(offer)))
        if verb == "take" and holding.concealed.completed_by(tile):
            return self._win(move, self._rules.price(self._view, tile, Way(kongs=self._view.kongs_in_a_row)))
        if verb in (PUNG, "chow", "take"):
            return self._gain(move, holding.plus(tile) if verb == "take" else holding.claiming(move, tile))
        if verb == PASS and offer:
            return Choice(move, _WITH_A_DRAW * self._worth(self._standings.of(holding)))
        return Choice(move, 0.0)

    def _after_discard(self, tile: Tile) -> float:
        after = self._standings.of(self._holding.without(tile))
        worth = self._worth(after)
        if after.away >= max(self._holding.concealed.missing(), 1):
            # A step back leaves many useful tiles, which flatters it.
            return min(worth, self._nearest_worth) * _DELAYED
        if after.away or not self._rules.declares or self._view.seats[self._seat].declared_at is not None:
            return worth
        return worth * _DELAYED if f"ready {NAME[tile]}" in self._view.legal else self._mended()

    @cached_property
    def _nearest_worth(self) -> float:
        return max(map(self._worth, self._standings.after_nearest_discards(self._holding).values()))

    def _gain(self, move: Move, grown: Holding) -> Choice:
        worths = {
            tile: self._worth(after) for tile, after in self._standings.after_nearest_discards(grown).items()
        }
        discard = max(worths, key=worths.__getitem__)
        return Choice(move, worths[discard], discard=discard)

    def _kong(self, move: Move, konged: Holding) -> Choice:
        income, at_once = kong_income(self._rules, self._view, konged)
        worth = _WITH_KONG_TILE * self._worth(self._standings.of(konged)) + _SOMEONE_WINS * income + at_once
        return Choice(move, worth, kong_points=income, kong_points_now=at_once)

    def _win(self, move: Move, score: Score | str) -> Choice:
        if isinstance(score, str):
            return Choice(move, 0.0)
        return Choice(move, sum(each.points for each in score.payments), wins=True)

    def _worth(self, standing: HandStanding) -> float:
        if standing.away:
            # Each later step is narrower than the one before.
            first = standing.useful * self._per_copy
            steps = range(1, standing.away + 1)
            return self._typical_ready * prod(self._chance(first * step / standing.away) for step in steps)
        gain = rate = 0.0
        for wait in standing.live_waits:
            drawn = self._standings.unseen[wait.tile] * self._per_copy
            for price, chance in (
                (wait.by_self_draw, drawn),
                (wait.by_discard, drawn * self._opponents * _DISCARDED),
            ):
                if price:
                    gain, rate = gain + chance * price.total, rate + chance
        return gain / (rate + self._hazard) if rate else self._mended()

    def _mended(self) -> float:
        return self._typical_ready * self._chance(_MENDING)

    def _chance(self, rate: float) -> float:
        return rate / (rate + self._hazard)
