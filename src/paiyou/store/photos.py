"""Queries on the photos that players use as avatars."""

from sqlalchemy import Connection, delete, insert, select, update

from paiyou.store.schema.identity import photos
from paiyou.store.schema.play import players


def by_hash(connection: Connection, photo_hash: str) -> bytes | None:
    jpeg: bytes | None = connection.scalar(select(photos.c.jpeg).filter_by(hash=photo_hash))
    return jpeg


def replace(connection: Connection, player_id: str, photo_hash: str, jpeg: bytes, now: int) -> None:
    connection.execute(delete(photos).filter_by(player_id=player_id))
    connection.execute(insert(photos), {"player_id": player_id, "hash": photo_hash, "jpeg": jpeg})
    connection.execute(update(players).filter_by(id=player_id).values(photo=photo_hash, changed_at=now))


def remove(connection: Connection, player_id: str, now: int) -> bool:
    """False if the player has none."""
    if not connection.execute(delete(photos).filter_by(player_id=player_id)).rowcount:
        return False
    connection.execute(update(players).filter_by(id=player_id).values(photo=None, changed_at=now))
    return True
