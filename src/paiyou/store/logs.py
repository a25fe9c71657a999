"""Queries on rooms and their logs."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from paiyou.refusal import Refusal
from paiyou.store import cards
from paiyou.store.engines import upsert
from paiyou.store.history import MatchUpdate, update_match
from paiyou.store.schema.play import entries, rooms, seats

Sequel: TypeAlias = Callable[[Connection], object]
"""A further query in the transaction of an append."""


class Lease(NamedTuple):
    """The right to make a room's next append. Loading the room again voids it."""

    room_id: int
    epoch: int
    next_seq: int


@dataclass(frozen=True)
class Append:
    """New entries, with what follows from them in the other tables."""

    at: int
    bodies: Sequence[str]
    sat_down: Collection[str] = ()
    stood_up: Collection[str] = ()
    match: MatchUpdate | None = None
    closes: bool = False
    sequels: Sequence[Sequel] = ()


_ADVANCE = (
    update(rooms)
    .where(
        rooms.c.id == bindparam("room"),
        rooms.c.epoch == bindparam("held"),
        rooms.c.next_seq == bindparam("seq"),
    )
    .values(next_seq=bindparam("after"), touched_at=bindparam("at"))
)
_ADD_ENTRIES = insert(entries)


def create_room(connection: Connection, code: str, first: Append) -> int | None:
    """The room's id, or None if the code is in use."""
    room_id: int | None = connection.scalar(
        upsert(connection, rooms).on_conflict_do_nothing().returning(rooms.c.id),
        {"code": code, "epoch": 0, "next_seq": 0, "touched_at": first.at},
    )
    if room_id:
        append(connection, Lease(room_id, 0, 0), first)
    return room_id


def take_over(connection: Connection, code: str) -> tuple[Lease, list[tuple[int, str]]] | None:
    """A new lease on an open room, and its log as (time, body)."""
    raise_epoch = update(rooms).where(rooms.c.code == code).values(epoch=rooms.c.epoch + 1)
    row = connection.execute(raise_epoch.returning(rooms.c.id, rooms.c.epoch, rooms.c.next_seq)).first()
    if row is None:
        return None
    log = select(entries.c.at, entries.c.body).where(entries.c.room_id == row.id).order_by(entries.c.seq)
    return Lease(*row), [(at, body) for at, body in connection.execute(log)]


def append(connection: Connection, lease: Lease, new: Append) -> Lease:
    room, epoch, seq = lease
    after = seq + len(new.bodies)
    if not connection.execute(
        _ADVANCE, {"room": room, "held": epoch, "seq": seq, "after": after, "at": new.at}
    ).rowcount:
        raise Refusal("unavailable", "the room has been loaded anew")
    rows = [
        {"room_id": room, "seq": seq + i, "at": new.at, "body": body} for i, body in enumerate(new.bodies)
    ]
    connection.execute(_ADD_ENTRIES, rows)
    for player in new.stood_up:
        connection.execute(delete(seats).where(seats.c.player_id == player))
    for player in new.sat_down:
        sit = upsert(connection, seats).on_conflict_do_nothing().returning(seats.c.room_id)
        if not connection.scalar(sit, {"player_id": player, "room_id": room}):
            raise Refusal("seated_elsewhere", "you have a seat in another room")
    if new.match:
        update_match(connection, room, new.match)
        if new.match.new_hand and new.match.new_hand[0] == 1:
            cards.end_hold(connection, room, "spent", new.at)
    for sequel in new.sequels:
        sequel(connection)
    if new.closes:
        close_room(connection, room, new.at)
    return Lease(room, epoch, after)


def close_room(connection: Connection, room_id: int, at: int) -> None:
    """Free the room's code, its players and any cards held for it. Its log stays."""
    connection.execute(update(rooms).where(rooms.c.id == room_id).values(code=None))
    connection.execute(delete(seats).where(seats.c.room_id == room_id))
    cards.end_hold(connection, room_id, "returned", at)


def room_code_of(connection: Connection, player_id: str) -> str | None:
    query = select(rooms.c.code).join(seats).where(seats.c.player_id == player_id)
    code: str | None = connection.scalar(query)
    return code


def codes_untouched_since(connection: Connection, time: int) -> list[str]:
    return list(
        connection.scalars(select(rooms.c.code).where(rooms.c.code.is_not(None), rooms.c.touched_at < time))
    )
