"""What happens in a hand. One viewer's events turn its view at the deal into its view now."""

from typing import TypeAlias

from msgspec import Struct

from paiyou.engine.scoring import Payment
from paiyou.engine.views import MeldView, Result, WinView


class _Event(Struct, frozen=True, array_like=True, gc=False):
    """On the wire, an array: the tag, then the fields in order."""


class Drew(_Event, frozen=True, tag="draw", omit_defaults=True):
    seat: int
    tile: str | None
    draws_left: int
    from_back: bool = False


class Took(_Event, frozen=True, tag="take"):
    """A seat took one of the wall's face-up tiles."""

    seat: int
    tile: str
    draws_left: int
    face_up: list[str]


class Discarded(_Event, frozen=True, tag="discard"):
    seat: int
    tile: str


class Declared(_Event, frozen=True, tag="declare"):
    """A seat declared ready by discarding face down."""

    seat: int
    tile: str | None


class OfferedKong(_Event, frozen=True, tag="offer_kong"):
    """A seat means to add this tile to its pung, unless someone robs it."""

    seat: int
    tile: str


class Melded(_Event, frozen=True, tag="meld"):
    """A new meld, or an added kong in its pung's place."""

    seat: int
    place: int
    meld: MeldView


class Revealed(_Event, frozen=True, tag="reveal"):
    """A face-down kong was turned up."""

    seat: int
    place: int
    meld: MeldView


class Choosing(_Event, frozen=True, tag="choosing"):
    """These seats are asked for a sealed choice."""

    seats: tuple[int, ...]


class Chose(_Event, frozen=True, tag="chose"):
    seat: int
    move: str | None


class Exchanged(_Event, frozen=True, tag="exchange"):
    """A seat passed tiles to another, and got as many. Only it is told which."""

    seat: int
    to: int
    gave: list[str]
    got: list[str]


class Marked(_Event, frozen=True, tag="mark"):
    seat: int
    mark: str


class Won(_Event, frozen=True, tag="win"):
    """A win after which play may go on. One that ends the hand at once is told only by `Ended`."""

    win: WinView


class SetAside(_Event, frozen=True, tag="aside"):
    """A winner laid aside the tile on offer or, with none on offer, one from its hand."""

    seat: int
    tile: str


class Paid(_Event, frozen=True, tag="pay"):
    payments: list[Payment]


class TurnedUp(_Event, frozen=True, tag="show"):
    """Tiles from the front of the wall were turned up."""

    tiles: list[str]
    draws_left: int


class Ended(_Event, frozen=True, tag="end"):
    result: Result


Event: TypeAlias = (
    Drew
    | Took
    | Discarded
    | Declared
    | OfferedKong
    | Melded
    | Revealed
    | Choosing
    | Chose
    | Exchanged
    | Marked
    | Won
    | SetAside
    | Paid
    | TurnedUp
    | Ended
)

Told: TypeAlias = tuple[int | None, Event, Event]
"""An event with its audience: a seat, what that seat is told, and what everyone else is told."""
