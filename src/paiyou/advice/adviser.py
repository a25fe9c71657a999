"""Full advice: every legal move, best first, each with its reason."""

from msgspec import Struct

from paiyou.advice.judge import Judge
from paiyou.advice.reasons import Reasons
from paiyou.advice.wording import Language
from paiyou.engine.moves import Move
from paiyou.engine.ruleset import Rules
from paiyou.engine.views import View


class Advice(Struct, frozen=True):
    move: Move
    reason: str
    points: float
    """What the seat may expect from the hand after this move: an estimate, for comparing moves."""


def advise(rules: Rules, view: View, language: Language) -> list[Advice]:
    """Empty if the seat has nothing to decide. `expert` plays the first."""
    if not view.legal:
        return []
    judge = Judge(rules, view)
    ranking = judge.ranking()
    reasons = Reasons(judge, ranking, language)
    return [
        Advice(move, reasons.of(move), round(verdict.worth + judge.position.giving_up, 2))
        for move, verdict in ranking
    ]
