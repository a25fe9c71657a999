"""What a worker is asked to do."""

import gc
import os
import sys
from contextlib import suppress
from functools import lru_cache
from importlib import import_module
from typing import TypeAlias

from paiyou.advice.bots import choose_move
from paiyou.advice.hints.adviser import Advice, advise
from paiyou.advice.review import Review, review
from paiyou.advice.wording import Language
from paiyou.engine.dealing import Deal
from paiyou.engine.moves import Move
from paiyou.engine.options import OptionValue
from paiyou.engine.ruleset import Rules
from paiyou.engine.views import View
from paiyou.games import rules_for
from paiyou.records.shuffle import SEED_BYTES, SeededChance
from paiyou.tiles.tables import shape_tables

RulesKey: TypeAlias = tuple[str, tuple[tuple[str, OptionValue], ...]]

_NICENESS = 10
"""About a tenth of a core that the server wants too."""


def key_of(rules: Rules) -> RulesKey:
    return rules.id, tuple(rules.options.items())


@lru_cache(256)
def _rules(key: RulesKey) -> Rules:
    """One object for many jobs, so that what is cached for it is found again."""
    return rules_for(key[0], dict(key[1]))


def warm_up() -> None:
    """A worker's first job. Its priority drops only now, or on a busy machine it might never get here."""
    import_module("numpy")  # The slowest part of an expert's first move, which others would queue behind.
    shape_tables()
    gc.freeze()
    if sys.platform != "win32":
        with suppress(OSError):
            os.nice(_NICENESS)


def bot_move(bot: str, key: RulesKey, view: View) -> Move:
    return choose_move(bot, _rules(key), view, SeededChance(os.urandom(SEED_BYTES), "bots"))


def best_advice(key: RulesKey, view: View, language: Language) -> Advice:
    return advise(_rules(key), view, language)[0]


def review_of(
    key: RulesKey, deal: Deal, moves: list[tuple[int, Move]], seat: int, language: Language
) -> Review:
    return review(_rules(key), deal, moves, seat, language)
