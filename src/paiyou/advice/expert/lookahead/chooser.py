"""Weighs each legal move in expected points, by the routes that it leaves open."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from paiyou.advice.expert.lookahead.route_search import RouteSearch
from paiyou.advice.expert.lookahead.stakes import Stakes
from paiyou.advice.expert.lookahead.timeline import NOW
from paiyou.advice.expert.parts.features import Numbers
from paiyou.advice.expert.parts.kong_hopes import KongHopes
from paiyou.advice.facts import Plan
from paiyou.advice.ranking import Choice, MoveRanking, with_wildcards_last
from paiyou.advice.visible import Holding, kong_income
from paiyou.engine.moves import PASS, PUNG, WIN, Move, split_move
from paiyou.engine.scoring import Score
from paiyou.tiles.kinds import BY_NAME, KINDS, SUIT, Tile, is_honour

# A second route adds something, but far less than its own worth, since one must soon choose.
_BLEND = 5
# Among plans, a route is searched only if its estimate reaches this share of the best.
_CONTENDING = 0.7
# A ready hand takes any win that comes, so it is this likely never to get as far as a richer one.
_WON_MEANWHILE = 0.4
# The ordinary route finds a plan's win too if it is near, so a plan is named at this share of its worth.
_PLAN_NAMED = 0.8
# Of two tiles that the search cannot tell apart, the one with more unseen neighbours is kept.
_A_NEIGHBOUR = 0.0004
_NEIGHBOURS = [
    [near for near in KINDS if SUIT[near] == SUIT[kind] and abs(near - kind) <= (0 if is_honour(kind) else 2)]
    for kind in KINDS
]


class _Prospect(NamedTuple):
    """Of a hand between its turns."""

    worth: float
    with_draw: float
    declared: float
    plan: Plan | None


def blended(by_route: Numbers) -> Numbers:
    worths: Numbers = (np.maximum(by_route, 0) ** _BLEND).sum(axis=0) ** (1 / _BLEND)
    return worths


class MoveChooser:
    def __init__(self, stakes: Stakes) -> None:
        self._stakes, self._view, self._holding = stakes, stakes.view, stakes.holding
        self._own_turn: dict[Tile, _Prospect] = {}
        forecast = stakes.forecast
        self._kong_hopes = KongHopes(
            stakes.unseen,
            forecast.drawn,
            lambda kind: forecast.thrown[kind][1],
            cache(stakes.kong_worths),
            stakes.mean_turns,
            late_kongs_pay=False,
        )

    def ranking(self) -> MoveRanking:
        stakes, view = self._stakes, self._view
        choices = with_wildcards_last({move: self._weigh(move) for move in view.legal}, self._holding)
        if WIN in choices:
            most = max(each.points for each in choices.values())
            choices[WIN] = choices[WIN]._replace(points=most, wins=True)
        best_first = sorted(choices.values(), key=lambda each: (not each.wins, -each.points))
        return MoveRanking(
            [each._replace(points=each.points + stakes.giving_up) for each in best_first],
            stakes.danger,
            stakes.rules.worth_declaring,
            stakes.caution,
            stakes.remarks,
        )

    def _weigh(self, move: Move) -> Choice:
        stakes, holding, offer = self._stakes, self._holding, self._view.offer
        verb, tile = split_move(move)
        tile = BY_NAME[offer.tile] if offer else tile
        if verb == WIN:
            return Choice(move, self._win())
        if verb in ("discard", "ready"):
            if not self._own_turn:
                discards = [split_move(each)[1] for each in self._view.legal if each.startswith("discard")]
                self._own_turn = self._after_discards(holding, discards)
            after = self._own_turn[tile]
            worth = after.declared if verb == "ready" else stakes.after_risk(tile, after.worth)
            return Choice(move, worth, plan=after.plan)
        if verb == PUNG:
            return self._pung(holding.claiming(move, tile))
        if verb == "kong":
            return self._kong(move, holding.konging(tile, claimed=bool(offer)))
        if verb == PASS and offer:
            return self._pass(offer.seat)
        return Choice(move, -stakes.giving_up if verb == PASS else 0.0)

    def _win(self) -> float:
        stakes, drawn = self._stakes, self._view.drawn
        score = stakes.rules.price_now(self._view)
        assert isinstance(score, Score)
        worth = stakes.win_worth(sum(each.points for each in score.payments))
        if not stakes.winners_stay:
            return worth
        rest = (
            self._holding
            if self._view.offer
            else self._holding.without(BY_NAME[drawn or self._view.tiles[-1]])
        )
        return worth + self._prospects(rest, [rest])[0].declared

    def _pass(self, giver: int) -> Choice:
        """A pass keeps the next draw, which is the nearer the later the giver sits."""
        stakes = self._stakes
        in_turn = sorted(stakes.opponents, key=lambda other: other < stakes.seat)
        nearness = (in_turn.index(giver) + 1) / len(in_turn)
        (now,) = self._prospects(self._holding, [self._holding])
        return Choice(PASS, now.worth + nearness * (now.with_draw - now.worth), plan=now.plan)

    def _pung(self, grown: Holding) -> Choice:
        held = grown.concealed
        discards = [tile for tile in held if tile in held.void] or [t for t in held if t not in held.wild]
        choices = [
            Choice(PUNG, self._declaring_or_not(tile, after), plan=after.plan, discard=tile)
            for tile, after in self._after_discards(grown, list(dict.fromkeys(discards or held))).items()
        ]
        return max(choices, key=lambda each: each.points)

    def _declaring_or_not(self, tile: Tile, after: _Prospect) -> float:
        worth = self._stakes.after_risk(tile, after.worth)
        return max(worth, after.declared) if self._stakes.rules.declares and after.declared else worth

    def _kong(self, move: Move, konged: Holding) -> Choice:
        stakes, kong = self._stakes, konged.melds[-1]
        (after,) = self._prospects(konged, [konged])
        later, at_once = kong_income(stakes.rules, self._view, konged)
        worth = after.with_draw + later * stakes.kongs_paid + at_once
        if kong.kind == "added_kong" and stakes.danger[kong.tiles[0]]:
            worth = stakes.after_risk(kong.tiles[0], worth)
        return Choice(move, worth, plan=after.plan, kong_points=later, kong_points_now=at_once)

    def _after_discards(self, holding: Holding, discards: Sequence[Tile]) -> dict[Tile, _Prospect]:
        unseen, found = self._stakes.unseen, {}
        prospects = self._prospects(holding, [holding.without(tile) for tile in discards])
        for tile, after in zip(discards, prospects, strict=True):
            neighbours = sum(unseen[near] for near in _NEIGHBOURS[tile])
            found[tile] = after._replace(worth=after.worth * (1 - _A_NEIGHBOUR * neighbours))
        return found

    def _prospects(self, holding: Holding, rests: Sequence[Holding]) -> list[_Prospect]:
        stakes, hands = self._stakes, [rest.concealed for rest in rests]
        routes = list(stakes.routes(holding))[: 1 if stakes.is_fixed else None]
        searches = [RouteSearch(stakes, route, holding.melds, hands) for route in routes]
        only_discards = all(move.startswith("discard") for move in self._view.legal)
        alone = only_discards and (len(routes) == 1 or bool(holding.concealed.voids))
        bests = [search.estimates.max() for search in searches]
        least = _CONTENDING * max(bests) if any(route.plan for route in routes) else 0
        found = [
            search.worths(alone=alone, contends=best >= least)
            for search, best in zip(searches, bests, strict=True)
        ]
        free = np.array([each.free[:, : NOW + 1] for each in found])
        is_ready = found[0].fixed[:, NOW] > 0
        free[1:, is_ready] -= _WON_MEANWHILE * np.maximum(free[1:] - free[0], 0)[:, is_ready]
        worths, leads = blended(free).tolist(), free[:, :, NOW].copy()
        leads[0, ~is_ready] *= _PLAN_NAMED
        leading = leads.argmax(axis=0)
        declared, prospects = found[0].fixed[:, NOW].tolist(), []
        for rest, (sooner, worth), fixed, route in zip(rests, worths, declared, leading, strict=True):
            hopes, drawing = self._kong_hopes.of(rest), worth + stakes.spare_draw * (sooner - worth)
            prospects.append(
                _Prospect(worth + hopes, drawing + hopes, fixed and fixed + hopes, routes[route].plan)
            )
        return prospects
