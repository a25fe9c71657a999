"""Queries on rooms and their logs."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, func, insert, select, update

from paiyou.refusal import Refusal
from paiyou.store import accounts
from paiyou.store.engines import upsert
from paiyou.store.history import MatchUpdate, update_match
from paiyou.store.schema.play import checkpoints, entries, rooms, seats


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

    phase: str
    free_seats: int
    sat_down: Collection[str] = ()
    stood_up: Collection[str] = ()
    checkpoint: tuple[int, str] | None = None
    match: MatchUpdate | None = None
    by_operator: bool = False


class Log(NamedTuple):
    lease: Lease
    lost: int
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
_SET_OUTLINE = update(rooms).where(rooms.c.id == bindparam("room"))
_HAS_CODE = rooms.c.code.in_(bindparam("codes"))
_RAISE_EPOCHS = (
    update(rooms)
    .where(_HAS_CODE)
    .values(epoch=rooms.c.epoch + 1)
    .returning(*rooms.c["code", "id", "epoch", "next_seq"])
)
_HEADS = (
    select(
        *rooms.c["code", "id", "epoch", "next_seq", "lost"],
        func.coalesce(checkpoints.c.seq, 0),
        checkpoints.c.body,
    )
    .outerjoin(checkpoints)
    .where(_HAS_CODE)
)
_TAIL = (
    select(entries.c.at, entries.c.body)
    .where(entries.c.room_id == bindparam("room"), entries.c.seq >= bindparam("start"))
    .order_by(entries.c.seq)
)
_EPOCHS = select(rooms.c.id, rooms.c.epoch).where(rooms.c.id.in_(bindparam("ids", literal_execute=True)))


def create_room(
    connection: Connection,
    code: str,
    at: int,
    bodies: Sequence[str],
    effects: Effects,
    queue: str | None = None,
) -> int | None:
    """The room's id, or None if the code or the queue is in use."""
    room_id: int | None = connection.scalar(
        upsert(connection, rooms).on_conflict_do_nothing().returning(rooms.c.id),
        {"code": code, "epoch": 0, "next_seq": 0, "touched_at": at, "queue": queue},
    )
    if room_id:
        append_with(connection, Lines(Lease(room_id, 0, 0), at, bodies), effects)
    return room_id


def take_over(connection: Connection, codes: list[str]) -> list[Lease | None]:
    """For each open room a new lease, which voids the last."""
    leases = {code: Lease(*lease) for code, *lease in connection.execute(_RAISE_EPOCHS, {"codes": codes})}
    return [leases.get(code) for code in codes]


def logs_of(connection: Connection, codes: list[str]) -> list[Log | None]:
    """Each open room's log, with the lease of whoever has it."""
    found = {}
    for code, *lease, lost, start, checkpoint in connection.execute(_HEADS, {"codes": codes}).all():
        tail = connection.execute(_TAIL, {"room": lease[0], "start": start})
        found[code] = Log(Lease(*lease), lost, checkpoint, [(at, body) for at, body in tail])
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


def append_with(connection: Connection, lines: Lines, effects: Effects) -> Lease:
    (lease,), room = append(connection, [lines]), lines.lease.room_id
    if lease is None:
        raise Ousted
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
    if effects.match:
        update_match(connection, room, effects.match)
    outline = {"room": room, "phase": effects.phase, "free_seats": effects.free_seats}
    connection.execute(_SET_OUTLINE, outline if effects.free_seats else {**outline, "queue": None})
    if effects.phase == "closed":
        close_room(connection, lease, by_operator=effects.by_operator)
    return lease


def close_room(connection: Connection, lease: Lease, *, by_operator: bool = False) -> bool:
    """Free the room's code and its players. Its log stays. False if the lease was void."""
    closing = update(rooms).filter_by(id=lease.room_id, epoch=lease.epoch)
    withdrawn = rooms.c.code if by_operator else None
    if not connection.execute(
        closing.values(code=None, phase="closed", withdrawn_code=withdrawn, queue=None)
    ).rowcount:
        return False
    for table in (seats, checkpoints):
        connection.execute(delete(table).filter_by(room_id=lease.room_id))
    return True
