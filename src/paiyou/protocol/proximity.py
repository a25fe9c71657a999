"""A player's position, and what a table is shown of how near its players are."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

Nearness: TypeAlias = Literal["near", "far", "unknown"]
Network: TypeAlias = Literal["same", "subnet", "apart", "unknown"]


class Position(Struct, frozen=True):
    latitude: Annotated[float, Meta(ge=-90, le=90)]
    longitude: Annotated[float, Meta(ge=-180, le=180)]
    accuracy: Annotated[float, Meta(ge=0, le=1e8)]
    """In metres."""

    def __repr__(self) -> str:
        return "Position(...)"  # So that no log line can hold one.


class Pair(Struct, frozen=True, array_like=True):
    one: int
    other: int
    nearness: Nearness
    within_km: int | None
    network: Network


class Proximity(Struct, frozen=True):
    pairs: list[Pair]
    located: list[int]
    home_network: bool
    """Everyone is on one network, so that says nothing about any two of them."""


NOTHING_KNOWN = Proximity([], [], home_network=False)
