"""Made-up wins with no pattern. Scoring them tells what ordinary wins are worth under any rules."""

from functools import lru_cache

from msgspec.structs import replace

from paiyou.engine.options import OptionValue
from paiyou.engine.ruleset import Rules
from paiyou.engine.scoring import Win
from paiyou.tiles.concealed import Concealed
from paiyou.tiles.kinds import RUN_STARTS, Tile

_SETS = 4
# Runs this far apart share no tile, and spread over the suits.
_RUNS_APART = 4


def plain_win(rules: Rules, tile: Tile, winner: int, dealer: int) -> Win:
    """A self-draw that makes the pair, at a table where all have declared."""
    kinds, seats = rules.setup.kinds, rules.setup.seats
    runs = [[low, low + 1, low + 2] for low in RUN_STARTS if {low, low + 1, low + 2}.issubset(kinds)]
    sets = runs[::_RUNS_APART] + [[kind] * 3 for kind in reversed(kinds) if kind != tile]
    return Win(
        winner=winner,
        dealer=dealer,
        concealed=Concealed(
            [tile, tile, *(kind for each in sets[:_SETS] for kind in each)], seven_pairs=False
        ),
        tile=tile,
        melds=[()] * seats,
        declared=[True] * seats,
        marks=[()] * seats,
    )


def self_draw_points(rules: Rules) -> list[int]:
    """What a plain self-draw brings in all, for each kind in play as the winning tile."""
    return _self_draw_points(type(rules), tuple(rules.options.items()))


@lru_cache(maxsize=512)
def _self_draw_points(game: type[Rules], options: tuple[tuple[str, OptionValue], ...]) -> list[int]:
    rules = game(dict(options))
    scores = (rules.score(plain_win(rules, kind, 0, 1)) for kind in rules.setup.kinds)
    return [sum(each.points for each in score.payments) for score in scores]


def won_on_discards(rules: Rules) -> list[Tile]:
    """The kinds whose discard can give a plain win."""
    return _won_on_discards(type(rules), tuple(rules.options.items()))


@lru_cache(maxsize=512)
def _won_on_discards(game: type[Rules], options: tuple[tuple[str, OptionValue], ...]) -> list[Tile]:
    rules = game(dict(options))
    wins = {kind: replace(plain_win(rules, kind, 0, 1), giver=1) for kind in rules.setup.kinds}
    return [kind for kind, win in wins.items() if not rules.refusal(win)]
