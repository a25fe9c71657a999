"""Sichuan: patterns double a win, others' wins don't end the hand, and an empty wall pays the ready."""

from types import MappingProxyType

from paiyou.advice.expert.lookahead.chooser import MoveChooser
from paiyou.advice.expert.parts.forecast import weights_for
from paiyou.advice.expert.sichuan.opening import opening_ranking
from paiyou.advice.expert.sichuan.stakes import SichuanStakes
from paiyou.advice.ranking import MoveRanking
from paiyou.engine.ruleset import Rules
from paiyou.engine.views import View

TABLES = MappingProxyType({mode: {"mode": mode} for mode in ("xuezhan", "xueliu")})


def rank(rules: Rules, view: View) -> MoveRanking:
    stakes = SichuanStakes(rules, view, weights_for(rules.id, str(rules.options["mode"])))
    return opening_ranking(stakes) if view.choosing else MoveChooser(stakes).ranking()
