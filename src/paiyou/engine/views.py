"""What a viewer is shown. These are also the forms on the wire, so tiles are names such as `5p`."""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct

from paiyou.engine.melds import Meld, MeldKind
from paiyou.engine.scoring import Payment
from paiyou.engine.setup import LotValue, Setup
from paiyou.tiles.kinds import BY_NAME, NAME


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


def read_meld(shown: MeldView) -> Meld:
    """As much of a meld as a view tells."""
    claimed = None if shown.claimed is None else BY_NAME[shown.claimed]
    return Meld(shown.kind, tuple([BY_NAME[name] for name in shown.tiles]), shown.giver, claimed)


FACE_DOWN_KONG = MeldView("concealed_kong", [], None, None, face_down=True)


class SeatView(Struct, frozen=True, gc=False):
    held: int
    melds: list[MeldView]
    discards: list[str | None]
    """Those still on the table. None is another seat's face-down tile."""
    declared_at: int | None
    """The place in `discards` of the tile with which the seat declared."""
    marks: tuple[str, ...] = ()
    """Each is an id, perhaps with a value after a space: `declared`, `won 1`, `out`, or a game's own."""
    aside: tuple[str, ...] = ()
    """The tiles that it has won on, where play goes on."""


class Offer(Struct, frozen=True, gc=False):
    """A tile that others may claim: a discard, or the tile of an added kong."""

    seat: int
    tile: str
    kong: bool


class WinView(Struct, frozen=True, omit_defaults=True):
    winner: int
    by: str
    giver: int | None
    tile: str | None
    patterns: list[str]
    """Empty until the hand ends, since they would tell of the winner's tiles."""
    multiplier: int
    after_kong: bool
    """Whether the winning tile came for a kong."""
    shared: bool = False
    """Whether another seat won on the same tile."""


class Result(Struct, frozen=True, kw_only=True):
    """`by`, `winner`, `giver`, `tile`, `patterns` and `multiplier` describe the first of `wins`."""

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
    wins: list[WinView]


class LotView(Struct, frozen=True):
    id: str
    values: tuple[LotValue, ...]
    drawn: LotValue | None
    """None for a lot that is secret at the deal."""


class SetupView(Struct, frozen=True):
    """What a client needs to repeat the shuffle."""

    kinds: tuple[str, ...]
    lots: tuple[LotView, ...]


def show_setup(setup: Setup, drawn: Mapping[str, LotValue]) -> SetupView:
    lots = (LotView(lot.id, lot.values, None if lot.secret else drawn[lot.id]) for lot in setup.lots)
    return SetupView(tuple([NAME[kind] for kind in setup.kinds]), tuple(lots))


class View(Struct, frozen=True, gc=False):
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
    setup: SetupView
    wild: tuple[str, ...] = ()
    kongs_in_a_row: tuple[MeldKind, ...] = ()
    """Those made by whoever had the turn last, since getting it. If there are any, `drawn` came for one."""
    payments: tuple[Payment, ...] = ()
    wins: tuple[WinView, ...] = ()
    shown: tuple[str, ...] = ()
    """Tiles of the wall that were turned up for all to see."""
    choosing: tuple[int, ...] = ()
    """The seats that still owe a sealed choice."""
    chosen: str | None = None
    """The viewer's own sealed choice, while others are choosing."""
