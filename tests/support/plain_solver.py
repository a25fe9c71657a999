"""How far a hand is from a win, found by comparing it with every complete hand, and by no product code."""

from functools import cache
from itertools import combinations_with_replacement

import numpy as np

NAMES = [f"{number}{suit}" for suit in "mpsz" for number in range(1, 8 if suit == "z" else 10)]
_SHARES = [(sets, pairs) for sets in range(5) for pairs in range(2)]


@cache
def _goals(size, most):
    """Every complete suit with at most `most` of a kind, in groups by sets and pairs."""
    one = np.eye(size, dtype=np.int8)
    shapes = [*(3 * one), *(one[low : low + 3].sum(axis=0) for low in range(7) if size == 9)]
    rows, starts = [], []
    for sets, pairs in _SHARES:
        starts.append(len(rows))
        for some in combinations_with_replacement(shapes, sets):
            grown = sum(some, 0 * one[0]) + (2 * one if pairs else 0 * one[:1])
            rows.extend(grown[grown.max(axis=1) <= most])
    goals = np.array(rows, np.int8).T.copy()
    return [[np.maximum(wanted - held, 0) for held in range(6)] for wanted in goals], starts


@cache
def _suit_lacks(counts, most):
    short, starts = _goals(len(counts), most)
    lacking = sum(short[rank][held] for rank, held in enumerate(counts))
    return tuple(np.minimum.reduceat(lacking, starts).tolist())


@cache
def _together(one, other):
    return tuple(
        min(
            one[2 * s + p] + other[2 * (sets - s) + pairs - p]
            for s in range(sets + 1)
            for p in range(pairs + 1)
        )
        for sets, pairs in _SHARES
    )


def missing(tiles, seven_pairs, wild=(), void=None):
    """Wildcards among the tiles stand for anything, a fifth copy too. Those of the void suit are no use."""
    counts, wilds = [0] * len(NAMES), 0
    for tile in tiles:
        if tile in wild:
            wilds += 1
        elif tile[1] != void:
            counts[_PLACE[tile]] += 1
    m, p, s, z = (_suit_lacks(tuple(counts[at : at + 9]), 14 if wild else 4) for at in range(0, 34, 9))
    lacks = _together(_together(m, p), _together(s, z))[2 * (len(tiles) // 3) + 1]
    if seven_pairs and len(tiles) >= 13:
        pairs = sum(count // 2 for count in counts)
        lacks = min(lacks, 14 - 2 * pairs - min(sum(count % 2 for count in counts), 7 - pairs))
    return max(lacks - wilds, 0)


def without(tiles, *gone):
    rest = list(tiles)
    for tile in gone:
        rest.remove(tile)
    return rest


_PLACE = {name: place for place, name in enumerate(NAMES)}
