"""Many hands at once, as arrays, and how many tiles each lacks after any draw or discard."""

from collections.abc import Iterable, Sequence
from enum import Flag, auto
from functools import cache, cached_property, lru_cache, reduce
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from paiyou.advice.facts import Plan
from paiyou.tiles.concealed import Concealed
from paiyou.tiles.kinds import HONOURS, KINDS, SUIT, Tile
from paiyou.tiles.tables import WEIGHT, shape_tables, wildcard_tables

Integers: TypeAlias = NDArray[np.integer[Any]]
Flags: TypeAlias = NDArray[np.bool_]

MOST_SETS = 4
_PAIRS = 7
_BESIDE = np.array([1, 0, 3, 2])
# Stands in the last column for every tile that a route has no use for.
_USELESS = len(KINDS)
# By the copies held of a kind: its pairs and its tiles; its triplets, its lone pairs and its tiles of use.
_FOR_PAIRS = np.array([[0, 0, 1, 1, 2], [0, 1, 2, 3, 4]], np.int8)
_FOR_TRIPLETS = np.array([[0, 0, 0, 1, 1], [0, 0, 1, 0, 0], [0, 1, 2, 3, 3]], np.int8)
# What a batch has worked out, and can pass on to some of its rows.
_BY_HAND = frozenset(("wilds", "after_draws", "_after_pungs"))


class Aim(Flag):
    SETS = auto()
    TRIPLETS = auto()
    PAIRS = auto()


class Route(NamedTuple):
    """A way to a win: the shapes to aim at, and the kinds to make them of."""

    aim: Aim
    kinds: tuple[Tile, ...]
    lacking: int
    """The tiles that the seat lacks for it now. That sets one depth of search for all moves."""
    plan: Plan | None = None
    factor: float = 1.0
    """How many plain wins its win is worth."""
    wait: float = 5.0
    """The unseen tiles of its typical wait, without wildcards."""


def lacking_for_sets(held: Concealed, kinds: Sequence[Tile]) -> int:
    others = tuple(kind for kind in set(held) if kind not in kinds)
    return Concealed(held, seven_pairs=False, wild=held.wild, void=others).missing()


