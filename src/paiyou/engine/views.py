"""What a viewer is shown. These are also the forms on the wire, so tiles are names such as `5p`."""

from typing import Literal

from msgspec import Struct

from paiyou.engine.melds import Meld, MeldKind
from paiyou.engine.scoring import Payment
from paiyou.tiles.kinds import NAME


class MeldView(Struct, frozen=True):
    kind: MeldKind
    tiles: list[str]
    """Empty for another seat's face-down kong."""
    giver: int | None
    claimed: str | None
    face_down: bool


def show_meld(meld: Meld) -> MeldView:
    claimed = None if meld.claimed is None else NAME[meld.claimed]
    return MeldView(meld.kind, [NAME[tile] for tile in meld.tiles], meld.giver, claimed, meld.face_down)


FACE_DOWN_KONG = MeldView("concealed_kong", [], None, None, face_down=True)


class SeatView(Struct, frozen=True):
    held: int
    melds: list[MeldView]
    discards: list[str | None]
    """Those still on the table. None is another seat's face-down tile."""
    declared_at: int | None
    """The place in `discards` of the tile with which the seat declared."""


class Offer(Struct, frozen=True):
    """A tile that others may claim: a discard, or the tile of an added kong."""

    seat: int
    tile: str
    kong: bool


class Result(Struct, frozen=True, kw_only=True):
    status: Literal["won", "drawn"]
    by: str
    """How the hand was won, or why it was drawn."""
    winner: int | None
    giver: int | None
    tile: str | None
    patterns: list[str]
    multiplier: int
    payments: list[Payment]
    deltas: list[int]
    hands: list[list[str]]
    """Each seat's concealed tiles, without the winning tile."""


class View(Struct, frozen=True, kw_only=True):
    """All that one seat may know of a hand. A spectator's has no seat, no tiles and no moves."""

    seat: int | None
    dealer: int
    tiles: list[str]
    """The viewer's concealed tiles, sorted, with the one just drawn."""
    drawn: str | None
    seats: list[SeatView]
    draws_left: int
    face_up: list[str]
    turn: int | None
    """None between a discard and its outcome, and after the hand."""
    offer: Offer | None
    last_discarder: int | None
    """Whose newest discard is the newest of all, unless it was claimed."""
    legal: list[str]
    result: Result | None
