"""Queries on the server's own invitation."""

from sqlalchemy import Connection, select

from paiyou.store.engines import upsert
from paiyou.store.schema.console import server_invitation

_ONLY_ROW = 1


def code(connection: Connection) -> str | None:
    found: str | None = connection.scalar(select(server_invitation.c.code))
    return found


def keep_or_set(connection: Connection, new_code: str) -> str:
    first = upsert(connection, server_invitation).values(id=_ONLY_ROW, code=new_code)
    connection.execute(first.on_conflict_do_nothing())
    return code(connection) or new_code


def replace(connection: Connection, new_code: str) -> None:
    new = upsert(connection, server_invitation).values(id=_ONLY_ROW, code=new_code)
    connection.execute(new.on_conflict_do_update(index_elements=["id"], set_={"code": new_code}))
