"""What a game is played with. A game works it out from its options."""

from collections.abc import Iterable, Mapping
from typing import Literal, TypeAlias

from msgspec import Struct

from paiyou.engine.options import SEAT_COUNT, OptionError, quote
from paiyou.tiles.kinds import COPIES, KINDS, Tile

LotValue: TypeAlias = int | str

MIN_SEATS, MAX_SEATS = min(map(int, SEAT_COUNT.values)), max(map(int, SEAT_COUNT.values))


class Lot(Struct, frozen=True):
    """Something drawn by lot with the deal. It goes into the record, and the shuffle's proof covers it."""

    id: str
    values: tuple[LotValue, ...]
    secret: bool = False


def check_lots(lots: Iterable[Lot], written: Mapping[str, object]) -> dict[str, LotValue]:
    """The values written for these lots. Any others are ignored."""
    drawn: dict[str, LotValue] = {}
    for lot in lots:
        if lot.id not in written:
            raise OptionError(
                f'these options need "lots" with {quote(lot.id)}, such as {quote(lot.values[0])}'
            )
        value = written[lot.id]
        tidy = value.strip().lower() if isinstance(value, str) else value
        # Compared by type too, since Python holds that 1 == True.
        matching = [each for each in lot.values if type(each) is type(tidy) and each == tidy]
        if not matching:
            first, last = quote(lot.values[0]), quote(lot.values[-1])
            raise OptionError(f"the lot {lot.id} cannot be {quote(value)}: it is one of {first} to {last}")
        drawn[lot.id] = matching[0]
    return drawn


class WallPlan(Struct, frozen=True, kw_only=True):
    """How far the wall is drawn, and what a kong takes from it."""

    reserve: int = 0
    """Face-down tiles that are never drawn."""
    reserve_per_kong: int = 0
    least_for_kong: int = 1
    """The draws that must be left for a kong to be allowed."""
    kong_tiles: Literal["back", "front", "face_up"] = "back"
    face_up: int = 0
    """How many of its last tiles lie face up."""


class Setup(Struct, frozen=True, kw_only=True):
    seats: int
    kinds: tuple[Tile, ...] = tuple(KINDS)
    lots: tuple[Lot, ...] = ()
    seven_pairs: bool = False
    """Whether seven pairs is a winning shape."""
    wall: WallPlan = WallPlan()
    concealed_kongs_shown: Literal["at_once", "at_next_draw", "at_the_end"] = "at_once"

    @property
    def tiles(self) -> list[Tile]:
        return sorted(self.kinds * COPIES)
