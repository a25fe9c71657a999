"""One seat's tiles, and the moves that they would allow in any game."""

from itertools import compress

from paiyou.engine.melds import Meld
from paiyou.engine.moves import CHOW, DISCARD, Move
from paiyou.tiles.concealed import Concealed
from paiyou.tiles.kinds import COPIES, RUNS_WITH, Tile


class Player:
    __slots__ = ("concealed", "declared_at", "discarded", "melds", "passed_win", "river", "seat")

    def __init__(self, seat: int, concealed: Concealed) -> None:
        self.seat = seat
        self.concealed = concealed
        self.melds: list[Meld] = []
        self.river: list[Tile] = []  # The discards still on the table.
        self.discarded: list[Tile] = []  # All of them, the claimed ones too.
        self.declared_at: int | None = None
        self.passed_win = False

    @property
    def declared(self) -> bool:
        return self.declared_at is not None

    def melded(self) -> list[Tile]:
        return [tile for meld in self.melds for tile in meld.tiles]

    def discard_moves(self) -> list[Move]:
        return list(compress(DISCARD, self.concealed.counts))

    def kong_tiles(self) -> list[Tile]:
        """The kinds with which it could make a concealed or an added kong."""
        counts = self.concealed.counts
        tiles = [kind for kind, count in enumerate(counts) if count == COPIES] if COPIES in counts else []
        for meld in self.melds:
            if meld.kind == "pung" and counts[meld.tiles[0]]:
                tiles.append(meld.tiles[0])
        return tiles

    def chow_moves(self, tile: Tile) -> list[Move]:
        counts = self.concealed.counts
        return [
            CHOW[low]
            for low in RUNS_WITH[tile]
            if (counts[low] or low == tile)
            and (counts[low + 1] or low + 1 == tile)
            and (counts[low + 2] or low + 2 == tile)
        ]
