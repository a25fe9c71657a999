"""Queries on daily challenges: each day's seed, and each player's one try."""

from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, delete, select, update

from paiyou.store.engines import upsert
from paiyou.store.schema.play import rooms, seats
from paiyou.store.schema.rewards import challenge_seeds as seeds
from paiyou.store.schema.rewards import challenge_tries as tries


class ChallengeTry(NamedTuple):
    match_id: str
    points: int | None
    finished: bool
    room_code: str | None
    """While the room is open."""


def seed_of(connection: Connection, day: str, game: str, new_seed: str) -> str:
    """The day's seed: the one that it has, or else the new one."""
    connection.execute(
        upsert(connection, seeds).on_conflict_do_nothing(), {"day": day, "game": game, "seed": new_seed}
    )
    seed: str = connection.execute(select(seeds.c.seed).filter_by(day=day, game=game)).scalar_one()
    return seed


def begin(connection: Connection, player_id: str, day: str, game: str, match_id: str) -> bool:
    """Note a try in the room where the player sits. False if there has been one."""
    room_id = select(seats.c.room_id).filter_by(player_id=player_id).scalar_subquery()
    new = upsert(connection, tries).values(
        player_id=player_id, day=day, game=game, match_id=match_id, room_id=room_id, finished=False
    )
    return bool(connection.scalar(new.on_conflict_do_nothing().returning(tries.c.day)))


def end(connection: Connection, player_id: str, day: str, game: str, points: int, finished: bool) -> None:
    own = update(tries).filter_by(player_id=player_id, day=day, game=game)
    connection.execute(own.values(points=points, finished=finished))


def try_of(connection: Connection, player_id: str, day: str, game: str) -> ChallengeTry | None:
    return _find(connection, player_id, game, tries.c.day == day)


def try_in_play(connection: Connection, player_id: str, game: str) -> ChallengeTry | None:
    own_room = select(seats.c.room_id).filter_by(player_id=player_id).scalar_subquery()
    return _find(connection, player_id, game, (tries.c.room_id == own_room) & tries.c.points.is_(None))


def _find(
    connection: Connection, player_id: str, game: str, which: ColumnElement[bool]
) -> ChallengeTry | None:
    query = select(tries.c.match_id, tries.c.points, tries.c.finished, rooms.c.code).join_from(tries, rooms)
    row = connection.execute(query.where(tries.c.player_id == player_id, tries.c.game == game, which)).first()
    return ChallengeTry(*row) if row else None


def give_back(connection: Connection, room_id: int) -> None:
    """Forget a try that is still in play in this room, so that its player can try again."""
    connection.execute(delete(tries).where(tries.c.room_id == room_id, tries.c.points.is_(None)))
