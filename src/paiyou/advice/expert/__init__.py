"""The `expert` tier. A game has one if this package has a module with its id, which names a `STRATEGY`."""

from importlib import import_module

from paiyou.advice.expert.parts.evaluator import Evaluator
from paiyou.advice.expert.parts.forecast import Weights, weights_for
from paiyou.advice.expert.parts.position import Position
from paiyou.advice.expert.parts.tuning import Tuning
from paiyou.advice.ranking import Ranking
from paiyou.engine.moves import Move
from paiyou.engine.ruleset import Rules
from paiyou.engine.views import View

_DEFAULT = Tuning()


def expert_ranking(
    rules: Rules, view: View, tuning: Tuning = _DEFAULT, weights: Weights | None = None
) -> Ranking:
    strategy = import_module(f"{__name__}.{rules.id}").STRATEGY
    return Evaluator(strategy(Position(rules, view, weights or weights_for(rules.id), tuning))).ranking()


def expert_move(rules: Rules, view: View, tuning: Tuning = _DEFAULT, weights: Weights | None = None) -> Move:
    if len(view.legal) == 1:
        return view.legal[0]
    return expert_ranking(rules, view, tuning, weights).choices[0].move
