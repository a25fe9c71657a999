"""Queries on rooms and their logs."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from sqlalchemy import Connection, bindparam, delete, func, insert, select, update

from paiyou.refusal import Refusal
from paiyou.store import accounts, cards
from paiyou.store.engines import upsert
from paiyou.store.history import MatchUpdate, update_match
from paiyou.store.schema.play import checkpoints, entries, rooms, seats

Sequel: TypeAlias = Callable[[Connection], object]
"""A further query in the transaction of an append."""


class Lease(NamedTuple):
    """The right to make a room's next append. Loading the room again voids it."""

    room_id: int
    epoch: int
    next_seq: int


class Lines(NamedTuple):
    """New entries for a room's log."""

    lease: Lease
    at: int
    bodies: Sequence[str]


@dataclass(frozen=True)
class Effects:
    """What follows from new entries in the other tables."""

    sat_down: Collection[str] = ()
    stood_up: Collection[str] = ()
    checkpoint: tuple[int, str] | None = None
    match: MatchUpdate | None = None
    sequels: Sequence[Sequel] = ()
    closes: bool = False


class Log(NamedTuple):
    lease: Lease
    checkpoint: str | None
    entries: list[tuple[int, str]]
    """Each as (time, body), from the checkpoint on."""


class Ousted(Refusal):
    def __init__(self) -> None:
        super().__init__("unavailable", "the room has been loaded anew")


_ADVANCE = update(rooms).filter_by(id=bindparam("room"), epoch=bindparam("held"), next_seq=bindparam("seq"))
_JUST_ADVANCED = select(*rooms.c["id", "epoch", "next_seq"]).where(
    rooms.c.id.in_(bindparam("ids")),
    ~select(entries).where(entries.c.room_id == rooms.c.id, entries.c.seq == rooms.c.next_seq - 1).exists(),
)
_ADD_ENTRIES = insert(entries)
_HAS_CODE = rooms.c.code.in_(bindparam("codes"))
_RAISE_EPOCHS = (
    update(rooms)
    .where(_HAS_CODE)
    .values(epoch=rooms.c.epoch + 1)
    .returning(*rooms.c["code", "id", "epoch", "next_seq"])
)
_HEADS = (
    select(
        *rooms.c["code", "id", "epoch", "next_seq"], func.coalesce(checkpoints.c.seq, 0), checkpoints.c.body
    )
    .outerjoin(checkpoints)
    .where(_HAS_CODE)
)
_TAIL = (
    select(entries.c.at, entries.c.body)
    .where(entries.c.room_id == bindparam("room"), entries.c.seq >= bindparam("start"))
    .order_by(entries.c.seq)
)
_CODES_OF = select(seats.c.player_id, rooms.c.code).join(rooms).where(seats.c.player_id.in_(bindparam("ids")))
_EPOCHS = select(rooms.c.id, rooms.c.epoch).where(rooms.c.id.in_(bindparam("ids", literal_execute=True)))


def create_room(connection: Connection, code: str, at: int, bodies: Sequence[str], host: str) -> int | None:
    """The room's id, or None if the code is in use."""
    room_id: int | None = connection.scalar(
        upsert(connection, rooms).on_conflict_do_nothing().returning(rooms.c.id),
        {"code": code, "epoch": 0, "next_seq": 0, "touched_at": at},
    )
    if room_id:
        append_with(connection, Lines(Lease(room_id, 0, 0), at, bodies), Effects(sat_down=[host]))
    return room_id


def take_over(connection: Connection, codes: list[str]) -> list[Lease | None]:
    """For each open room a new lease, which voids the last."""
    leases = {code: Lease(*lease) for code, *lease in connection.execute(_RAISE_EPOCHS, {"codes": codes})}
    return [leases.get(code) for code in codes]


def logs_of(connection: Connection, codes: list[str]) -> list[Log | None]:
    """Each open room's log, with the lease of whoever has it."""
    found = {}
    for code, *lease, start, checkpoint in connection.execute(_HEADS, {"codes": codes}).all():
        tail = connection.execute(_TAIL, {"room": lease[0], "start": start})
        found[code] = Log(Lease(*lease), checkpoint, [(at, body) for at, body in tail])
    return [found.get(code) for code in codes]


