"""Queries on players and their tokens."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select, update

from paiyou.store.schema import players, tokens


class Account(NamedTuple):
    id: str
    name: str
    avatar: int
    has_recovery_code: bool


_ACCOUNTS = select(players.c.id, players.c.name, players.c.avatar, players.c.recovery_hash.is_not(None))


def add_player(connection: Connection, account: Account, token_hash: str, now: int) -> None:
    connection.execute(
        insert(players).values(id=account.id, name=account.name, avatar=account.avatar, created_at=now)
    )
    connection.execute(insert(tokens).values(hash=token_hash, player_id=account.id))


def by_token(connection: Connection, token_hash: str) -> Account | None:
    row = connection.execute(_ACCOUNTS.join(tokens).where(tokens.c.hash == token_hash)).first()
    return Account(*row) if row else None


def by_ids(connection: Connection, ids: Collection[str]) -> dict[str, Account]:
    return {row.id: Account(*row) for row in connection.execute(_ACCOUNTS.where(players.c.id.in_(ids)))}


def set_profile(connection: Connection, account: Account) -> None:
    connection.execute(
        update(players).where(players.c.id == account.id).values(name=account.name, avatar=account.avatar)
    )


def set_recovery(connection: Connection, player_id: str, recovery_hash: str) -> None:
    connection.execute(update(players).where(players.c.id == player_id).values(recovery_hash=recovery_hash))


def recover(connection: Connection, recovery_hash: str, token_hash: str) -> Account | None:
    row = connection.execute(_ACCOUNTS.where(players.c.recovery_hash == recovery_hash)).first()
    if row is None:
        return None
    connection.execute(insert(tokens).values(hash=token_hash, player_id=row.id))
    return Account(*row)


def erase(connection: Connection, player_id: str) -> None:
    connection.execute(delete(tokens).where(tokens.c.player_id == player_id))
    connection.execute(
        update(players).where(players.c.id == player_id).values(name="", avatar=0, recovery_hash=None)
    )
