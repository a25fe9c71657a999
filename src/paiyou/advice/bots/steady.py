"""The `steady` bot: the shortest way to any win, with no thought for points or for danger.

It is a yardstick that other bots are measured against, so its choices in existing games must not change.
"""

from paiyou.advice.visible import unseen_counts
from paiyou.engine.moves import PASS, Move, split_move
from paiyou.engine.ruleset import Rules
from paiyou.engine.views import View
from paiyou.tiles.concealed import Concealed
from paiyou.tiles.kinds import BY_NAME, NUMBER, Tile, is_honour


def steady_move(rules: Rules, view: View) -> Move:
    if len(view.legal) == 1:
        return view.legal[0]
    if due := rules.winning_move(view) or rules.fallback(view):
        return due
    concealed, unseen = rules.held(view), unseen_counts(view)
    if view.offer:
        return _claim(view.legal, concealed, BY_NAME[view.offer.tile])
    if takes := _moves(view, "take"):
        return min(takes, key=lambda move: concealed.plus(takes[move]).missing())
    if declarations := _moves(view, "ready"):
        return _least_useful(declarations, concealed, unseen)
    for move, tile in _moves(view, "kong").items():
        if concealed.without(*[tile] * concealed.counts[tile]).missing() <= max(concealed.missing(), 1):
            return move
    return steady_discard(rules, view) or view.legal[0]


def steady_discard(rules: Rules, view: View) -> Move | None:
    discards = _moves(view, "discard")
    return _least_useful(discards, rules.held(view), unseen_counts(view)) if discards else None


def _moves(view: View, verb: str) -> dict[Move, Tile]:
    return {move: split_move(move)[1] for move in view.legal if split_move(move)[0] == verb}


def _least_useful(moves: dict[Move, Tile], concealed: Concealed, unseen: list[int]) -> Move:
    plain = {move: tile for move, tile in moves.items() if tile not in concealed.wild}
    rests = {move: concealed.without(tile) for move, tile in (plain or moves).items()}
    nearest = min(rest.missing() for rest in rests.values())

    def merit(move: Move) -> tuple[int, int]:
        tile = moves[move]
        outlying = 5 if is_honour(tile) else abs(NUMBER[tile] - 5)
        return sum(unseen[kind] for kind in rests[move].useful()), outlying

    return max((move for move, rest in rests.items() if rest.missing() == nearest), key=merit)


def _claim(legal: list[Move], concealed: Concealed, tile: Tile) -> Move:
    best, least = PASS if PASS in legal else legal[0], concealed.missing()
    for move in sorted(legal, key=lambda move: move.startswith("chow")):
        verb, low = split_move(move)
        if verb == "kong" and concealed.without(tile, tile, tile).missing() <= least:
            return move
        if verb in ("pung", "chow"):
            own = [tile, tile] if verb == "pung" else [each for each in range(low, low + 3) if each != tile]
            if (missing := concealed.without(*own).missing()) < least:
                best, least = move, missing
    return best
