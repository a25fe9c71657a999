"""Queries on a circle's tables, empty or not."""

from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select, update

from paiyou.store.schema.circles import tables
from paiyou.store.schema.play import rooms


class StoredTable(NamedTuple):
    id: str
    circle_id: str
    name: str
    settings: str
    opened_at: int
    is_way: bool
    opened_by: str | None
    room_id: int | None = None
    outline: str | None = None
    code: str | None = None
    """Its room's."""


_WITH_CODES = select(tables, rooms.c.code).outerjoin(rooms).order_by(tables.c.opened_at, tables.c.id)


def of_circle(connection: Connection, circle_id: str) -> list[StoredTable]:
    return [
        StoredTable(*row) for row in connection.execute(_WITH_CODES.where(tables.c.circle_id == circle_id))
    ]


def of_room(connection: Connection, room_id: int) -> StoredTable | None:
    row = connection.execute(_WITH_CODES.where(tables.c.room_id == room_id)).first()
    return StoredTable(*row) if row else None


def idle_since(connection: Connection, time: int) -> list[StoredTable]:
    """Those of any circle whose room is not in a match, and has not changed since then."""
    idle = rooms.c.phase.in_(("waiting", "over")), rooms.c.touched_at < time, rooms.c.idle_since < time
    return [StoredTable(*row) for row in connection.execute(_WITH_CODES.where(*idle))]


def add(connection: Connection, table: StoredTable) -> None:
    connection.execute(insert(tables), {name: getattr(table, name) for name in tables.c.keys()})  # noqa: SIM118


def give_room(connection: Connection, table_id: str, code: str, outline: str) -> None:
    room_id = select(rooms.c.id).filter_by(code=code).scalar_subquery()
    change(connection, table_id, room_id=room_id, outline=outline, is_way=False)


def change(connection: Connection, table_id: str, **values: object) -> None:
    connection.execute(update(tables).filter_by(id=table_id).values(values))


def remove(connection: Connection, table_id: str) -> None:
    connection.execute(delete(tables).filter_by(id=table_id))
