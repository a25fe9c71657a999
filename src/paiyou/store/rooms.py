"""Queries that find rooms without reading their logs."""

from collections.abc import Collection

from sqlalchemy import Connection, bindparam, select

from paiyou.store.schema.play import rooms, seats

_CODES_OF = select(seats.c.player_id, rooms.c.code).join(rooms).where(seats.c.player_id.in_(bindparam("ids")))


def codes_of(connection: Connection, player_ids: list[str]) -> list[str | None]:
    """The room in which each player sits."""
    codes = dict(connection.execute(_CODES_OF, {"ids": player_ids}).all())
    return [codes.get(player_id) for player_id in player_ids]


def waiting_with_space(connection: Connection, codes: Collection[str]) -> set[str]:
    query = select(rooms.c.code).where(rooms.c.phase == "waiting", rooms.c.free_seats > 0)
    return set(connection.scalars(query.where(rooms.c.code.in_(codes))))


def code_of_queue(connection: Connection, game: str) -> str | None:
    """The room in which a game's quick match is gathering."""
    code: str | None = connection.scalar(select(rooms.c.code).filter_by(queue=game))
    return code


def was_closed_by_operator(connection: Connection, code: str, since: int) -> bool:
    query = select(rooms.c.id).where(rooms.c.withdrawn_code == code, rooms.c.touched_at > since)
    return connection.scalar(query.limit(1)) is not None
