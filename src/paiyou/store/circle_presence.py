"""Queries by which several servers tell each other who is online in a circle."""

from collections.abc import Collection, Mapping

from sqlalchemy import Connection, delete, insert, select

from paiyou.store.schema.circles import presence


def report(
    connection: Connection, server_id: str, online: Mapping[str, Collection[str]], now: int, gone_before: int
) -> None:
    """`online` is by circle. The server's other circles stay as they were reported."""
    replaced = (presence.c.server_id == server_id) & presence.c.circle_id.in_(online)
    connection.execute(delete(presence).where(replaced | (presence.c.seen_at < gone_before)))
    if rows := [{"circle_id": circle, "players": " ".join(ids)} for circle, ids in online.items() if ids]:
        connection.execute(insert(presence).values(server_id=server_id, seen_at=now), rows)


def at_other_servers(
    connection: Connection, server_id: str, circle_ids: Collection[str], since: int
) -> dict[str, set[str]]:
    query = select(presence.c.circle_id, presence.c.players).where(
        presence.c.circle_id.in_(circle_ids), presence.c.server_id != server_id, presence.c.seen_at >= since
    )
    found: dict[str, set[str]] = {}
    for circle_id, players in connection.execute(query):
        found.setdefault(circle_id, set()).update(players.split())
    return found
