"""Queries on players and their tokens."""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import asdict
from sqlalchemy import Connection, bindparam, delete, select, update

from paiyou.refusal import Refusal
from paiyou.store import arrivals, circles, photos, recordings, sign_in_links, sign_in_requests
from paiyou.store.engines import upsert
from paiyou.store.schema import rewards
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
    voice: str = ""
    photo: str | None = None


_ACCOUNTS = select(
    *players.c["id", "name", "avatar"],
    players.c.recovery_hash.is_not(None),
    *players.c["banned", "voice", "photo", "title", "frame", "back", "cloth"],
)
_BY_TOKENS = _ACCOUNTS.add_columns(tokens.c.hash).join(tokens).where(tokens.c.hash.in_(bindparam("hashes")))
_BY_IDS = _ACCOUNTS.where(players.c.id.in_(bindparam("ids")))
_LOCK_NAME = select(players.c.name).where(players.c.id == bindparam("player")).with_for_update(key_share=True)


def lock_existing(connection: Connection, player_id: str) -> None:
    """Refuse a deleted account. Any other cannot be deleted or changed until this transaction ends."""
    if not connection.scalar(_LOCK_NAME, {"player": player_id}):
        raise Refusal("no_account", "this account has been deleted")


def lock_if_new(connection: Connection, player_id: str, since: int) -> bool:
    """Whether the account was made since then, and still exists."""
    return bool(connection.scalar(_LOCK_NAME.where(players.c.created_at >= since), {"player": player_id}))


def lock_by_recovery(connection: Connection, recovery_hash: str) -> Account | None:
    query = _ACCOUNTS.where(players.c.recovery_hash == recovery_hash).with_for_update(key_share=True)
    row = connection.execute(query).first()
    return _account(row) if row else None


def lock_those_existing(connection: Connection, ids: Collection[str]) -> set[str]:
    """Those of the accounts that are not deleted, and now cannot be until this transaction ends."""
    query = select(players.c.id).where(players.c.id.in_(ids), players.c.name != "").order_by(players.c.id)
    return set(connection.scalars(query.with_for_update(key_share=True)))


def add_player(connection: Connection, account: Account, now: int) -> bool:
    """False if the id is taken."""
    row = {"id": account.id, "name": account.name, "avatar": account.avatar, "created_at": now}
    return bool(
        connection.scalar(upsert(connection, players).on_conflict_do_nothing().returning(players.c.id), row)
    )


def by_tokens(connection: Connection, token_hashes: list[str]) -> list[Account | None]:
    found = {row[-1]: _account(row[:-1]) for row in connection.execute(_BY_TOKENS, {"hashes": token_hashes})}
    return [found.get(each) for each in token_hashes]


def by_groups(connection: Connection, groups: list[set[str]]) -> list[dict[str, Account]]:
    found = by_ids(connection, set().union(*groups))
    return [{player_id: found[player_id] for player_id in group} for group in groups]


def by_ids(connection: Connection, ids: Collection[str]) -> dict[str, Account]:
    return {row.id: _account(row) for row in connection.execute(_BY_IDS, {"ids": list(ids)})}


def by_id(connection: Connection, player_id: str) -> Account:
    return by_ids(connection, [player_id])[player_id]


def has_seat(connection: Connection, player_id: str) -> bool:
    return connection.scalar(select(seats.c.room_id).filter_by(player_id=player_id)) is not None


def changed_since(connection: Connection, time: int) -> list[Account]:
    return [_account(row) for row in connection.execute(_ACCOUNTS.where(players.c.changed_at >= time))]


def set_profile(
    connection: Connection, player_id: str, name: str | None, avatar: int | None, now: int
) -> None:
    """What is None stays as it is."""
    given = {"name": name, "avatar": avatar}
    _change(connection, player_id, now, **{key: value for key, value in given.items() if value is not None})


def set_looks(connection: Connection, player_id: str, looks: Looks, now: int) -> None:
    _change(connection, player_id, now, **asdict(looks))


def set_banned(connection: Connection, player_id: str, banned: bool, now: int) -> None:
    _change(connection, player_id, now, banned=banned)


def set_recovery(
    connection: Connection, player_id: str, recovery_hash: str | None, generation: int, now: int
) -> None:
    _change(connection, player_id, now, recovery_hash=recovery_hash, recovery_generation=generation)


def recovery_generation(connection: Connection, player_id: str) -> int | None:
    """None if the account has no recovery code."""
    query = select(players.c.recovery_generation).filter_by(id=player_id)
    generation: int | None = connection.scalar(query.where(players.c.recovery_hash.is_not(None)))
    return generation


def erase(connection: Connection, player_id: str, now: int) -> None:
    """Leave only the id, which other players' matches and the ledger refer to."""
    for table in (tokens, *rewards.OF_A_PLAYER):
        connection.execute(delete(table).where(table.c.player_id == player_id))
    circles.forget_player(connection, player_id)
    photos.remove(connection, player_id, now)
    arrivals.forget_from(connection, player_id, 0)
    sign_in_links.forget_player(connection, player_id)
    sign_in_requests.forget_player(connection, player_id)
    recordings.remove(connection, player_id)
    _change(connection, player_id, now, name="", avatar=0, recovery_hash=None, voice="", **asdict(Looks()))


def _change(connection: Connection, player_id: str, now: int, **values: object) -> None:
    connection.execute(update(players).where(players.c.id == player_id).values(changed_at=now, **values))


def _account(row: Sequence[Any]) -> Account:
    player_id, name, avatar, has_recovery_code, banned, voice, photo, *looks = row
    return Account(player_id, name, avatar, has_recovery_code, banned, Looks(*looks), voice, photo)
