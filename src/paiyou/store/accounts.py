"""Queries on players and their tokens."""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import asdict
from sqlalchemy import Connection, bindparam, delete, insert, select, update

from paiyou.refusal import Refusal
from paiyou.store.schema.play import players, seats, tokens


class Looks(Struct, frozen=True, omit_defaults=True):
    """The ids of the rewards that a player wears. Empty is the plain one."""

    title: str = ""
    frame: str = ""
    back: str = ""
    cloth: str = ""


class Account(NamedTuple):
    id: str
    name: str
    avatar: int
    has_recovery_code: bool = False
    banned: bool = False
    looks: Looks = Looks()


_ACCOUNTS = select(
    *players.c["id", "name", "avatar"],
    players.c.recovery_hash.is_not(None),
    *players.c["banned", "title", "frame", "back", "cloth"],
)
_BY_TOKENS = _ACCOUNTS.add_columns(tokens.c.hash).join(tokens).where(tokens.c.hash.in_(bindparam("hashes")))
_BY_IDS = _ACCOUNTS.where(players.c.id.in_(bindparam("ids")))
_LOCK_NAME = select(players.c.name).where(players.c.id == bindparam("player")).with_for_update(key_share=True)


def lock_existing(connection: Connection, player_id: str) -> None:
    """Refuse a deleted account. Any other cannot be deleted or changed until this transaction ends."""
    if not connection.scalar(_LOCK_NAME, {"player": player_id}):
        raise Refusal("no_account", "this account has been deleted")


def add_player(connection: Connection, account: Account, token_hash: str, now: int) -> None:
    row = {"id": account.id, "name": account.name, "avatar": account.avatar, "created_at": now}
    connection.execute(insert(players), row)
    connection.execute(insert(tokens), {"hash": token_hash, "player_id": account.id})


def by_tokens(connection: Connection, token_hashes: list[str]) -> list[Account | None]:
    found = {row[-1]: _account(row[:-1]) for row in connection.execute(_BY_TOKENS, {"hashes": token_hashes})}
    return [found.get(each) for each in token_hashes]


def by_groups(connection: Connection, groups: list[set[str]]) -> list[dict[str, Account]]:
    found = by_ids(connection, set().union(*groups))
    return [{player_id: found[player_id] for player_id in group} for group in groups]


def by_ids(connection: Connection, ids: Collection[str]) -> dict[str, Account]:
    return {row.id: _account(row) for row in connection.execute(_BY_IDS, {"ids": list(ids)})}


def changed_since(connection: Connection, time: int) -> list[Account]:
    return [_account(row) for row in connection.execute(_ACCOUNTS.where(players.c.changed_at >= time))]


def set_profile(connection: Connection, account: Account, now: int) -> None:
    _change(connection, account.id, now, name=account.name, avatar=account.avatar)


def set_looks(connection: Connection, player_id: str, looks: Looks, now: int) -> None:
    _change(connection, player_id, now, **asdict(looks))


def set_banned(connection: Connection, player_id: str, banned: bool, now: int) -> None:
    _change(connection, player_id, now, banned=banned)


def set_recovery(connection: Connection, player_id: str, recovery_hash: str) -> None:
    connection.execute(update(players).where(players.c.id == player_id).values(recovery_hash=recovery_hash))


def recover(connection: Connection, recovery_hash: str, token_hash: str) -> Account | None:
    row = connection.execute(_ACCOUNTS.where(players.c.recovery_hash == recovery_hash)).first()
    if row is None:
        return None
    connection.execute(insert(tokens).values(hash=token_hash, player_id=row.id))
    return _account(row)


def erase(connection: Connection, player_id: str, now: int) -> None:
    lock_existing(connection, player_id)
    if connection.scalar(select(seats.c.room_id).filter_by(player_id=player_id)):
        raise Refusal("seated_elsewhere", "you have just taken a seat: leave it first")
    connection.execute(delete(tokens).where(tokens.c.player_id == player_id))
    _change(connection, player_id, now, name="", avatar=0, recovery_hash=None, **asdict(Looks()))


def _change(connection: Connection, player_id: str, now: int, **values: object) -> None:
    connection.execute(update(players).where(players.c.id == player_id).values(changed_at=now, **values))


def _account(row: Sequence[Any]) -> Account:
    player_id, name, avatar, has_recovery_code, banned, *looks = row
    return Account(player_id, name, avatar, has_recovery_code, banned, Looks(*looks))
