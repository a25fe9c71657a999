"""The move made for a player whose time has run out."""

from paiyou.advice.bots.steady import steady_discard, steady_move
from paiyou.engine.moves import PASS, Move
from paiyou.engine.ruleset import Rules
from paiyou.engine.views import View


def timeout_move(rules: Rules, view: View) -> Move:
    """A win if there is one. Otherwise the least commitment: no claim, kong or declaration."""
    if found := rules.winning_move(view) or rules.fallback(view):
        return found
    for move in (PASS, f"discard {view.drawn}"):
        if move in view.legal:
            return move
    may_discard = any(move.startswith("discard") for move in view.legal)
    return steady_discard(rules, view) if may_discard else steady_move(rules, view)
