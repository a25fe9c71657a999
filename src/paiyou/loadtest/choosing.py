"""Picks moves that win hands, in a small fraction of a bot's time."""

from paiyou.tiles.concealed import Concealed
from paiyou.tiles.kinds import BY_NAME, KINDS, SUIT, Tile, is_honour
from paiyou.tiles.notation import parse_tiles

_NEIGHBOURS = [
    [
        (other, 3 - abs(other - kind))
        for other in KINDS
        if SUIT[other] == SUIT[kind] and abs(other - kind) <= (0 if is_honour(kind) else 2)
    ]
    for kind in KINDS
]


def choose(moves: dict[str, list[str]], tiles: list[str], offer: str) -> str:
    """One of a prompt's moves, given the seat's concealed tiles and the last discard."""
    for verb in ("win", "ready", "kong", "take"):
        if verb in moves:
            return " ".join([verb, *moves[verb][:1]])
    held = Concealed([BY_NAME[name] for name in tiles], seven_pairs=False)
    if "discard" in moves:
        return f"discard {min(moves['discard'], key=lambda name: _worth(held, BY_NAME[name]))}"
    claims = {f"chow {run}": parse_tiles(run) for run in moves.get("chow", ())}
    if "pung" in moves:
        claims["pung"] = [BY_NAME[offer]] * 3
    for move, meld in claims.items():
        if held.plus(BY_NAME[offer]).without(*meld).missing() < held.missing():
            return move
    return "pass"


def _worth(held: Concealed, tile: Tile) -> tuple[int, int]:
    held.remove(tile)
    missing, counts = held.missing(), held.counts
    company = sum([counts[other] * weight for other, weight in _NEIGHBOURS[tile]])
    held.add(tile)
    return missing, company
