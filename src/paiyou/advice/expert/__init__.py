"""The `expert` tier. A game has one if a module here bears its id. Others get the plain tier."""

from collections.abc import Mapping
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import Protocol, cast

from paiyou.advice.plain import PlainEvaluator
from paiyou.advice.ranking import MoveRanking
from paiyou.engine.moves import Move
from paiyou.engine.options import OptionValue
from paiyou.engine.ruleset import Rules
from paiyou.engine.views import View


class GameExpert(Protocol):
    """What such a module has."""

    TABLES: Mapping[str, Mapping[str, OptionValue]]
    """By name, the options under which each set of its estimates is fitted."""

    def rank(self, rules: Rules, view: View) -> MoveRanking: ...


@cache
def expert_of(game: str) -> GameExpert | None:
    module = f"{__name__}.{game}"
    return cast(GameExpert, import_module(module)) if find_spec(module) else None


def expert_ranking(rules: Rules, view: View) -> MoveRanking:
    expert = expert_of(rules.id)
    return expert.rank(rules, view) if expert else PlainEvaluator(rules, view).ranking()


def expert_move(rules: Rules, view: View) -> Move:
    if len(view.legal) == 1:
        return view.legal[0]
    return rules.winning_move(view) or expert_ranking(rules, view).choices[0].move
