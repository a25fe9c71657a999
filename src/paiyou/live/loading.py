"""Rebuilds rooms from their logs."""

import logging
from collections.abc import Sequence
from contextlib import suppress

from sqlalchemy import Connection

from paiyou import metrics
from paiyou.clock import now_ms
from paiyou.live.bookkeeping import settle_set_aside
from paiyou.refusal import Refusal
from paiyou.rooms import entries as e
from paiyou.rooms.checkpoint import room_at
from paiyou.rooms.room import Room
from paiyou.store import accounts, logs, rooms, upgrading
from paiyou.store.accounts import Account
from paiyou.store.database import Database

_TELLS_OF_CLOSING_FOR = 24 * 3_600_000

log = logging.getLogger(__name__)


class NoRoom(Refusal):
    def __init__(self, by_operator: bool = False) -> None:
        if by_operator:
            super().__init__("closed_by_operator", "the server's operator has closed this room")
        else:
            super().__init__("no_room", "no open room has this code")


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


async def take_over(database: Database, code: str) -> tuple[Room, logs.Log]:
    lease = await database.write_together(logs.take_over, code)
    found = await database.read_together(logs.logs_of, code) if lease else None
    if not found:
        raise NoRoom(
            await database.read(rooms.was_closed_by_operator, code, now_ms() - _TELLS_OF_CLOSING_FOR)
        )
    if found.lease != lease:
        raise logs.Ousted
    room = await _rebuilt(database, found)
    if isinstance(room, Room):
        return room, found
    if not await database.read(upgrading.is_ours):
        raise Refusal("unavailable", "this room needs a server of the newer version")
    await database.write(_set_aside, found.lease)
    metrics.rooms_set_aside.inc()
    # The error's own words could name tiles.
    log.error(
        "A room no longer replays, and is set aside",
        extra={"room": found.lease.room_id, "cause": type(room).__name__},
    )
    raise NoRoom


async def peek(database: Database, code: str) -> Room | None:
    """The room as last committed, left with whichever server has it. None if it doesn't replay."""
    found = await database.read_together(logs.logs_of, code)
    if found is None:
        raise NoRoom
    room = await _rebuilt(database, found)
    return room if isinstance(room, Room) else None


async def accounts_in(database: Database, room: Room) -> dict[str, Account]:
    played = room.session.player_ids if room.session else ()
    return await database.read_together(accounts.by_groups, {*room.seating.players, *played})


def _set_aside(connection: Connection, lease: logs.Lease) -> None:
    if logs.close_room(connection, lease):
        settle_set_aside(connection, lease.room_id, now_ms())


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
