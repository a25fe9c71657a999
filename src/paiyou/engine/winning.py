"""The facts of a win, as its winner's view gives them."""

from paiyou.engine.scoring import Way, Win
from paiyou.engine.views import View, read_meld
from paiyou.tiles.concealed import Concealed
from paiyou.tiles.kinds import BY_NAME, Tile


def tile_in_question(view: View) -> tuple[Tile | None, Way]:
    """The tile on offer, or else the one that the viewer has just drawn, and how it comes."""
    if offer := view.offer:
        return BY_NAME[offer.tile], Way(giver=offer.seat, robbed=offer.kong, kongs=view.kongs_in_a_row)
    return None if view.drawn is None else BY_NAME[view.drawn], Way(kongs=view.kongs_in_a_row)


def win_from(view: View, concealed: Concealed, tile: Tile | None, way: Way) -> Win:
    """`concealed` holds the winning tile. Others' face-down kongs are left out."""
    seat = view.seat
    assert seat is not None, "a spectator cannot win"
    discard_is_due = way.later and len(view.tiles) % 3 == 2
    return Win(
        winner=seat,
        dealer=view.dealer,
        concealed=concealed,
        tile=tile,
        melds=[[read_meld(meld) for meld in each.melds if meld.tiles] for each in view.seats],
        declared=[way.later or each.declared_at is not None for each in view.seats],
        marks=[each.marks for each in view.seats],
        giver=way.giver,
        robbed=way.robbed,
        kongs_before=way.kongs if way.giver is None else (),
        after_givers_kong=way.giver is not None and bool(way.kongs),
        before_first_discard=not discard_is_due and not _has_discarded(view, seat),
        no_draws_left=not way.later and not view.draws_left,
        feat=way.feat,
    )


def _has_discarded(view: View, seat: int) -> bool:
    return (
        bool(view.seats[seat].discards)
        or any(meld.giver == seat for each in view.seats for meld in each.melds)
        or any(win.giver == seat for win in view.wins)
    )
