"""Look-up tables that say how many tiles a hand lacks for the standard shape.

A suit's tiles are keyed by their counts in base 5. All that matters about a suit is its *needs*: how many
tiles it lacks for 0 to 4 sets, without and with the pair. Few different needs exist, so each is numbered
as a class, and a small table gives the class of two suits taken together.

A wildcard may be a fifth copy of a kind, so games with wildcards have tables of their own, in which a shape
may ask for more than four of a kind. A hand then lacks the copies past the fourth, whatever it holds.

`scripts/build_shape_tables.py` makes the two files.
"""

import zlib
from functools import cache
from pathlib import Path
from typing import NamedTuple

import msgspec

from paiyou.tiles.kinds import COPIES, KINDS, NUMBER

BASE = COPIES + 1
WEIGHT: tuple[int, ...] = tuple(BASE ** (NUMBER[kind] - 1) for kind in KINDS)

PLAIN_FILE = Path(__file__).with_name("plain_tables.bin")
WILDCARD_FILE = Path(__file__).with_name("wildcard_tables.bin")


class ShapeTables(NamedTuple):
    classes: tuple[bytes, ...]
    """`classes[suit][key]` is the class of one suit's tiles."""
    merged: list[bytes]
    """`merged[a][b]` is the class of two classes together."""
    missing: list[bytes]
    """`missing[sets][a]` is how many tiles a class lacks for that many sets and the pair."""


class StoredTables(msgspec.Struct, frozen=True):
    """What a file holds, as compressed MessagePack."""

    numbered: bytes
    honours: bytes
    merged: list[bytes]
    missing: list[bytes]
    missing_without_pair: list[bytes]

    def for_look_up(self) -> ShapeTables:
        return ShapeTables(
            (self.numbered, self.numbered, self.numbered, self.honours), self.merged, self.missing
        )


def read_tables(file: Path) -> StoredTables:
    return msgspec.msgpack.decode(zlib.decompress(file.read_bytes()), type=StoredTables)


@cache
def shape_tables() -> ShapeTables:
    return read_tables(PLAIN_FILE).for_look_up()


@cache
def wildcard_tables() -> tuple[ShapeTables, list[bytes]]:
    """The tables that allow a fifth copy, and their `missing` for sets with no pair."""
    stored = read_tables(WILDCARD_FILE)
    return stored.for_look_up(), stored.missing_without_pair
