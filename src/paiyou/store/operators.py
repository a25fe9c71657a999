"""Queries on who may use the console, and on what they did there."""

from typing import Literal, TypeAlias

from msgspec import Struct
from sqlalchemy import Connection, delete, insert, select

from paiyou.store.engines import upsert
from paiyou.store.schema.console import operator_actions, operator_sessions, operators
from paiyou.store.schema.play import players

Action: TypeAlias = Literal[
    "issue",
    "revoke",
    "sign_in",
    "close_table",
    "ban",
    "unban",
    "remove_voice",
    "grant",
    "create_event",
    "change_event",
    "cancel_event",
    "download_backup",
    "replace_invitation",
    "issue_link",
    "link_used",
    "sign_out_player",
    "remove_photo",
]


class LoggedAction(Struct, frozen=True):
    id: int
    at: int
    operator: str
    action: Action
    subject: str
    detail: str
    player: str | None
    """The subject's nickname, if the subject is a player."""


def issue_times(connection: Connection) -> dict[str, int]:
    """When each operator's credential was issued."""
    query = select(operators.c.name, operators.c.issued_at).order_by(operators.c.name)
    return {row.name: row.issued_at for row in connection.execute(query)}


def set_credential(connection: Connection, name: str, credential_hash: str, now: int) -> None:
    values = {"credential_hash": credential_hash, "issued_at": now}
    replacing = upsert(connection, operators).on_conflict_do_update(index_elements=["name"], set_=values)
    connection.execute(replacing, {"name": name, **values})
    connection.execute(delete(operator_sessions).filter_by(operator=name))


def remove(connection: Connection, name: str) -> bool:
    connection.execute(select(operators).filter_by(name=name).with_for_update())
    connection.execute(delete(operator_sessions).filter_by(operator=name))
    return bool(connection.execute(delete(operators).filter_by(name=name)).rowcount)


def holder_of(connection: Connection, credential_hash: str) -> str | None:
    """The row stays locked, so that no session can begin with a credential that is being replaced."""
    query = select(operators.c.name).filter_by(credential_hash=credential_hash).with_for_update(read=True)
    name: str | None = connection.scalar(query)
    return name


def begin_session(connection: Connection, name: str, token_hash: str, now: int, expires_at: int) -> None:
    connection.execute(delete(operator_sessions).where(operator_sessions.c.expires_at <= now))
    connection.execute(
        insert(operator_sessions).values(hash=token_hash, operator=name, expires_at=expires_at)
    )


def in_session(connection: Connection, token_hash: str, now: int, latest_end: int) -> str | None:
    query = select(operator_sessions.c.operator).filter_by(hash=token_hash)
    name: str | None = connection.scalar(
        query.where(operator_sessions.c.expires_at.between(now + 1, latest_end))
    )
    return name


def end_session(connection: Connection, token_hash: str) -> None:
    connection.execute(delete(operator_sessions).filter_by(hash=token_hash))


def log(
    connection: Connection, at: int, operator: str, action: Action, subject: str, detail: str = ""
) -> None:
    row = {"at": at, "operator": operator, "action": action, "subject": subject, "detail": detail}
    connection.execute(insert(operator_actions), row)


def logged_before(connection: Connection, before: int, limit: int) -> list[LoggedAction]:
    """The newest first."""
    actions = operator_actions.c
    query = select(operator_actions, players.c.name).outerjoin(players, players.c.id == actions.subject)
    rows = connection.execute(query.where(actions.id < before).order_by(actions.id.desc()).limit(limit))
    return [LoggedAction(*row) for row in rows]
