"""Queries on the devices that are signed in to an account. Each holds a token of its own."""

from collections.abc import Collection

from msgspec import Struct
from sqlalchemy import Connection, delete, func, insert, select, update

from paiyou.store.schema.play import players, tokens

_ID_LENGTH = 16
_ID = func.substr(tokens.c.hash, 1, _ID_LENGTH)


class Device(Struct, frozen=True):
    id: str
    label: str
    """Such as `iPhone WeChat`: its system and its browser, as far as they are known."""
    seen_at: int | None
    """When it last opened the app, to within an hour. None if that is not known."""
    is_this: bool


def add(
    connection: Connection, player_id: str, token_hash: str, label: str, generation: int, now: int
) -> None:
    row = {"hash": token_hash, "player_id": player_id, "label": label, "generation": generation}
    connection.execute(insert(tokens), row | {"seen_at": now})


def of_player(connection: Connection, player_id: str, own_hash: str) -> list[Device]:
    """The one with `own_hash` first, and then the most lately seen."""
    is_this = tokens.c.hash == own_hash
    query = select(_ID, tokens.c.label, tokens.c.seen_at, is_this).where(tokens.c.player_id == player_id)
    ordered = query.order_by(is_this.desc(), tokens.c.seen_at.desc().nulls_last(), tokens.c.hash)
    return [Device(*row) for row in connection.execute(ordered)]


def generations(connection: Connection, player_id: str) -> dict[str, int]:
    """By each device's id."""
    query = select(_ID, tokens.c.generation).where(tokens.c.player_id == player_id)
    return dict(connection.execute(query).all())


def generation_of(connection: Connection, token_hash: str) -> int | None:
    """None if no device has the token."""
    found: int | None = connection.scalar(select(tokens.c.generation).filter_by(hash=token_hash))
    return found


def seen_at(connection: Connection, token_hash: str) -> int | None:
    found: int | None = connection.scalar(select(tokens.c.seen_at).filter_by(hash=token_hash))
    return found


def mark_seen(connection: Connection, token_hash: str, label: str, now: int) -> None:
    connection.execute(update(tokens).filter_by(hash=token_hash).values(label=label, seen_at=now))


def sign_out(connection: Connection, player_id: str, ids: Collection[str], now: int) -> None:
    if ids:
        connection.execute(delete(tokens).where(tokens.c.player_id == player_id, _ID.in_(ids)))
        note_change(connection, player_id, now)


def note_change(connection: Connection, player_id: str, now: int) -> None:
    """So other servers learn that they have sockets to close, and a restore that these devices are newer."""
    connection.execute(update(players).filter_by(id=player_id).values(changed_at=now))


def token_hashes_of(connection: Connection, player_id: str) -> list[str]:
    return list(connection.scalars(select(tokens.c.hash).filter_by(player_id=player_id)))