def lacking_for_pairs(held: Concealed) -> int:
    apart = held.wild + held.void
    return _PAIRS - held.wilds - sum(held.counts[kind] // 2 for kind in set(held) if kind not in apart)


class Columns:
    """A route's kinds, and one more column for all other tiles."""

    def __init__(self, aim: Aim, kinds: tuple[Tile, ...], wild: tuple[Tile, ...]) -> None:
        self.kinds = np.array([*kinds, _USELESS])
        self.wild = np.isin(self.kinds, wild)
        self.sets, self.triplets, self.pairs = (each in aim for each in Aim)
        """Whether each is aimed at."""
        self.has_wild = bool(wild)
        self.plain = ~self.wild & (self.kinds != _USELESS)
        self.suit = np.array([*SUIT, 0])[self.kinds]
        self.weight = np.array([*WEIGHT, 0])[self.kinds] * self.plain
        self.keys = np.eye(HONOURS + 1, dtype=int)[self.suit] * self.weight[:, None]
        """What a tile of each column adds to the keys of the suits."""
        self.one = np.eye(len(self.kinds), dtype=np.int8)
        self.tables = _tables(bool(wild))

    def of(self, by_kind: Iterable[float]) -> NDArray[Any]:
        by_column: NDArray[Any] = np.array([*by_kind, 0])[self.kinds]
        return by_column


columns_for = lru_cache(maxsize=256)(Columns)


class _ArrayTables(NamedTuple):
    classes: Integers
    """By a suit's key. Those of the honours follow the others', from their place in `starts`."""
    starts: Integers
    merged: Integers
    missing: Integers
    """By sets, for two classes together."""


@cache
def _tables(wild: bool) -> _ArrayTables:
    (numbered, _, _, honours), merged, missing = wildcard_tables()[0] if wild else shape_tables()
    together = np.array([list(row) for row in merged])
    return _ArrayTables(
        np.frombuffer(numbered + honours, np.uint8),
        np.array([0, 0, 0, len(numbered)]),
        together,
        np.array([list(row) for row in missing], np.int8)[:, together.ravel()],
    )


class HandBatch:
    """Concealed tiles that all need the same number of sets. Arrays are by hand and column."""

    def __init__(self, columns: Columns, sets: int, counts: Integers, keys: Integers) -> None:
        self.columns, self.sets, self.counts, self._keys = columns, sets, counts, keys

    @classmethod
    def of(cls, columns: Columns, sets: int, hands: Iterable[Concealed]) -> "HandBatch":
        """Between their turns. A hand that is short of tiles is made up with useless ones."""
        counts = np.array([[*hand.counts, 0] for hand in hands], np.int8)[:, columns.kinds]
        counts[:, -1] = np.maximum(3 * sets + 1 - counts.sum(axis=1), 0)
        return cls(columns, sets, counts, counts @ columns.keys + columns.tables.starts)

    def __len__(self) -> int:
        return len(self.counts)

    def rows(self, rows: Integers) -> "HandBatch":
        some = HandBatch(self.columns, self.sets, self.counts.take(rows, 0), self._keys.take(rows, 0))
        for name in _BY_HAND.intersection(vars(self)):
            vars(some)[name] = vars(self)[name].take(rows, 0)
        return some

    def changed(self, rows: Integers, columns: Integers, by: int) -> "HandBatch":
        """Those hands, each with one tile more or less of its column."""
        counts = self.counts.take(rows, axis=0) + by * self.columns.one.take(columns, axis=0)
        keys = self._keys.take(rows, axis=0) + by * self.columns.keys.take(columns, axis=0)
        return HandBatch(self.columns, self.sets, counts, keys)

    def distinct(self) -> tuple["HandBatch", Integers]:
        """Each hand once, and where each of these hands is among them."""
        if len(self) == 1:
            return self, np.zeros(1, int)
        whole_rows = np.ascontiguousarray(self.counts).view(f"S{self.counts.shape[1]}").ravel().tolist()
        seen: dict[bytes, int] = {}
        places = np.array([seen.setdefault(row, len(seen)) for row in whole_rows])
        one_of_each = np.empty(len(seen), int)
        one_of_each[places] = np.arange(len(places))
        return self.rows(one_of_each), places

    @cached_property
    def wilds(self) -> Integers:
        wilds: Integers = self.counts @ self.columns.wild
        return wilds

    @cached_property
    def after_draws(self) -> Integers:
        return self.missing_after(1)

    @property
    def missing(self) -> Integers:
        return self.after_draws[:, -1]

    def missing_after(self, change: int) -> Integers:
        """With one tile more or less of each column. It means nothing for a fifth copy, or one not held."""
        columns, lacks = self.columns, []
        if columns.sets:
            lacks.append(self._for_sets(change, self.sets))
        if columns.triplets:
            lacks.append(self._for_triplets(change))
        if columns.pairs:
            pairs, size = self._totals(change, _FOR_PAIRS)
            lacks.append(np.maximum(_PAIRS - pairs, 2 * _PAIRS - size))
        fewest: Integers = reduce(np.minimum, lacks)
        if not self.columns.has_wild:
            return fewest
        return fewest - (self.wilds[:, None] + np.int8(change) * self.columns.wild)

    def pungs_to(self, missing: int | Integers) -> Flags:
        """The pairs that could be punged to leave the hand lacking no more than so many tiles."""
        columns = self.columns
        pairs: Flags = (self.counts == 2) & columns.plain
        if columns.sets and self.sets:
            pairs &= self._after_pungs <= missing
        else:
            pairs &= (self.after_draws <= missing) & columns.triplets
        return pairs

    @cached_property
    def _after_pungs(self) -> Integers:
        return self._for_sets(-2, self.sets - 1) - self.wilds[:, None]

    @cached_property
    def _other_suits(self) -> Integers:
        """Where the row of the other three suits' class starts in `missing`."""
        classes, _, merged, _ = self.columns.tables
        own = classes.take(self._keys)
        beside = own.take(_BESIDE, axis=1)
        others = merged[merged[own, beside][:, ::-1], beside] * len(merged)
        by_column: Integers = others.take(self.columns.suit, axis=1)
        return by_column

    def _for_sets(self, change: int, sets: int) -> Integers:
        columns = self.columns
        keys = self._keys.take(columns.suit, axis=1) + change * columns.weight
        lacks: Integers = columns.tables.missing[sets].take(
            self._other_suits + columns.tables.classes.take(keys, mode="clip")
        )
        return lacks

    def _for_triplets(self, change: int) -> Integers:
        triplets, pairs, size = self._totals(change, _FOR_TRIPLETS)
        by_groups = 2 * (self.sets - triplets) + 1 - np.minimum(pairs, self.sets + 1 - triplets)
        lacks: Integers = np.maximum(by_groups, 3 * self.sets + 2 - size)
        return lacks

    def _totals(self, change: int, by_count: Integers) -> Integers:
        """For each row of `by_count`, its sum over the plain kinds, after each change."""
        counts = self.counts * self.columns.plain
        now = by_count.take(counts, axis=1, mode="clip")
        then = by_count.take(counts + np.int8(change) * self.columns.plain, axis=1, mode="clip")
        totals: Integers = now.sum(axis=2, dtype=np.int8, keepdims=True) + (then - now)
        return totals
