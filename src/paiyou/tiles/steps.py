"""The tiles that bring a hand nearer the standard shape, and those it can spare, fast enough for a search.

A hand here is one integer: the four suits' keys side by side, so a tile comes or goes by one addition.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from paiyou.tiles.kinds import COPIES, KINDS, RUNS_WITH, SUIT, Tile
from paiyou.tiles.tables import WEIGHT, shape_tables

Packed: TypeAlias = int

_BITS = 21
_MASK = (1 << _BITS) - 1
_REMEMBERED = 1 << 12
"""Each worker has these caches, and larger ones save little time."""

PLACE = tuple(WEIGHT[kind] << _BITS * SUIT[kind] for kind in KINDS)
SUIT_MASK = tuple(_MASK << _BITS * suit for suit in range(4))
_KINDS_OF_SUIT = tuple(tuple(kind for kind in KINDS if SUIT[kind] == suit) for suit in range(4))
# For each kind, the other two tiles of every run that holds it.
_PARTNERS = tuple(
    tuple([each for each in range(low, low + 3) if each != kind] for low in RUNS_WITH[kind]) for kind in KINDS
)


class TileStep(NamedTuple):
    """A useful tile."""

    kind: Tile
    held: int
    by_pung: bool
    by_chow: bool
    """Whether claiming it so would bring the hand nearer too."""


_step = lru_cache(maxsize=None)(TileStep)


def pack(tiles: Iterable[Tile]) -> Packed:
    return sum(PLACE[tile] for tile in tiles)


def count_in(hand: Packed, kind: Tile) -> int:
    return (hand >> _BITS * SUIT[kind] & _MASK) // WEIGHT[kind] % (COPIES + 1)


def is_triplets_and_pair(complete: Packed) -> bool:
    """Of a hand that is known to have the standard shape."""
    return (
        _is_runless(0, complete & _MASK)
        and _is_runless(1, complete >> _BITS & _MASK)
        and _is_runless(2, complete >> 2 * _BITS & _MASK)
    )


def steps_from(hand: Packed, sets: int) -> tuple[int, tuple[TileStep, ...]]:
    """How many tiles a hand lacks for so many sets and the pair, and which would help."""
    (numbered, _, _, honours), merged, missing = shape_tables()
    m, p, s, z = hand & _MASK, hand >> _BITS & _MASK, hand >> 2 * _BITS & _MASK, hand >> 3 * _BITS
    of_m, of_p, of_s, of_z = numbered[m], numbered[p], numbered[s], honours[z]
    mp, sz = merged[of_m][of_p], merged[of_s][of_z]
    return missing[sets][merged[mp][sz]], (
        _suit_steps(0, m, merged[sz][of_p], sets)
        + _suit_steps(1, p, merged[sz][of_m], sets)
        + _suit_steps(2, s, merged[mp][of_z], sets)
        + _suit_steps(3, z, merged[mp][of_s], sets)
    )


def spares_of(hand: Packed, sets: int) -> tuple[Tile, ...]:
    """The kinds that a hand could lose one of and be no farther off."""
    (numbered, _, _, honours), merged, _ = shape_tables()
    m, p, s, z = hand & _MASK, hand >> _BITS & _MASK, hand >> 2 * _BITS & _MASK, hand >> 3 * _BITS
    of_m, of_p, of_s, of_z = numbered[m], numbered[p], numbered[s], honours[z]
    mp, sz = merged[of_m][of_p], merged[of_s][of_z]
    return (
        _suit_spares(0, m, merged[sz][of_p], sets)
        + _suit_spares(1, p, merged[sz][of_m], sets)
        + _suit_spares(2, s, merged[mp][of_z], sets)
        + _suit_spares(3, z, merged[mp][of_s], sets)
    )


@lru_cache(_REMEMBERED)
def _counts(suit: int, key: int) -> dict[Tile, int]:
    return {kind: key // WEIGHT[kind] % (COPIES + 1) for kind in _KINDS_OF_SUIT[suit]}


@lru_cache(_REMEMBERED)
def _is_runless(suit: int, key: int) -> bool:
    return [count for count in _counts(suit, key).values() if count not in (0, 3)] in ([], [2])


@lru_cache(_REMEMBERED)
def _suit_steps(suit: int, key: int, other_suits: int, sets: int) -> tuple[TileStep, ...]:
    classes, merged, missing = shape_tables()
    table, joined, lacks, counts = classes[suit], merged[other_suits], missing[sets], _counts(suit, key)
    now = lacks[joined[table[key]]]

    def melds_well(one: Tile, other: Tile) -> bool:
        return missing[sets - 1][joined[table[key - WEIGHT[one] - WEIGHT[other]]]] < now

    steps = []
    for kind, held in counts.items():
        if held < COPIES and lacks[joined[table[key + WEIGHT[kind]]]] < now:
            by_chow = False
            for one, other in _PARTNERS[kind]:
                by_chow = by_chow or bool(counts[one] and counts[other] and melds_well(one, other))
            steps.append(_step(kind, held, held >= 2 and melds_well(kind, kind), by_chow))
    return tuple(steps)


@lru_cache(_REMEMBERED)
def _suit_spares(suit: int, key: int, other_suits: int, sets: int) -> tuple[Tile, ...]:
    classes, merged, missing = shape_tables()
    table, joined, lacks = classes[suit], merged[other_suits], missing[sets]
    now = lacks[joined[table[key]]]
    return tuple(
        [
            kind
            for kind, held in _counts(suit, key).items()
            if held and lacks[joined[table[key - WEIGHT[kind]]]] == now
        ]
    )
