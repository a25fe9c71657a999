"""Picks moves that win hands, in a small fraction of a bot's time."""

from paiyou.engine.moves import CHOW_VERB, COMMON_VERBS
from paiyou.tiles.concealed import Concealed
from paiyou.tiles.kinds import BY_NAME, KINDS, NAME, SUIT, Tile, is_honour
from paiyou.tiles.notation import parse_tiles

_COMMON = {verb.id for verb in (*COMMON_VERBS, CHOW_VERB)}
_NEIGHBOURS = [
    [
        (other, 3 - abs(other - kind))
        for other in KINDS
        if SUIT[other] == SUIT[kind] and abs(other - kind) <= (0 if is_honour(kind) else 2)
    ]
    for kind in KINDS
]


def choose(moves: dict[str, list[str]], tiles: list[str], offer: str, wild: list[str]) -> str:
    """One of a prompt's moves, given the seat's concealed tiles and the last discard."""
    # A game's own verbs are played at once, with their first argument.
    for verb in ("win", *(verb for verb in moves if verb not in _COMMON), "kong"):
        if verb in moves:
            return " ".join([verb, *moves[verb][:1]])
    held = Concealed(
        [BY_NAME[name] for name in tiles], seven_pairs=False, wild=tuple(BY_NAME[name] for name in wild)
    )
    if "discard" in moves:
        return f"discard {NAME[_least_needed(held, [BY_NAME[name] for name in moves['discard']])]}"
    claims = {f"chow {run}": parse_tiles(run) for run in moves.get("chow", ())}
    if "pung" in moves:
        claims["pung"] = [BY_NAME[offer]] * 3
    for move, meld in claims.items():
        if held.plus(BY_NAME[offer]).without(*meld).missing() < held.missing():
            return move
    return "pass"


def _least_needed(held: Concealed, tiles: list[Tile]) -> Tile:
    """The loneliest tile whose going leaves the hand no further from a win."""
    counts, missing = held.counts, held.missing()
    tiles = [tile for tile in tiles if tile not in held.wild] or tiles
    by_company = sorted(tiles, key=lambda tile: sum([counts[other] * n for other, n in _NEIGHBOURS[tile]]))
    return next((tile for tile in by_company if held.without(tile).missing() <= missing), by_company[0])
