"""Queries on what the servers that share a database tell each other."""

from sqlalchemy import Connection, delete, insert, select

from paiyou.store.schema.play import servers


def report(connection: Connection, server_id: str, text: str, now: int, gone_before: int) -> None:
    connection.execute(delete(servers).where((servers.c.id == server_id) | (servers.c.seen_at < gone_before)))
    connection.execute(insert(servers), {"id": server_id, "seen_at": now, "report": text})


def withdraw(connection: Connection, server_id: str) -> None:
    connection.execute(delete(servers).filter_by(id=server_id))


def reports_of_others(connection: Connection, server_id: str, since: int) -> list[str]:
    query = select(servers.c.report).where(servers.c.id != server_id, servers.c.seen_at >= since)
    return list(connection.scalars(query.order_by(servers.c.id)))
