"""Picks the few facts that explain a move."""

from collections.abc import Iterable, Iterator
from itertools import islice

from paiyou.advice import facts as f
from paiyou.advice.hints.outcomes import Outcome, outcomes_of
from paiyou.advice.ranking import MoveRanking
from paiyou.advice.standing import HandStanding
from paiyou.engine.moves import PASS, PUNG, Move
from paiyou.engine.ruleset import Rules
from paiyou.engine.views import View
from paiyou.tiles.kinds import BY_NAME, KINDS, SUIT, Tile, is_honour

_RISKY = 0.1
_MOST_REMARKS = 1
# One tile is called safer than another if its chance of giving a win is less by this much.
SAFER_BY = 0.04


class Reasons:
    def __init__(self, rules: Rules, view: View, ranking: MoveRanking) -> None:
        assert view.seat is not None
        self._view, self._ranking = view, ranking
        self.outcomes = outcomes_of(rules, view, ranking)
        self._best = self.outcomes[ranking.choices[0].move]
        self._away = max(rules.held(view).missing() - 1, 0)
        self._must_declare = rules.declares and view.seats[view.seat].declared_at is None

    def of(self, move: Move) -> list[f.Fact]:
        outcome = self.outcomes[move]
        return [*self._of_move(outcome), *islice(self._remarks(outcome), _MOST_REMARKS)]

    def _remarks(self, outcome: Outcome) -> Iterable[f.Fact]:
        if not self._ranking.remarks or self._best.wins or outcome.after.holding.concealed.size % 3 == 2:
            return ()
        return self._ranking.remarks(outcome.after, outcome.choice.plan)

    def _of_move(self, outcome: Outcome) -> list[f.Fact]:
        verb, tile = outcome.verb, outcome.tile
        if outcome.wins:
            ways = {"discard": f.WinsByDiscard(tile), "kong": f.WinsByKong(), "take": f.WinsByTake(tile)}
            return [ways.get(verb, f.Wins())]
        if self._view.choosing:
            said = [outcome.choice.fact] if outcome.choice.fact else []
            return [*said, f.Suggested()] if outcome is self._best else said or [f.Allowed()]
        if verb == PASS and not self._view.offer:
            return [f.PassEndsHand()]
        if self._best.wins:
            return [f.GivesUpWin()]
        wasted = [f.ThrowsWildcard(tile)] if outcome.throws_wildcard else []
        if verb == "discard":
            if tile in outcome.after.holding.concealed.void:
                return [f.VoidFirst(tile), *self._ready_after(outcome)]
            if len(self._with_verb("discard")) == 1 and not self._with_verb("ready"):
                return [f.Forced()]
            return [*wasted, *self._discard(outcome), *self._warnings(tile)]
        if verb == "ready":
            return [*wasted, f.Declares(outcome.waits) if outcome.waits else f.NoLiveWait()]
        if verb == PASS:
            return list(self._pass(outcome)) or [f.Allowed()]
        if verb == "kong":
            return list(self._kong(outcome))
        if verb in (PUNG, "chow", "take"):
            return list(self._gain(outcome))
        return [f.Allowed()]

    def _with_verb(self, *verbs: str) -> list[Outcome]:
        return [each for each in self.outcomes.values() if each.verb in verbs]

    def _discard(self, outcome: Outcome) -> Iterator[f.Fact]:
        after, tile, is_best = outcome.after, outcome.tile, outcome is self._best
        boldest = min(self._with_verb("discard"), key=lambda each: (each.after.away, -each.after.useful))
        is_step_back = after.away > boldest.after.away
        if not self._view.draws_left:
            yield f.NoDrawsLeft()
            boldest = max(self._with_verb("discard"), key=lambda each: each.danger)
        elif outcome.choice.plan and after.away and (is_best or is_step_back):
            yield from self._plan(outcome)
        elif after.away:
            if is_step_back:
                yield f.StepBack()
            elif not outcome.throws_wildcard:
                yield f.Isolated(tile) if _is_isolated(tile, after) else f.Spare(tile)
            yield f.Prospects(after.away, after.useful)
        else:
            unchanged = self._view.drawn is not None and tile == BY_NAME[self._view.drawn]
            yield from self._ready(outcome, unchanged)
            if is_best:
                yield from self._plan(outcome)
            if is_best and outcome.may_declare and self._view.draws_left > len(self._view.seats):
                yield f.MayImprove()
        if is_best and boldest.danger > outcome.danger + SAFER_BY:
            yield f.Safer(tile, boldest.tile)

    def _ready_after(self, outcome: Outcome) -> Iterable[f.Fact]:
        return () if outcome.after.away else self._ready(outcome, unchanged=False)

    def _ready(self, outcome: Outcome, unchanged: bool) -> Iterator[f.Fact]:
        """Of a hand that lacks one tile, after a move that declares nothing."""
        if not outcome.waits:
            yield f.NoLiveWait()
        elif self._must_declare:
            yield f.NotDeclared(outcome.waits)
            if outcome.may_declare is False:
                yield f.CannotDeclare()
        elif unchanged:
            yield f.AlreadyReady()
            yield f.StaysReady(outcome.waits)
        else:
            yield f.BecomesReady(outcome.waits)

    def _warnings(self, tile: Tile) -> Iterator[f.Fact]:
        if self._ranking.caution and (caution := self._ranking.caution(tile)):
            yield caution
        elif self._ranking.danger[tile] > _RISKY:
            yield f.Risky(tile)

    def _pass(self, outcome: Outcome) -> Iterator[f.Fact]:
        now, tile, is_best = outcome.after, outcome.tile, outcome is self._best
        claims = self._with_verb(PUNG, "chow")
        claimed = min(claims, key=lambda each: (each.after.away, -each.after.useful), default=None)
        forgone: f.Fact | None = None
        if not now.away:
            if outcome.waits and self._must_declare:
                yield f.AlreadyReady()
            yield from self._ready(outcome, unchanged=True)
            if claimed and claimed.waits and claimed.after.useful > now.useful:
                forgone = f.PassForgoesWait(tile, claimed.waits)
        elif claimed and claimed.after.away < now.away:
            forgone = f.PassForgoesStep(tile)
        elif claimed:
            yield f.PassLosesNothing(tile)
        if not forgone and self._with_verb("kong"):
            forgone = f.ForgoesKong()
        if forgone:
            yield forgone
        if is_best and outcome.choice.plan:
            yield from self._plan(outcome)
        elif is_best and forgone and self._view.draws_left:
            yield f.PrefersOwnDraw()

    def _kong(self, outcome: Outcome) -> Iterator[f.Fact]:
        yield f.KongDraws(outcome.tile)
        if outcome.choice.kong_points:
            yield f.KongPays(outcome.choice.kong_points)
        if outcome.choice.kong_points_now:
            yield f.KongPaysNow(outcome.choice.kong_points_now)
        if outcome.after.away > self._away:
            yield f.KongBreaksHand()
        if outcome.danger:
            yield from self._warnings(outcome.tile)

    def _gain(self, outcome: Outcome) -> Iterator[f.Fact]:
        """A claim, or a tile taken for a kong."""
        after = outcome.after
        assert outcome.next_discard is not None
        if self._away:
            yield f.Nearer(outcome.tile) if after.away < self._away else f.NoNearer(outcome.tile)
        elif PASS in self.outcomes and self.outcomes[PASS].waits:
            yield f.AlreadyReady()
        if not self._view.draws_left:
            yield f.NoDrawsLeft()
        elif after.away:
            yield f.Prospects(after.away, after.useful)
        else:
            yield f.ThenDiscard(outcome.next_discard)
            if outcome.waits and outcome.may_declare:
                yield f.MayDeclare(outcome.waits)
            else:
                yield from self._ready(outcome, unchanged=False)
        if outcome is self._best and outcome.next_discard == outcome.choice.discard:
            yield from self._plan(outcome)

    def _plan(self, outcome: Outcome) -> Iterator[f.Fact]:
        if (plan := outcome.choice.plan) and self._view.draws_left:
            yield f.PlaysFor(plan) if outcome is self._best else f.KeepsPlan(plan)
            if plan.saves_kong:
                yield f.SavesKong()


def _is_isolated(tile: Tile, after: HandStanding) -> bool:
    if after.holding.concealed.wilds:
        return False
    reach, counts = 0 if is_honour(tile) else 2, after.holding.concealed.counts
    return not any(counts[kind] for kind in KINDS if SUIT[kind] == SUIT[tile] and abs(kind - tile) <= reach)
