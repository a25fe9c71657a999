"""What hands are worth along one route: every useful draw or pung, each followed by the best discard."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from paiyou.advice.expert.lookahead.batch import (
    MOST_SETS,
    Flags,
    HandBatch,
    Integers,
    Route,
    columns_for,
)
from paiyou.advice.expert.lookahead.stakes import Stakes, WinChances
from paiyou.advice.expert.lookahead.timeline import NOW
from paiyou.advice.expert.parts.features import Numbers
from paiyou.engine.melds import Meld
from paiyou.tiles.concealed import Concealed
from paiyou.tiles.kinds import COPIES

# By the tiles that a hand lacks, those that it lacks where the search stops. Any farther is only estimated.
_HORIZON, _PLANS_HORIZON = {2: 1, 3: 1, 4: 3}, {2: 1, 3: 2}
# At most so many discards are searched, of those whose estimates reach this share of the best.
_MOST_SEARCHED, _CONTENDING = 4, 0.8
# A step back is flattered, since it has more draws that look useful.
_STEP_BACK = 0.88
# Up to so many tiles from a win, draws that make the next step so much likelier are searched too.
_WIDENED, _WIDER = 2, 1.15
# Deep in the search, a poor wait is taken to make up this much of what it lacks of a typical one.
_MENDED = 0.3
# Of a usual hand that lacks two tiles, the kinds that would help, and how that grows with each tile more
# and with each wildcard. Then the share of others' discards that it could pung.
_WIDTH, _A_STEP, _A_WILDCARD, _PUNGED = 4.3, 1.2, 0.6, 0.15
# For each step to be made, the weight that is left to a hand's own shape.
_OWN_SHAPE = 0.8
# How much each wildcard widens a typical wait.
_WIDER_A_WILDCARD = 1.3
# From the forecast of the next discards (0) to that of later ones (1), for each tile that a hand lacks.
_LATER_A_STEP, _LATEST = 0.4, 1.4


class HandWorths(NamedTuple):
    free: Numbers
    fixed: Numbers
    """If the hand were never to change again."""


class RouteSearch:
    def __init__(
        self, stakes: Stakes, route: Route, melds: Sequence[Meld], rests: Sequence[Concealed]
    ) -> None:
        """`rests` are the hands to weigh, such as those that one turn's discards could leave."""
        self._stakes, self._route, self._melds, self._timeline = stakes, route, melds, stakes.timeline
        lacking = max(route.lacking, 1)
        self._horizon = (_PLANS_HORIZON if route.plan else _HORIZON).get(lacking, lacking)
        self._mending: Numbers | None = None
        held = stakes.holding.concealed
        self._columns = columns = columns_for(route.aim, route.kinds, held.wild)
        self._unseen, self._held, self._drawn, soon, later = stakes.by_kind.take(columns.kinds, axis=1)
        soon, later = soon * columns.plain, later * columns.plain
        change = later / np.maximum(soon, 1e-9)
        self._punged = soon * change**_LATER_A_STEP
        self._given = soon * change ** min(_LATER_A_STEP * lacking, _LATEST)
        plain = self._unseen * columns.plain
        self._plain = float(plain.sum()), float(plain @ self._drawn), float(plain @ self._given)
        """The route's unseen plain tiles, and the chances a turn of drawing and of being given one."""
        self._hands, self._places = HandBatch.of(columns, MOST_SETS - len(melds), rests).distinct()
        self._first_look = self._rough(self._hands)

    @property
    def estimates(self) -> Numbers:
        """The worths now, with no search."""
        now: Numbers = self._first_look[self._places, NOW]
        return now

    def worths(self, *, alone: bool, contends: bool) -> HandWorths:
        """The likeliest hands are searched, if the route `contends` with the others.

        `alone` says that they are compared only with each other, so that a clear best needs no search.
        """
        hands, places = self._hands, self._places
        missing, free = np.maximum(hands.missing, 1), self._first_look.copy()
        nearest, fixed = int(missing.min()), free * (missing == 1)[:, None]
        if self._stakes.is_fixed:
            return HandWorths(fixed[places], fixed[places])
        likeliest = (-free[:, NOW]).argsort(kind="stable")
        direct, farther = likeliest[missing[likeliest] == nearest], likeliest[missing[likeliest] > nearest]
        if contends and nearest == 1:
            free[direct] = self._with_improvements(hands.rows(direct), nearest)
        elif contends and nearest > self._horizon:
            direct = direct[free[direct, NOW] >= _CONTENDING * free[direct[0], NOW]][:_MOST_SEARCHED]
            if len(direct) > 1 or not alone:
                searched = self._with_improvements(hands.rows(direct), nearest)
                free *= ((searched + 1e-9) / (free[direct] + 1e-9)).min(axis=0)
                free[direct] = searched
        best, detours = free[direct].max(axis=0), farther[missing[farther] == 2][:2]
        detours = detours[free[detours, NOW] > best[NOW]]
        free[farther] = np.minimum(free[farther], best) * _STEP_BACK
        if contends and len(detours):
            free[detours] = self._worths(hands.rows(detours), 2) * _STEP_BACK
        return HandWorths(free[places], fixed[places])

    def _rough(self, hands: HandBatch) -> Numbers:
        missing = np.maximum(hands.missing, 1)
        ready = (missing == 1).nonzero()[0]
        if len(ready) == len(hands):
            return self._ready(hands)
        worths = self._estimate(hands, missing)
        if len(ready):
            worths[ready] = self._ready(hands.rows(ready))
        return worths

    def _live(self, hands: HandBatch) -> Numbers:
        """The unseen copies, less those that the hand has drawn on its way."""
        live: Numbers = np.maximum(self._unseen - np.maximum(hands.counts - self._held, 0), 0)
        return live

    def _rates(self, hands: HandBatch, missing: int | Integers) -> Numbers:
        """The chance a turn of each tile that would bring a hand nearer."""
        ways = self._drawn * (hands.after_draws < missing) + self._punged * hands.pungs_to(missing - 1)
        rates: Numbers = self._live(hands) * ways
        return rates

    def _chances(self, hands: HandBatch) -> WinChances:
        waits = (hands.after_draws == 0) & (hands.counts < COPIES)
        by_draw, by_discard = self._stakes.prices(hands, self._melds, waits)
        live = self._live(hands)
        rate = (live * (by_draw > 0)) @ self._drawn + (live * (by_discard > 0)) @ self._given
        points = (live * by_draw) @ self._drawn + (live * by_discard) @ self._given
        return WinChances(rate, points, by_discard.max(axis=1))

    def _ready(self, hands: HandBatch) -> Numbers:
        return self._stakes.ready_worths(self._chances(hands))

    def _typical(self, hands: HandBatch) -> Numbers:
        """What the hands would be worth once ready, with a typical wait."""
        by_draw, by_discard = self._stakes.typical_prices(hands, self._melds, self._route)
        (unseen, any_drawn, any_given), columns = self._plain, self._columns
        share = np.minimum(self._route.wait / max(unseen, 1) * (1 + _WIDER_A_WILDCARD * hands.wilds), 1)
        drawn, given = share * any_drawn, share * any_given * (by_discard > 0)
        if columns.has_wild:
            drawn += self._live(hands) @ (self._drawn * columns.wild)
        return self._stakes.ready_worths(
            WinChances(drawn + given, drawn * by_draw + given * by_discard, by_discard)
        )

    def _estimate(self, hands: HandBatch, missing: Integers) -> Numbers:
        typical, rates = self._typical(hands), self._rates(hands, missing[:, None])
        if self._mending is None:
            self._mending = _MENDED * typical[hands.wilds.argmin()]
        if self._columns.sets:
            # The later steps of a far hand are more like any hand's than its first step is.
            width = (
                _WIDTH / len(self._route.kinds) * (missing - 1) ** _A_STEP * (1 + _A_WILDCARD * hands.wilds)
            )
            usual = (1 - np.exp(-width)) * (self._unseen @ (self._drawn + _PUNGED * self._punged))
            own = _OWN_SHAPE ** (missing - 1.0)
            first = rates.sum(axis=1) ** own * usual ** (1 - own)
        else:
            # That any tile would replace a useless one says nothing of the steps after.
            first = (rates * (hands.counts > 0)).sum(axis=1)
        return self._timeline.eventually(typical, missing, first, self._stakes.tolls)

    def _worths(self, hands: HandBatch, missing: int) -> Numbers:
        """Of hands that are not ready."""
        if missing <= self._horizon:
            return self._estimate(hands, np.full(len(hands), missing))
        rates = self._rates(hands, missing)
        outcomes = self._outcomes(hands, rates > 0, missing - 1)
        return self._timeline.stepping(_weighted(rates, outcomes), rates.sum(axis=1), self._stakes.tolls)

    def _outcomes(
        self, hands: HandBatch, draws: Flags, missing: int, wider: Numbers | None = None
    ) -> Numbers:
        """By hand, draw and turn, the worth after the best discard that leaves so many tiles missing.

        With `wider`, only those count whose next step is likelier than that, by hand.
        """
        outcomes = np.zeros((*draws.shape, len(self._timeline.shares)))
        rows, drawn = np.nonzero(draws)
        grown = hands.changed(rows, drawn, 1)
        spare = (grown.missing_after(-1) == missing) & (grown.counts > 0) & ~self._columns.wild
        spare[np.arange(len(rows)), drawn] = False
        spare[grown.counts[:, -1] > 0, :-1] = False
        if not spare.any():
            return outcomes
        holders, discards = np.nonzero(spare)
        rests, places = grown.changed(holders, discards, -1).distinct()
        worths = self._mended(rests) if missing == 1 else None
        merits = self._rates(rests, missing).sum(axis=1) if worths is None else worths[:, NOW]
        choices, merit = np.zeros(spare.shape, int), np.full(spare.shape, -1.0)
        choices[spare], merit[spare] = places, merits[places]
        kept = np.flatnonzero(merit.max(axis=1) > (0 if wider is None else wider[rows]))
        best: Integers = choices[kept, merit[kept].argmax(axis=1)]
        if worths is None and len(best):
            searched, best = np.unique(best, return_inverse=True)
            worths = self._worths(rests.rows(searched), missing)
        if worths is not None:
            outcomes[rows[kept], drawn[kept]] = worths[best]
        return outcomes

    def _mended(self, hands: HandBatch) -> Numbers:
        """Of ready hands, which may yet draw a better wait."""
        if self._mending is None:
            self._mending = _MENDED * self._typical(hands)[hands.wilds.argmin()]
        # One who waits to declare gives up the wait that he has.
        worths, kept = self._ready(hands), 0 if self._stakes.rules.declares else 1 - _MENDED
        return np.maximum(worths, self._mending + kept * worths)

    def _with_improvements(self, hands: HandBatch, missing: int) -> Numbers:
        """Also counting the tiles that make a hand better without making it nearer."""
        if missing > (1 if self._route.plan else _WIDENED):
            return self._worths(hands, missing)
        is_late = missing == 1 and self._stakes.rules.declares
        ways = self._drawn * ((hands.after_draws == missing) | is_late)
        rates = self._live(hands) * (
            ways + self._punged * (hands.pungs_to(missing) & (hands.after_draws >= missing))
        )
        if missing == 1:
            chances = self._chances(hands)
            worths, leaving, wider = self._stakes.ready_worths(chances), chances.rate, None
        else:
            worths, leaving = self._worths(hands, missing), self._rates(hands, missing).sum(axis=1)
            wider = _WIDER * leaving
        outcomes = self._outcomes(hands, rates > 0, missing, wider)
        rates *= outcomes[:, :, NOW] > worths[:, None, NOW] * 1.001
        gains = _weighted(rates, np.maximum(outcomes - worths[:, None], 0))
        if is_late:
            return self._undeclared(worths, gains, rates.sum(axis=1))
        return worths + self._timeline.stepping(gains, leaving + rates.sum(axis=1))

    def _undeclared(self, declared: Numbers, gains: Numbers, rate: Numbers) -> Numbers:
        """A ready hand that cannot win yet. It declares in the next turn, or waits for a better wait."""
        tolls = self._stakes.tolls
        patient = self._timeline.stepping(gains + rate[:, None] * declared, rate, tolls)
        patient[:, :-1] = np.maximum(patient[:, :-1], (declared + gains)[:, 1:])
        return patient


def _weighted(rates: Numbers, outcomes: Numbers) -> Numbers:
    summed: Numbers = (rates[:, None] @ outcomes)[:, 0]
    return summed
