"""One seat's tiles, and the moves that they would allow in any game."""

from bisect import insort
from itertools import compress

from paiyou.engine.melds import Meld
from paiyou.engine.moves import CHOW, DISCARD, Move
from paiyou.engine.scoring import Score
from paiyou.engine.views import FACE_DOWN_KONG, MeldView, show_meld
from paiyou.tiles.concealed import Concealed
from paiyou.tiles.kinds import BY_NAME, COPIES, KINDS, NAME, RUNS_WITH, Tile

_ORDER = BY_NAME.__getitem__
_DISCARD_ORDER = {move: kind for kind, move in enumerate(DISCARD)}.__getitem__
# For each kind, the other two tiles of every run that holds it, and the move that claims it.
_CHOWS_WITH = tuple(
    [(low + (kind == low), low + 2 - (kind == low + 2), CHOW[low]) for low in RUNS_WITH[kind]]
    for kind in KINDS
)


class Player:
    """What a view shows of it is kept up move by move, since a view is built for nearly every decision."""

    __slots__ = (
        "_discards",
        "aside",
        "concealed",
        "declared_at",
        "discarded",
        "face_down_tile",
        "had_four",
        "in_play",
        "is_fixed",
        "marks",
        "melds",
        "names",
        "own_melds",
        "passed",
        "public_melds",
        "river",
        "seat",
    )

    def __init__(self, seat: int, tiles: list[Tile], *, seven_pairs: bool, wild: tuple[Tile, ...]) -> None:
        self.seat = seat
        self.concealed = Concealed(tiles, seven_pairs=seven_pairs, wild=wild)
        self.names = [NAME[tile] for tile in sorted(tiles)]
        self._discards = list(compress(DISCARD, self.concealed.counts))
        """The move that discards each kind that it holds."""
        self.had_four = COPIES in self.concealed.counts
        """Whether it has ever held four alike. Few hands do, so most turns need no search for a kong."""
        self.melds: list[Meld] = []
        self.river: list[str | None] = []
        """Its discards still on the table, as all see them."""
        self.discarded: list[Tile] = []
        """All of its discards, the claimed and the face-down ones too."""
        self.declared_at: int | None = None
        self.face_down_tile: str | None = None
        """The discard with which it declared."""
        self.marks: tuple[str, ...] = ()
        self.aside: tuple[str, ...] = ()
        self.in_play = True
        self.is_fixed = False
        """Whether it has declared or won, after which it keeps its tiles."""
        self.passed: tuple[Score, ...] = ()
        """The wins on others' tiles that it has passed up since it last had the turn."""
        self.own_melds: list[MeldView] = []
        self.public_melds: list[MeldView] = []

    @property
    def declared(self) -> bool:
        return self.declared_at is not None

    def gain(self, tile: Tile) -> None:
        self.concealed.add(tile)
        insort(self.names, NAME[tile], key=_ORDER)
        copies = self.concealed.counts[tile]
        if copies == 1:
            insort(self._discards, DISCARD[tile], key=_DISCARD_ORDER)
        elif copies == COPIES:
            self.had_four = True

    def lose(self, tile: Tile) -> None:
        self.concealed.remove(tile)
        self.names.remove(NAME[tile])
        if not self.concealed.counts[tile]:
            self._discards.remove(DISCARD[tile])

    def set_meld(self, place: int, meld: Meld) -> tuple[MeldView, MeldView]:
        """Gives the meld as its owner sees it, and as the others do."""
        own = show_meld(meld)
        public = FACE_DOWN_KONG if meld.face_down else own
        where = slice(place, place + 1)
        self.melds[where], self.own_melds[where], self.public_melds[where] = [meld], [own], [public]
        return own, public

    def melded(self) -> list[Tile]:
        return [tile for meld in self.melds for tile in meld.tiles]

    def discard_moves(self) -> list[Move]:
        return self._discards[:]

    def kong_tiles(self) -> list[Tile]:
        """The kinds with which it could make a concealed or an added kong."""
        counts = self.concealed.counts
        tiles = [kind for kind, count in enumerate(counts) if count == COPIES] if self.had_four else []
        for meld in self.melds:
            if meld.kind == "pung" and counts[meld.tiles[0]]:
                tiles.append(meld.tiles[0])
        return tiles

    def chow_moves(self, tile: Tile) -> list[Move]:
        counts, moves = self.concealed.counts, []
        for one, other, move in _CHOWS_WITH[tile]:
            if counts[one] and counts[other]:
                moves.append(move)
        return moves
