"""Says where one move falls short of a better one."""

from collections.abc import Iterator
from itertools import islice

from paiyou.advice import facts as f
from paiyou.advice.hints.outcomes import Outcome
from paiyou.advice.hints.reasons import SAFER_BY
from paiyou.engine.moves import PASS, PUNG

_MOST_SAID = 2


def drawbacks(played: Outcome, better: Outcome) -> list[f.Drawback]:
    """The weightiest first. Empty if the move is no worse by anything that a player could check."""
    if better.wins:
        return [f.SmallerWin() if played.wins else f.GivesUpWin()]
    return list(islice(_each_drawback(played, better), _MOST_SAID))


def _each_drawback(played: Outcome, better: Outcome) -> Iterator[f.Drawback]:
    got, best = played.after, better.after
    if played.throws_wildcard and not better.throws_wildcard:
        yield f.ThrowsWildcard(played.tile)
    named, other = played.choice.fact, better.choice.fact
    if isinstance(named, f.VoidLeaves) and isinstance(other, f.VoidLeaves) and named.held > other.held:
        yield f.MoreToClear(named.held, other.held)
    if got.away > best.away > 0:
        yield f.Farther(got.away, best.away)
    elif got.away and better.waits:
        yield f.MissesReady(got.away)
    elif got.away == best.away:
        if got.useful < best.useful:
            yield (f.FewerUseful if got.away else f.FewerWinning)(got.useful, best.useful)
        if 0 < played.mean_points < better.mean_points:
            yield f.CheaperWaits()
        if got.away and played.verb in (PUNG, "chow") and better.verb == PASS:
            yield f.CostsDraw()
    if better.verb == "ready" and played.verb == "discard":
        yield f.DelaysDeclaring()
    if played.verb == "ready" and better.verb == "discard":
        yield f.DeclaresEarly()
    if played.danger > better.danger + SAFER_BY:
        yield f.Riskier(played.tile)
    if better.verb == "kong" != played.verb:
        yield f.ForgoesKong()
    if better.choice.plan and better.choice.plan != played.choice.plan:
        yield f.NeglectsPlan(better.choice.plan)
