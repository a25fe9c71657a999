"""Full advice: every legal move, best first, each with its reason."""

from msgspec import Struct

from paiyou.advice.expert import expert_ranking
from paiyou.advice.hints.reasons import Reasons
from paiyou.advice.wording import Language, in_words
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
    ranking = expert_ranking(rules, view)
    reasons = Reasons(rules, view, ranking)
    return [
        Advice(each.move, in_words(reasons.of(each.move), language), round(each.points, 2))
        for each in ranking.choices
    ]
