"""The `expert` tier. A game has one if a module here bears its id. Others get the plain tier."""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from importlib.util import find_spec

from paiyou.advice.expert.parts.forecast import Weights, weights_for
from paiyou.advice.expert.parts.position import ExpertPosition
from paiyou.advice.expert.parts.tuning import Tuning
from paiyou.advice.plain import PlainEvaluator
from paiyou.advice.ranking import MoveRanking
from paiyou.engine.moves import Move
from paiyou.engine.ruleset import Rules
from paiyou.engine.views import View

_DEFAULT = Tuning()


def expert_ranking(
    rules: Rules, view: View, tuning: Tuning = _DEFAULT, weights: Weights | None = None
) -> MoveRanking:
    if rank := _expert_of(rules.id):
        return rank(ExpertPosition(rules, view, weights or weights_for(rules.id), tuning))
    return PlainEvaluator(rules, view).ranking()


def expert_move(rules: Rules, view: View, tuning: Tuning = _DEFAULT, weights: Weights | None = None) -> Move:
    if len(view.legal) == 1:
        return view.legal[0]
    return expert_ranking(rules, view, tuning, weights).choices[0].move


@cache
def _expert_of(game: str) -> Callable[[ExpertPosition], MoveRanking] | None:
    module = f"{__name__}.{game}"
    return import_module(module).rank if find_spec(module) else None
