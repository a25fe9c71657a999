"""The 34 kinds of tile, numbered in the order 1m-9m, 1p-9p, 1s-9s, 1z-7z."""

from typing import TypeAlias

Tile: TypeAlias = int

KINDS = range(34)
COPIES = 4
FULL_SET = tuple(kind for kind in KINDS for _ in range(COPIES))

SUIT_LETTERS = "mpsz"
HONOURS = 3
SUIT = tuple(kind // 9 for kind in KINDS)
NUMBER = tuple(kind % 9 + 1 for kind in KINDS)
NAME = tuple(f"{NUMBER[kind]}{SUIT_LETTERS[SUIT[kind]]}" for kind in KINDS)
SUITS = tuple(tuple(kind for kind in KINDS if SUIT[kind] == suit) for suit in range(HONOURS))
"""The kinds of each numbered suit."""
SUITED = tuple(kind for suit in SUITS for kind in suit)
BY_NAME = {name: kind for kind, name in enumerate(NAME)}


def is_honour(tile: Tile) -> bool:
    return SUIT[tile] == HONOURS


def is_terminal_or_honour(tile: Tile) -> bool:
    return is_honour(tile) or NUMBER[tile] in (1, 9)


def _starts_run(tile: Tile) -> bool:
    return tile >= 0 and not is_honour(tile) and NUMBER[tile] <= 7


RUN_STARTS = tuple(kind for kind in KINDS if _starts_run(kind))
# For each kind, the lowest tile of every run that holds it.
RUNS_WITH = tuple(tuple(low for low in range(kind - 2, kind + 1) if _starts_run(low)) for kind in KINDS)
