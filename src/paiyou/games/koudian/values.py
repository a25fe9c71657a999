"""What Koudian's tiles are worth, and which are wild."""

from paiyou.tiles.kinds import KINDS, NAME, NUMBER, Tile, is_honour
from paiyou.tiles.notation import parse_tiles

VALUE = tuple(10 if is_honour(kind) else NUMBER[kind] for kind in KINDS)
LEAST_DRAWN = 3
LEAST_OTHERWISE = 6
WILD_PAIR_VALUE = 10
WILD_KONG_VALUE = 20

WILD_LOTS = {"any": NAME, "honour": tuple(NAME[kind] for kind in KINDS if is_honour(kind)), "double": NAME}
"""By the option `wild`, the kinds that the lot is drawn from."""

_CYCLES = [parse_tiles(tiles) for tiles in ("123456789m", "123456789p", "123456789s", "1234z", "765z")]
NEXT_KIND: dict[Tile, Tile] = {
    kind: cycle[(place + 1) % len(cycle)] for cycle in _CYCLES for place, kind in enumerate(cycle)
}
"""The second wild kind under `double`."""
