"""Makes a whole deal out of the few tiles that matter."""

from collections import Counter
from collections.abc import Mapping, Sequence

from paiyou.engine.dealing import HAND_SIZE, Chance, Deal, shuffled
from paiyou.engine.setup import LotValue, Setup
from paiyou.tiles.kinds import SUIT, SUITED, Tile
from paiyou.tiles.notation import parse_tiles


def staged_deal(
    setup: Setup,
    hands: Sequence[str],
    front: str = "",
    back: str = "",
    dealer: int = 0,
    lots: Mapping[str, LotValue] | None = None,
    *,
    chance: Chance | None = None,
) -> Deal:
    """A deal with these hands, and these tiles at each end of the wall (`back` is last tile first).

    Hands that are short or missing are filled with loose tiles, which make no claims on named tiles
    where that can be helped. The rest of the wall is in order, unless `chance` shuffles it.
    """
    lots = lots or {lot.id: lot.values[0] for lot in setup.lots if lot.secret}
    held = [parse_tiles(hand) for hand in hands] + [[] for _ in range(setup.seats - len(hands))]
    first, last = parse_tiles(front), parse_tiles(back)
    named = Counter(tile for tiles in (*held, first, last) for tile in tiles)
    if named - Counter(setup.tiles):
        raise ValueError("the stage names a tile more often than the game has it")
    spare = list((Counter(setup.tiles) - named).elements())
    for seat, tiles in enumerate(held):
        while len(tiles) < HAND_SIZE + (seat == dealer):
            tile = min(spare, key=lambda tile: (tile in tiles, _closeness(tile, tiles), named[tile]))
            spare.remove(tile)
            tiles.append(tile)
    return Deal(dealer, held, first + (shuffled(spare, chance) if chance else spare) + last[::-1], dict(lots))


def _closeness(tile: Tile, tiles: Sequence[Tile]) -> int:
    return sum(tile in SUITED and SUIT[tile] == SUIT[other] and abs(tile - other) <= 2 for other in tiles)
