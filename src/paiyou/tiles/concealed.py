"""The tiles that a player holds, and how near they are to a winning shape."""

from collections.abc import Iterable, Iterator
from itertools import compress

from paiyou.tiles.kinds import COPIES, KINDS, SUIT, Tile
from paiyou.tiles.tables import WEIGHT, shape_tables, wildcard_tables

_KINDS_OF_SUIT = tuple(tuple(kind for kind in KINDS if SUIT[kind] == suit) for suit in range(4))
_UNMELDED = 13
_PAIRS = 7
_EVERY_KIND = (1 << len(KINDS)) - 1


class Concealed:
    """Up to 14 tiles outside the melds. Each three fewer than 13 or 14 stand for one meld.

    `counts` and `size` take a wildcard as its own kind. Shapes leave the wildcards out, and let each of
    them make up for one tile that the rest lack. Void tiles are left out too, and make up for nothing.
    """

    __slots__ = (
        "_apart",
        "_held_apart",
        "_keys",
        "_missing",
        "_odd",
        "_seven_pairs",
        "_tables",
        "counts",
        "size",
        "void",
        "wild",
        "wilds",
    )

    def __init__(
        self,
        tiles: Iterable[Tile],
        *,
        seven_pairs: bool,
        wild: tuple[Tile, ...] = (),
        void: tuple[Tile, ...] = (),
    ) -> None:
        counts, keys, odd, wilds, apart, held_apart = [0] * len(KINDS), [0, 0, 0, 0], 0, 0, wild + void, 0
        for tile in tiles:
            counts[tile] += 1
            if tile in apart:
                held_apart += 1
                wilds += tile in wild
            else:
                keys[SUIT[tile]] += WEIGHT[tile]
                odd ^= 1 << tile
        self.counts, self.size = counts, sum(counts)
        self._apart, self._held_apart = apart, held_apart  # The kinds that shapes leave out, and their tiles.
        self.void = void
        """The kinds that its holder may not use in a shape."""
        self.wild = wild
        """The kinds that are wild."""
        self.wilds = wilds
        """How many wildcards it holds."""
        self._seven_pairs = seven_pairs
        self._tables = wildcard_tables()[0] if wild else shape_tables()
        self._keys = keys
        self._odd = odd  # One bit for each plain kind with an unpaired tile.
        self._missing: int | None = None

    def __iter__(self) -> Iterator[Tile]:
        counts, tiles = self.counts, []
        for kind in compress(KINDS, counts):
            tiles += [kind] * counts[kind]
        return iter(tiles)

    @property
    def voids(self) -> int:
        """How many void tiles it holds."""
        return self._held_apart - self.wilds

    def with_no_void(self) -> "Concealed":
        """The same tiles for a holder who may use them all."""
        return Concealed(self, seven_pairs=self._seven_pairs, wild=self.wild)

    def add(self, tile: Tile) -> None:
        self.counts[tile] += 1
        self.size += 1
        self._missing = None
        if tile in self._apart:
            self._held_apart += 1
            self.wilds += tile in self.wild
        else:
            self._keys[SUIT[tile]] += WEIGHT[tile]
            self._odd ^= 1 << tile

    def remove(self, tile: Tile) -> None:
        self.counts[tile] -= 1
        self.size -= 1
        self._missing = None
        if tile in self._apart:
            self._held_apart -= 1
            self.wilds -= tile in self.wild
        else:
            self._keys[SUIT[tile]] -= WEIGHT[tile]
            self._odd ^= 1 << tile

    def without(self, *tiles: Tile) -> "Concealed":
        rest = Concealed.__new__(Concealed)
        rest._seven_pairs, rest._tables, rest._missing = self._seven_pairs, self._tables, None
        rest.counts, rest.size, rest._keys, rest._odd = self.counts[:], self.size, self._keys[:], self._odd
        rest.wild, rest.wilds, rest.void = self.wild, self.wilds, self.void
        rest._apart, rest._held_apart = self._apart, self._held_apart
        for tile in tiles:
            rest.remove(tile)
        return rest

    def plus(self, tile: Tile) -> "Concealed":
        grown = self.without()
        grown.add(tile)
        return grown

    def missing(self) -> int:
        """How many more tiles a winning shape needs: 0 when complete, 1 when ready."""
        if self._missing is not None:
            return self._missing
        (m, p, s, z), merged, missing = self._tables
        keys, size = self._keys, self.size
        whole = merged[merged[m[keys[0]]][p[keys[1]]]][merged[s[keys[2]]][z[keys[3]]]]
        fewest = missing[size // 3][whole] - self.wilds
        if self._seven_pairs and size >= _UNMELDED and (for_pairs := self._pairs_lacking()) < fewest:
            fewest = max(for_pairs, 2 * _PAIRS - size + self.voids)
        self._missing = fewest
        return fewest

    def is_seven_pairs(self) -> bool:
        return self._seven_pairs and self.size > _UNMELDED and self._pairs_lacking() <= 0

    def has_spare_wildcard(self) -> bool:
        """Whether a hand between turns is one wildcard beside whole sets or six pairs. Any tile fits it."""
        if not self.wilds:
            return False
        if self._seven_pairs and self.size == _UNMELDED and self._pairs_lacking() <= 0:
            return True
        (classes, merged, _), missing_for_sets = wildcard_tables()
        m, p, s, z = (table[key] for table, key in zip(classes, self._keys, strict=True))
        return missing_for_sets[self.size // 3][merged[merged[m][p]][merged[s][z]]] < self.wilds

    def completed_by(self, tile: Tile) -> bool:
        if self.missing() > 1 or self.counts[tile] == COPIES:
            return False
        self.add(tile)
        complete = not self.missing()
        self.remove(tile)
        return complete

    def useful(self) -> list[Tile]:
        """The kinds that would bring a hand nearer, between its turns. A wildcard always does."""
        useful = self._useful_as_themselves()
        if self.wild:
            return sorted({*useful, *(kind for kind in self.wild if self.counts[kind] < COPIES)})
        return useful

    def waits(self, melded: Iterable[Tile] = ()) -> list[Tile]:
        """The kinds that complete a shape as themselves, less those of which hand and melds hold all four."""
        if self.missing() != 1:
            return []
        held = list(melded)
        return [
            kind for kind in self._useful_as_themselves() if self.counts[kind] + held.count(kind) < COPIES
        ]

    def _pairs_lacking(self) -> int:
        """The pairs short of seven, after each wildcard has made one. Spare wildcards take it below zero."""
        return _PAIRS - (self.size - self._held_apart - self._odd.bit_count()) // 2 - self.wilds

    def _useful_as_themselves(self) -> list[Tile]:
        classes, merged, missing_by_sets = self._tables
        missing, now = missing_by_sets[self.size // 3], self.missing()
        m, p, s, z = (table[key] for table, key in zip(classes, self._keys, strict=True))
        mp, sz = merged[m][p], merged[s][z]
        other_suits = merged[p][sz], merged[m][sz], merged[mp][z], merged[mp][s]
        by_pairs = 0
        if self._seven_pairs and self.size == _UNMELDED and (lacking := self._pairs_lacking()) <= now:
            by_pairs = self._odd if lacking == now else _EVERY_KIND
        counts, plain_lack = self.counts, now + self.wilds
        useful = [
            kind
            for kinds, table, key, others in zip(
                _KINDS_OF_SUIT, classes, self._keys, other_suits, strict=True
            )
            for kind in kinds
            if counts[kind] < COPIES
            and (missing[merged[others][table[key + WEIGHT[kind]]]] < plain_lack or by_pairs >> kind & 1)
        ]
        return [kind for kind in useful if kind not in self.void] if self.void else useful
