"""Builds the tables that `tiles/tables.py` describes and loads: `python -m scripts.build_shape_tables`.

They are shipped, since building them would stall a server's tables, and slow the start of every process.
"""

import zlib
from itertools import combinations_with_replacement

import msgspec
import numpy as np
from numpy.typing import NDArray

from paiyou.tiles.kinds import COPIES
from paiyou.tiles.tables import BASE, PLAIN_FILE, WILDCARD_FILE, StoredTables

_MOST_SETS = 4
_LARGEST_HAND = 14
_GOALS = [(sets, pair) for pair in (0, 1) for sets in range(_MOST_SETS + 1)]
# A need is at most 14, so the ten of them pack into one integer, four bits each.
_BITS = 4

MOST_COPIES = {PLAIN_FILE: COPIES, WILDCARD_FILE: _LARGEST_HAND}


def build(most_copies: int) -> StoredTables:
    numbered_keys, numbered = _suit_needs(ranks=9, runs=True, most_copies=most_copies)
    honour_keys, honours = _suit_needs(ranks=7, runs=False, most_copies=most_copies)
    known = np.union1d(numbered, honours)
    while True:
        merged = _merge_all(known)
        grown = np.union1d(known, merged)
        if len(grown) == len(known):
            break
        known = grown

    def by_key(keys: NDArray[np.intp], needs: NDArray[np.int64]) -> bytes:
        table = np.zeros(keys[-1] + 1, np.uint8)
        table[keys] = np.searchsorted(known, needs)
        return table.tobytes()

    def missing(pair: int) -> list[bytes]:
        return [bytes(_unpack(known, (sets, pair)).tolist()) for sets in range(_MOST_SETS + 1)]

    return StoredTables(
        numbered=by_key(numbered_keys, numbered),
        honours=by_key(honour_keys, honours),
        merged=[bytes(row) for row in np.searchsorted(known, merged).tolist()],
        missing=missing(pair=1),
        missing_without_pair=missing(pair=0),
    )


def _suit_needs(ranks: int, runs: bool, most_copies: int) -> tuple[NDArray[np.intp], NDArray[np.int64]]:
    """Every key that a hand can hold of one suit, with its packed needs."""
    sizes = np.zeros(1, np.uint8)
    for _ in range(ranks):
        sizes = np.add.outer(np.arange(BASE, dtype=np.uint8), sizes).ravel()
    keys = np.flatnonzero(sizes <= _LARGEST_HAND)
    packed = np.zeros(len(keys), np.int64)
    for goal in reversed(_GOALS):
        needs = np.full(BASE**ranks, _LARGEST_HAND, np.uint8)
        shapes = _complete_shapes(ranks, runs, *goal)
        shapes = shapes[shapes.max(axis=1) <= most_copies]
        held = np.minimum(shapes, COPIES)
        np.minimum.at(needs, held @ BASE ** np.arange(ranks), (shapes - held).sum(axis=1).astype(np.uint8))
        packed <<= _BITS
        packed |= _spread(needs, ranks)[keys]
    return keys, packed


def _complete_shapes(ranks: int, runs: bool, sets: int, pair: int) -> NDArray[np.int64]:
    """A row of counts for each way to make so many sets, and perhaps the pair, in one suit."""
    single = np.eye(ranks, dtype=np.int64)
    shapes = 3 * single
    if runs:
        shapes = np.concatenate([shapes, single[:-2] + single[1:-1] + single[2:]])
    choices = np.array(list(combinations_with_replacement(range(len(shapes)), sets)), dtype=np.intp)
    counts: NDArray[np.int64] = shapes[choices].sum(axis=1)
    if pair:
        counts = (counts[:, None] + 2 * single).reshape(-1, ranks)
    return counts


def _spread(needs: NDArray[np.uint8], ranks: int) -> NDArray[np.uint8]:
    """Carry the needs of the complete keys to all others: a spare tile is free, an absent one costs 1."""
    # Numpy is slow on short strides, so the low digits take their turn as the high ones of the transpose.
    for digits in (ranks // 2, ranks - ranks // 2):
        for digit in range(digits):
            by_count = needs.reshape(BASE**digit, BASE, -1)
            for count in range(1, BASE):
                np.minimum(by_count[:, count], by_count[:, count - 1], out=by_count[:, count])
            for count in reversed(range(COPIES)):
                np.minimum(by_count[:, count], by_count[:, count + 1] + 1, out=by_count[:, count])
        needs = needs.reshape(BASE**digits, -1).T.ravel()
    return needs


def _unpack(packed: NDArray[np.int64], goal: tuple[int, int]) -> NDArray[np.int64]:
    return (packed >> _BITS * _GOALS.index(goal)) & ((1 << _BITS) - 1)


def _merge_all(known: NDArray[np.int64]) -> NDArray[np.int64]:
    """The packed needs of every two classes: each goal is split between them in the cheapest way."""
    packed = np.zeros((len(known), len(known)), np.int64)
    for sets, pair in reversed(_GOALS):
        splits = [
            np.add.outer(
                _unpack(known, (own_sets, own_pair)), _unpack(known, (sets - own_sets, pair - own_pair))
            )
            for own_sets in range(sets + 1)
            for own_pair in range(pair + 1)
        ]
        packed = packed << _BITS | np.min(splits, axis=0)
    return packed


if __name__ == "__main__":
    for file, copies in MOST_COPIES.items():
        file.write_bytes(zlib.compress(msgspec.msgpack.encode(build(copies)), level=9))
