"""A ready hand's waits, and what each would pay."""

from msgspec import Struct
from msgspec.structs import replace

from paiyou.advice.visible import Holding
from paiyou.engine.ruleset import Rules
from paiyou.engine.scoring import Win
from paiyou.engine.views import View
from paiyou.tiles.kinds import Tile


class Wait(Struct, frozen=True, array_like=True):
    """Points are what one player pays, kongs apart: the discarder, or each for a self-draw.

    They are None where the tile cannot win that way. Where one must declare, they suppose that all have.
    """

    tile: str
    unseen: int
    by_discard: int | None
    by_self_draw: int | None


def price_waits(
    rules: Rules, view: View, ready: Holding, before_first_discard: bool = False
) -> list[tuple[Tile, int | None, int | None]]:
    """Each wait, with its points by discard and by self-draw."""
    assert view.seat is not None
    seats = range(len(view.seats))
    # Not the dealer, whose share may differ from the rest.
    payer = next(each for each in seats if each not in (view.seat, view.dealer))

    def share(win: Win) -> int | None:
        if rules.refusal(win):
            return None
        return sum(each.points for each in rules.score(win).payments if each.payer == payer and not each.tile)

    prices = []
    for tile in ready.concealed.waits(tile for meld in ready.melds for tile in meld.tiles):
        drawn = Win(
            winner=view.seat,
            dealer=view.dealer,
            concealed=ready.concealed.plus(tile),
            tile=tile,
            melds=[ready.melds if each == view.seat else () for each in seats],
            declared=[True] * len(seats),
            before_first_discard=before_first_discard,
        )
        prices.append((tile, share(replace(drawn, giver=payer)), share(drawn)))
    return prices
