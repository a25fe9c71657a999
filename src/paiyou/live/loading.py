"""Rebuilds rooms from their logs."""

import logging
from collections.abc import Sequence
from contextlib import suppress

from paiyou import metrics
from paiyou.clock import now_ms
from paiyou.refusal import Refusal
from paiyou.rooms import entries as e
from paiyou.rooms.checkpoint import room_at
from paiyou.rooms.room import Room
from paiyou.store import accounts, logs, upgrading
from paiyou.store.accounts import Account
from paiyou.store.database import Database

log = logging.getLogger(__name__)


def no_room() -> Refusal:
    return Refusal("no_room", "no open room has this code")


def replayed(entries: Sequence[tuple[int, str]], checkpoint: str | None = None) -> Room:
    if checkpoint:
        room = room_at(checkpoint)
    else:
        opened, entries = e.decode(entries[0][1]), entries[1:]
        assert isinstance(opened, e.Opened)
        room = Room(opened)
    for at, body in entries:
        room.apply(e.decode(body), at)
    return room


async def take_over(database: Database, code: str) -> tuple[Room, logs.Lease]:
    lease = await database.write_together(logs.take_over, code)
    found = await database.read_together(logs.logs_of, code) if lease else None
    if not found:
        raise no_room()
    if found.lease != lease:
        raise logs.Ousted
    room = await _rebuilt(database, found)
    if isinstance(room, Room):
        return room, found.lease
    if not await database.read(upgrading.is_ours):
        raise Refusal("unavailable", "this room needs a server of the newer version")
    await database.write(logs.close_room, found.lease, now_ms())
    metrics.rooms_set_aside.inc()
    # The error's own words could name tiles.
    log.error(
        "A room no longer replays, and is set aside",
        extra={"room": found.lease.room_id, "cause": type(room).__name__},
    )
    raise no_room()


async def peek(database: Database, code: str) -> Room | None:
    """The room as last committed, left with whichever server has it. None if it doesn't replay."""
    found = await database.read_together(logs.logs_of, code)
    if found is None:
        raise no_room()
    room = await _rebuilt(database, found)
    return room if isinstance(room, Room) else None


async def accounts_in(database: Database, room: Room) -> dict[str, Account]:
    played = [who.player for who in room.session.players if who.player] if room.session else []
    return await database.read_together(accounts.by_groups, {*room.seating.players, *played})


async def _rebuilt(database: Database, found: logs.Log) -> Room | Exception:
    entries = found.entries
    if found.checkpoint:
        with suppress(Exception):
            return replayed(entries, found.checkpoint)
        entries = await database.read(logs.whole_log, found.lease.room_id)
    try:
        return replayed(entries)
    except Exception as error:
        return error
