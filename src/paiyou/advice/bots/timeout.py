"""The move made for a player whose time has run out."""

from paiyou.advice.bots.steady import steady_discard, steady_move
from paiyou.engine.moves import PASS, Move
from paiyou.engine.ruleset import Rules
from paiyou.engine.views import View


def timeout_move(rules: Rules, view: View) -> Move:
    """A win, or else the least commitment: no claim, kong or declaration, and no lost wildcard."""
    if due := rules.winning_move(view) or rules.fallback(view):
        return due
    if PASS in view.legal:
        return PASS
    if view.drawn not in view.wild and (drawn := f"discard {view.drawn}") in view.legal:
        return drawn
    return steady_discard(rules, view) or steady_move(rules, view)
