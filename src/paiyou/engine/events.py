"""What happens in a hand. One viewer's events turn its view at the deal into its view now."""

from typing import TypeAlias

from msgspec import Struct

from paiyou.engine.views import MeldView, Result


class _Event(Struct, frozen=True, array_like=True):
    """On the wire, an array: the tag, then the fields in order."""


class Drew(_Event, frozen=True, tag="draw"):
    seat: int
    tile: str | None
    draws_left: int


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


class Ended(_Event, frozen=True, tag="end"):
    result: Result


Event: TypeAlias = Drew | Took | Discarded | Declared | OfferedKong | Melded | Revealed | Ended
