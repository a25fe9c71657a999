"""The two choices before play, 换三张 and 定缺, and what to suggest for each."""

from collections.abc import Sequence
from itertools import combinations, combinations_with_replacement

from paiyou.engine.moves import Move
from paiyou.tiles.kinds import SUIT_LETTERS, SUITS, Tile
from paiyou.tiles.notation import format_tiles

SWAPPED = 3

VOID_OF: dict[Move, tuple[Tile, ...]] = {f"void {SUIT_LETTERS[n]}": suit for n, suit in enumerate(SUITS)}
"""By the move, which is also the mark that it leaves on the seat."""

_SWAP = {
    tiles: f"swap {format_tiles(tiles)}"
    for suit in SUITS
    for tiles in combinations_with_replacement(suit, SWAPPED)
}
SWAPPED_BY: dict[Move, tuple[Tile, ...]] = {move: tiles for tiles, move in _SWAP.items()}

# What a tile is worth alone, and with another of its suit at a distance of 0, 1 or 2.
_ALONE, _PULL = 6, (3, 2, 1)


def swap_moves(counts: Sequence[int]) -> list[Move]:
    """First comes the suggestion: the loneliest three of the weakest suit that has three."""
    suits = [tiles for suit in SUITS if len(tiles := _held(counts, suit)) >= SWAPPED]
    weakest = min(suits, key=_strength)
    loneliest = sorted(sorted(weakest, key=lambda tile: _company(tile, weakest))[:SWAPPED])
    every = [three for tiles in suits for three in combinations(tiles, SWAPPED)]
    return [_SWAP[three] for three in dict.fromkeys([tuple(loneliest), *every])]


def void_moves(counts: Sequence[int]) -> list[Move]:
    """The weakest suit first."""
    return sorted(VOID_OF, key=lambda move: _strength(_held(counts, VOID_OF[move])))


def _held(counts: Sequence[int], suit: Sequence[Tile]) -> list[Tile]:
    return [kind for kind in suit for _ in range(counts[kind])]


def _strength(tiles: Sequence[Tile]) -> int:
    links = sum([_PULL[high - low] for low, high in combinations(tiles, 2) if high - low < len(_PULL)])
    return _ALONE * len(tiles) + links


def _company(tile: Tile, tiles: Sequence[Tile]) -> int:
    return sum([_PULL[abs(other - tile)] for other in tiles if abs(other - tile) < len(_PULL)])
