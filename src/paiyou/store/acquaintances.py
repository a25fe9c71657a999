"""Queries on who a room's or a circle's link could have been meant for."""

from collections.abc import Collection

from sqlalchemy import Connection, select, union

from paiyou.store.circles import MEMBER_ROLES
from paiyou.store.schema.circles import members, tables
from paiyou.store.schema.play import match_players, players, rooms, seats

_RECENT_MATCHES = 500
_IS_MEMBER = members.c.role.in_(MEMBER_ROLES)
_CAN_PLAY = (players.c.name != "") & ~players.c.banned


def seated_in(connection: Connection, room_code: str) -> list[str]:
    return list(connection.scalars(select(seats.c.player_id).join(rooms).where(rooms.c.code == room_code)))


def circle_of_room(connection: Connection, room_code: str) -> str | None:
    query = select(tables.c.circle_id).join(rooms).where(rooms.c.code == room_code)
    circle_id: str | None = connection.scalar(query)
    return circle_id


def names_in_circles(connection: Connection, circle_ids: Collection[str]) -> list[tuple[str, str]]:
    """Each member's id with the nickname, and again with the family's name for her."""
    found = select(players.c.id).join(members, members.c.player_id == players.c.id)
    found = found.where(members.c.circle_id.in_(circle_ids), _IS_MEMBER, _CAN_PLAY)
    names = union(found.add_columns(players.c.name), found.add_columns(members.c.family_name))
    return [(player_id, name) for player_id, name in connection.execute(names) if name]


def names_known_to(connection: Connection, player_ids: Collection[str]) -> list[tuple[str, str]]:
    """The same for the members of these players' circles, and for those they have lately played with."""
    circle_ids = select(members.c.circle_id).where(members.c.player_id.in_(player_ids), _IS_MEMBER)
    own = match_players.alias()
    matches = select(own.c.match_id).where(own.c.player_id.in_(player_ids))
    matches = matches.order_by(own.c.started_at.desc()).limit(_RECENT_MATCHES)
    tablemates = select(match_players.c.player_id).where(match_players.c.match_id.in_(matches))
    named = select(players.c.id, players.c.name).where(players.c.id.in_(tablemates), _CAN_PLAY)
    return [
        *((player_id, name) for player_id, name in connection.execute(named)),
        *names_in_circles(connection, connection.scalars(circle_ids).all()),
    ]
