"""The tiles that a player holds, and how near they are to a winning shape."""

from collections.abc import Iterable, Iterator
from itertools import compress

from paiyou.tiles.kinds import COPIES, KINDS, SUIT, Tile
from paiyou.tiles.tables import WEIGHT, shape_tables

_KINDS_OF_SUIT = tuple(tuple(kind for kind in KINDS if SUIT[kind] == suit) for suit in range(4))
_UNMELDED = 13


class Concealed:
    """Up to 14 tiles outside the melds. Each three fewer than 13 or 14 stand for one meld."""

    __slots__ = ("_keys", "_missing", "_odd", "_seven_pairs", "_tables", "counts", "size")

    def __init__(self, tiles: Iterable[Tile], *, seven_pairs: bool) -> None:
        counts, keys, odd = [0] * len(KINDS), [0, 0, 0, 0], 0
        for tile in tiles:
            counts[tile] += 1
            keys[SUIT[tile]] += WEIGHT[tile]
            odd ^= 1 << tile
        self.counts, self.size = counts, sum(counts)
        self._seven_pairs = seven_pairs
        self._tables = shape_tables()
        self._keys = keys
        self._odd = odd  # One bit for each kind with an unpaired tile.
        self._missing: int | None = None

    def __iter__(self) -> Iterator[Tile]:
        counts, tiles = self.counts, []
        for kind in compress(KINDS, counts):
            tiles += [kind] * counts[kind]
        return iter(tiles)

    def add(self, tile: Tile) -> None:
        self.counts[tile] += 1
        self.size += 1
        self._keys[SUIT[tile]] += WEIGHT[tile]
        self._odd ^= 1 << tile
        self._missing = None

    def remove(self, tile: Tile) -> None:
        self.counts[tile] -= 1
        self.size -= 1
        self._keys[SUIT[tile]] -= WEIGHT[tile]
        self._odd ^= 1 << tile
        self._missing = None

    def without(self, *tiles: Tile) -> "Concealed":
        rest = Concealed.__new__(Concealed)
        rest._seven_pairs, rest._tables, rest._missing = self._seven_pairs, self._tables, None
        rest.counts, rest.size, rest._keys, rest._odd = self.counts[:], self.size, self._keys[:], self._odd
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
        keys = self._keys
        fewest = missing[self.size // 3][
            merged[merged[m[keys[0]]][p[keys[1]]]][merged[s[keys[2]]][z[keys[3]]]]
        ]
        if self._seven_pairs and self.size >= _UNMELDED:
            for_pairs = 7 - (self.size - self._odd.bit_count()) // 2
            if for_pairs < fewest:
                fewest = for_pairs
        self._missing = fewest
        return fewest

    def is_seven_pairs(self) -> bool:
        return self._seven_pairs and self.size > _UNMELDED and not self._odd

    def completed_by(self, tile: Tile) -> bool:
        if self.missing() > 1 or self.counts[tile] == COPIES:
            return False
        self.add(tile)
        complete = not self.missing()
        self.remove(tile)
        return complete

    def useful(self) -> list[Tile]:
        """The kinds that would bring a hand nearer, between its turns."""
        classes, merged, missing_by_sets = self._tables
        missing, now = missing_by_sets[self.size // 3], self.missing()
        m, p, s, z = (table[key] for table, key in zip(classes, self._keys, strict=True))
        mp, sz = merged[m][p], merged[s][z]
        other_suits = merged[p][sz], merged[m][sz], merged[mp][z], merged[mp][s]
        by_pairs = self._seven_pairs and self.size == _UNMELDED and (self._odd.bit_count() + 1) // 2 == now
        unpaired = self._odd if by_pairs else 0
        counts = self.counts
        return [
            kind
            for kinds, table, key, others in zip(
                _KINDS_OF_SUIT, classes, self._keys, other_suits, strict=True
            )
            for kind in kinds
            if counts[kind] < COPIES
            and (missing[merged[others][table[key + WEIGHT[kind]]]] < now or unpaired >> kind & 1)
        ]

    def waits(self, melded: Iterable[Tile] = ()) -> list[Tile]:
        """The kinds that complete a winning shape, less those of which hand and melds hold all four."""
        if self.missing() != 1:
            return []
        held = list(melded)
        return [kind for kind in self.useful() if self.counts[kind] + held.count(kind) < COPIES]
