"""What a seat can work out from its view."""

from typing import NamedTuple

from msgspec.structs import replace

from paiyou.engine.marks import OUT
from paiyou.engine.melds import Meld, MeldKind
from paiyou.engine.moves import PUNG, Move, split_move
from paiyou.engine.ruleset import Feat, Rules
from paiyou.engine.scoring import Way, Win, deltas_of
from paiyou.engine.views import SeatView, View, read_meld
from paiyou.tiles.concealed import Concealed
from paiyou.tiles.kinds import BY_NAME, COPIES, KINDS, NAME, Tile

_LATER = Way(later=True)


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
    return Holding(rules.held(view), tuple(melds_of(view, view.seat)))


def supposed_win(rules: Rules, view: View, holding: Holding) -> Win:
    """A self-draw still to come, with these tiles. The winning tile is left for the caller to add."""
    win = rules.win_for(view, None, _LATER, holding.concealed)
    return replace(
        win, melds=[holding.melds if seat == view.seat else each for seat, each in enumerate(win.melds)]
    )


def kong_income(rules: Rules, view: View, konged: Holding) -> tuple[int, int]:
    """What the last meld, a kong that the seat could make now, would earn after a win and at once."""
    assert view.seat is not None
    kong, win = konged.melds[-1], supposed_win(rules, view, konged)
    is_late = kong.kind == "added_kong" and NAME[kong.tiles[0]] != view.drawn
    kong = replace(kong, giver=view.offer.seat if view.offer else None, late=is_late)
    only_this = [[kong] if seat == view.seat else [] for seat in range(len(win.melds))]
    payments = rules.kong_payments(replace(win, winner=win.losers[0], melds=only_this))
    at_once = sum(each.points for each in rules.paid_at_once(kong, view.seat, win.losers))
    return deltas_of(payments, len(win.melds))[view.seat], at_once


def seen_tiles(view: View) -> list[str | None]:
    seen: list[str | None] = [*view.tiles, *view.face_up, *view.shown]
    if view.offer and view.offer.kong:
        seen.append(view.offer.tile)
    for seat in view.seats:
        seen += seat.discards
        seen += seat.aside
        for meld in seat.melds:
            seen += meld.tiles
    return seen


def unseen_counts(view: View) -> list[int]:
    """For each kind, how many copies the viewer has not seen. A kind that is not in play has none."""
    unseen = [0] * len(KINDS)
    for kind in view.setup.kinds:
        unseen[BY_NAME[kind]] = COPIES
    for name in seen_tiles(view):
        if name:
            unseen[BY_NAME[name]] -= 1
    return unseen


def opponents_of(view: View, seat: int) -> list[int]:
    """The other seats that are still in play."""
    return [other for other, shown in enumerate(view.seats) if other != seat and OUT not in shown.marks]


def is_fixed(shown: SeatView) -> bool:
    """Whether a seat's hand can no longer change, since it has declared or won."""
    return shown.declared_at is not None or bool(shown.aside)


def void_of(rules: Rules, view: View, seat: int) -> tuple[Tile, ...]:
    return rules.void_kinds(replace(view, seat=seat))


def melds_of(view: View, seat: int) -> list[Meld]:
    """A seat's melds, without another's face-down kongs."""
    return [read_meld(meld) for meld in view.seats[seat].melds if meld.tiles]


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
