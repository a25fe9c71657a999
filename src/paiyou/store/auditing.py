"""Queries that read everything, a part at a time."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from sqlalchemy import Connection, func, select

from paiyou.store.schema.cards import holds, ledger
from paiyou.store.schema.play import entries, hands, match_players, matches, players, rooms, seats


class StoredRoom(NamedTuple):
    id: int
    code: str | None
    next_seq: int
    log: list[tuple[int, int, str]]
    """Each entry's number, time and body."""
    seated: set[str]


class StoredMatch(NamedTuple):
    id: str
    summary: str
    listed_for: set[tuple[str, int]]
    """The players whose history shows it, each with the time under which it is listed."""
    records: dict[int, str]


class LedgerRow(NamedTuple):
    id: int
    amount: int
    balance: int
    reason: str
    occasion: str


class Hold(NamedTuple):
    occasion: str
    amount: int
    room_is_open: bool


def count_rooms(connection: Connection) -> int:
    return connection.execute(select(func.count()).select_from(rooms)).scalar_one()


def room_after(connection: Connection, room_id: int) -> StoredRoom | None:
    following = select(*rooms.c["id", "code", "next_seq"]).where(rooms.c.id > room_id).order_by(rooms.c.id)
    room = connection.execute(following.limit(1)).first()
    if room is None:
        return None
    log = select(*entries.c["seq", "at", "body"]).filter_by(room_id=room.id).order_by(entries.c.seq)
    return StoredRoom(
        room.id,
        room.code,
        room.next_seq,
        [(seq, at, body) for seq, at, body in connection.execute(log)],
        set(connection.scalars(select(seats.c.player_id).filter_by(room_id=room.id))),
    )


def match_ids_by_room(connection: Connection) -> dict[int, list[str]]:
    found = defaultdict(list)
    for room_id, match_id in connection.execute(select(matches.c.room_id, matches.c.id)):
        found[room_id].append(match_id)
    return found


def match_in(connection: Connection, room_id: int, match_id: str) -> StoredMatch | None:
    summary = connection.scalar(select(matches.c.summary).filter_by(id=match_id, room_id=room_id))
    if summary is None:
        return None
    listed = select(*match_players.c["player_id", "started_at"]).filter_by(match_id=match_id)
    records = select(*hands.c["number", "record"]).filter_by(match_id=match_id).order_by(hands.c.number)
    return StoredMatch(
        match_id,
        summary,
        {(player, at) for player, at in connection.execute(listed)},
        {row.number: row.record for row in connection.execute(records)},
    )


def balances_after(connection: Connection, player_id: str, limit: int) -> list[tuple[str, int]]:
    query = select(players.c.id, players.c.cards).where(players.c.id > player_id).order_by(players.c.id)
    return [(player, cards) for player, cards in connection.execute(query.limit(limit))]


def ledger_of(connection: Connection, player_id: str) -> Iterator[LedgerRow]:
    query = select(*ledger.c[LedgerRow._fields]).filter_by(player_id=player_id).order_by(ledger.c.id)
    return (LedgerRow(*row) for row in connection.execute(query))


def holds_of(connection: Connection, player_id: str) -> list[Hold]:
    query = select(holds.c.occasion, holds.c.amount, rooms.c.code.is_not(None)).join_from(holds, rooms)
    return [Hold(*row) for row in connection.execute(query.where(holds.c.player_id == player_id))]
