"""Queries on players' recordings."""

from sqlalchemy import Connection, delete, func, select, update

from paiyou.store.engines import upsert
from paiyou.store.schema.play import players, seats
from paiyou.store.schema.voices import recordings

_SOUNDS = select(recordings.c.word, recordings.c.sound).order_by(recordings.c.word)


def of_player(connection: Connection, player_id: str) -> dict[str, bytes]:
    return dict(connection.execute(_SOUNDS.where(recordings.c.player_id == player_id)).all())


def at_table_of(connection: Connection, listener_id: str, voice: str) -> dict[str, bytes]:
    """Empty unless the voice's owner sits in the listener's room."""
    room = select(seats.c.room_id).filter_by(player_id=listener_id)
    owner = select(players.c.id).join(seats).where(seats.c.room_id.in_(room), players.c.voice == voice)
    return dict(connection.execute(_SOUNDS.where(recordings.c.player_id.in_(owner))).all())


def sizes(connection: Connection, player_id: str) -> dict[str, int]:
    query = select(recordings.c.word, func.length(recordings.c.sound)).filter_by(player_id=player_id)
    return dict(connection.execute(query).all())


def put(connection: Connection, player_id: str, word: str, sound: bytes) -> None:
    row = upsert(connection, recordings).values(player_id=player_id, word=word, sound=sound)
    connection.execute(row.on_conflict_do_update(index_elements=["player_id", "word"], set_={"sound": sound}))


def remove(connection: Connection, player_id: str, word: str | None = None) -> None:
    """With no word, all of them."""
    query = delete(recordings).filter_by(player_id=player_id)
    connection.execute(query if word is None else query.filter_by(word=word))


def set_voice(connection: Connection, player_id: str, voice: str, now: int) -> None:
    connection.execute(update(players).filter_by(id=player_id).values(voice=voice, changed_at=now))
