"""Queries on one-time sign-in links."""

from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select, update

from paiyou.store.schema.identity import links


class StoredLink(NamedTuple):
    hash: str
    player_id: str
    expires_at: int
    issuing_token_hash: str | None = None
    operator: str | None = None
    given_token_hash: str | None = None


def add(connection: Connection, link: StoredLink) -> None:
    connection.execute(insert(links), link._asdict())


def by_hash(connection: Connection, link_hash: str, now: int) -> StoredLink | None:
    row = connection.execute(select(links).filter_by(hash=link_hash).where(links.c.expires_at > now)).first()
    return StoredLink(*row) if row else None


def mark_used(connection: Connection, link_hash: str, token_hash: str) -> None:
    connection.execute(update(links).filter_by(hash=link_hash).values(given_token_hash=token_hash))


def forget_player(connection: Connection, player_id: str) -> None:
    connection.execute(delete(links).filter_by(player_id=player_id))


def forget_expired(connection: Connection, now: int) -> None:
    connection.execute(delete(links).where(links.c.expires_at <= now))
