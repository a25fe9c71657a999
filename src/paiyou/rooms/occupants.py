"""Who had each seat for each hand of a match. A hand belongs to whoever had the seat at its deal."""

from collections.abc import Sequence

from msgspec import Struct

from paiyou.engine.match import SheetLine
from paiyou.rooms.seating import Identity


class Takeover(Struct, frozen=True):
    """From this hand on, the seat is another's. A stored form."""

    hand: int
    seat: int
    who: Identity


def occupants_of(first: Sequence[Identity], changes: Sequence[Takeover], number: int) -> list[Identity]:
    """By seat. Hands are numbered from 1."""
    occupants = list(first)
    for change in changes:
        if change.hand <= number:
            occupants[change.seat] = change.who
    return occupants


def points_of(
    first: Sequence[Identity], changes: Sequence[Takeover], lines: Sequence[SheetLine]
) -> dict[Identity, int]:
    """Each person and bot once, in the order of their coming, with the points of their own hands."""
    points = dict.fromkeys(first, 0)
    for number, line in enumerate(lines, start=1):
        for who, gain in zip(occupants_of(first, changes, number), line.deltas, strict=True):
            points[who] = points.get(who, 0) + gain
    return points
