"""The `casual` bot: a beginner, who keeps tiles that look connected, counts nothing, and likes to claim."""

from paiyou.advice.bots.steady import steady_move
from paiyou.engine.dealing import Chance
from paiyou.engine.moves import CLAIM_KONG, PUNG, Move, split_move
from paiyou.engine.ruleset import Rules
from paiyou.engine.views import View
from paiyou.tiles.kinds import KINDS, SUIT, Tile, is_honour

# By distance, how much another tile in the hand makes a tile look worth keeping.
_PULL = (4, 3, 2)
_NOISE = 10


def casual_move(rules: Rules, view: View, chance: Chance) -> Move:
    if due := rules.winning_move(view) or rules.fallback(view):
        return due
    for move in (CLAIM_KONG, PUNG):
        if move in view.legal and view.offer and view.offer.tile not in view.wild:
            return move
    sound, concealed = steady_move(rules, view), rules.held(view)
    # Even a beginner notices a hand that can be made ready.
    if not sound.startswith("discard") or concealed.missing() <= 1:
        return sound
    tiles = {move: split_move(move)[1] for move in view.legal if move.startswith("discard")}
    plain = (move for move, tile in tiles.items() if tile not in concealed.wild)
    return min(
        plain, key=lambda move: _pull(tiles[move], concealed.counts) + chance.randrange(_NOISE), default=sound
    )


def _pull(tile: Tile, counts: list[int]) -> int:
    reach = 0 if is_honour(tile) else len(_PULL) - 1
    near = (kind for kind in KINDS if SUIT[kind] == SUIT[tile] and abs(kind - tile) <= reach)
    return sum(_PULL[abs(kind - tile)] for kind in near if counts[kind] > (kind == tile))