def whole_log(connection: Connection, room_id: int) -> list[tuple[int, str]]:
    log = select(entries.c.at, entries.c.body).filter_by(room_id=room_id).order_by(entries.c.seq)
    return [(at, body) for at, body in connection.execute(log)]


def still_held(connection: Connection, leases: list[Lease]) -> list[bool]:
    epochs = dict(connection.execute(_EPOCHS, {"ids": [lease.room_id for lease in leases]}).all())
    return [epochs.get(lease.room_id) == lease.epoch for lease in leases]


def append(connection: Connection, appends: list[Lines]) -> list[Lease | None]:
    """Each room's next lease, or None where the lease was void. Two statements serve all the rooms."""
    heads = [
        {"room": room_id, "held": epoch, "seq": seq, "next_seq": seq + len(bodies), "touched_at": at}
        for (room_id, epoch, seq), at, bodies in appends
    ]
    if connection.execute(_ADVANCE, heads).rowcount == len(heads):
        advanced = {Lease(head["room"], head["held"], head["next_seq"]) for head in heads}
    else:
        found = connection.execute(_JUST_ADVANCED, {"ids": [head["room"] for head in heads]})
        advanced = {Lease(*row) for row in found}
    leases: list[Lease | None] = []
    rows = []
    for (room_id, epoch, seq), at, bodies in appends:
        lease = Lease(room_id, epoch, seq + len(bodies))
        if lease in advanced:
            advanced.remove(lease)
            rows += [
                {"room_id": room_id, "seq": place, "at": at, "body": body}
                for place, body in enumerate(bodies, seq)
            ]
            leases.append(lease)
        else:
            leases.append(None)
    if rows:
        connection.execute(_ADD_ENTRIES, rows)
    return leases


def append_with(connection: Connection, lines: Lines, effects: Effects) -> Lease | None:
    (lease,), room = append(connection, [lines]), lines.lease.room_id
    if lease is None:
        return None
    for player in effects.stood_up:
        connection.execute(delete(seats).where(seats.c.player_id == player))
    for player in effects.sat_down:
        accounts.lock_existing(connection, player)
        sit = upsert(connection, seats).on_conflict_do_nothing().returning(seats.c.room_id)
        if not connection.scalar(sit, {"player_id": player, "room_id": room}):
            raise Refusal("seated_elsewhere", "you have a seat in another room")
    if effects.checkpoint:
        seq, body = effects.checkpoint
        connection.execute(delete(checkpoints).filter_by(room_id=room))
        connection.execute(insert(checkpoints), {"room_id": room, "seq": seq, "body": body})
    if match := effects.match:
        update_match(connection, room, match)
        if match.new_hand and match.new_hand[0] == 1:
            cards.end_hold(connection, room, "spent", lines.at)
    for sequel in effects.sequels:
        sequel(connection)
    if effects.closes:
        close_room(connection, lease, lines.at)
    return lease


def close_room(connection: Connection, lease: Lease, at: int) -> None:
    """Free the room's code, its players and any cards held for it. Its log stays."""
    if connection.execute(
        update(rooms).filter_by(id=lease.room_id, epoch=lease.epoch).values(code=None)
    ).rowcount:
        for table in (seats, checkpoints):
            connection.execute(delete(table).filter_by(room_id=lease.room_id))
        cards.end_hold(connection, lease.room_id, "returned", at)


def room_codes_of(connection: Connection, player_ids: list[str]) -> list[str | None]:
    codes = dict(connection.execute(_CODES_OF, {"ids": player_ids}).all())
    return [codes.get(player_id) for player_id in player_ids]


def codes_untouched_since(connection: Connection, time: int) -> list[str]:
    # Every code is above the empty one. Put so, the index leads past the closed rooms.
    return list(connection.scalars(select(rooms.c.code).where(rooms.c.code > "", rooms.c.touched_at < time)))
