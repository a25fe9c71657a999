"""What a seat can work out from its view."""

from typing import NamedTuple

from paiyou.engine.melds import Meld, MeldKind
from paiyou.engine.moves import PUNG, Move, split_move
from paiyou.engine.ruleset import Feat, Rules
from paiyou.engine.views import View
from paiyou.tiles.concealed import Concealed
from paiyou.tiles.kinds import BY_NAME, COPIES, KINDS, Tile


class Holding(NamedTuple):
    """A seat's tiles, as they are or as a move would leave them."""

    concealed: Concealed
    melds: tuple[Meld, ...]

    def without(self, *tiles: Tile) -> "Holding":
        return Holding(self.concealed.without(*tiles), self.melds)

    def plus(self, tile: Tile) -> "Holding":
        return Holding(self.concealed.plus(tile), self.melds)

    def claiming(self, move: Move, tile: Tile) -> "Holding":
        """After a pung or a chow of the tile, before the discard."""
        verb, low = split_move(move)
        meld = Meld("pung", (tile,) * 3) if verb == PUNG else Meld("chow", (low, low + 1, low + 2))
        return Holding(self.concealed.plus(tile).without(*meld.tiles), (*self.melds, meld))

    def konging(self, tile: Tile, *, claimed: bool) -> "Holding":
        """After a kong, before its replacement tile. The kong is the last meld."""
        held = self.concealed.counts[tile]
        kind: MeldKind = "claimed_kong" if claimed else "concealed_kong" if held == COPIES else "added_kong"
        kept = [meld for meld in self.melds if meld.tiles != (tile,) * 3]
        return Holding(self.concealed.without(*[tile] * held), (*kept, Meld(kind, (tile,) * COPIES)))


def own_holding(rules: Rules, view: View) -> Holding:
    assert view.seat is not None
    return Holding(own_tiles(rules, view), tuple(melds_of(view, view.seat)))


def own_tiles(rules: Rules, view: View) -> Concealed:
    return rules.held(view)


def unseen_counts(view: View) -> list[int]:
    """For each kind, how many copies the viewer has not seen."""
    seen: list[str | None] = [*view.tiles, *view.face_up]
    if view.offer and view.offer.kong:
        seen.append(view.offer.tile)
    for seat in view.seats:
        seen += seat.discards
        for meld in seat.melds:
            seen += meld.tiles
    unseen = [COPIES] * len(KINDS)
    for name in seen:
        if name:
            unseen[BY_NAME[name]] -= 1
    return unseen


def melds_of(view: View, seat: int) -> list[Meld]:
    """A seat's melds, without another's face-down kongs."""
    return [
        Meld(meld.kind, tuple(BY_NAME[name] for name in meld.tiles), meld.giver)
        for meld in view.seats[seat].melds
        if meld.tiles
    ]


def discards_of(view: View, seat: int) -> list[Tile]:
    """A seat's known discards: those on the table in their order, then those that were claimed."""
    claimed = [meld.claimed for other in view.seats for meld in other.melds if meld.giver == seat]
    return [BY_NAME[name] for name in view.seats[seat].discards + claimed if name]


def open_feats(rules: Rules, view: View, seat: int) -> list[tuple[Feat, int]]:
    """The feats that a seat has not yet spoiled, each with the discards made toward it."""
    if not rules.feats or view.seats[seat].melds:
        return []
    made = discards_of(view, seat)
    return [(feat, len(made)) for feat in rules.feats if all(map(feat.qualifies, made))]
