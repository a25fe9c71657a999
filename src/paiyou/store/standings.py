"""Queries on rankings. Banned and deleted players, and those who have opted out, are not ranked."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, func, select

from paiyou.store.engines import insert_rows, upsert
from paiyou.store.schema.play import players
from paiyou.store.schema.rewards import standings, unlisted


class Score(NamedTuple):
    player_id: str
    points: int
    hands: int


_SCORES = select(*standings.c[Score._fields]).where(standings.c.board == bindparam("board"))
# These are few, so a board is read from its index alone. A deleted player's standings are erased.
_HIDDEN = select(players.c.id).where(players.c.banned).union_all(select(unlisted))
_RANKED = _SCORES.where(standings.c.player_id.not_in(_HIDDEN))
_BEST_FIRST = _RANKED.order_by(standings.c.points.desc(), standings.c.player_id.desc())
_BY_POINTS = _RANKED.with_only_columns(standings.c.points, func.count()).group_by(standings.c.points)


def add(connection: Connection, boards: Sequence[str], scores: Sequence[Score]) -> None:
    rows = [(player, board, points, hands) for player, points, hands in sorted(scores) for board in boards]
    insert = upsert(connection, standings)
    sums = {name: standings.c[name] + insert.excluded[name] for name in ("points", "hands")}
    insert_rows(
        connection, insert.on_conflict_do_update(index_elements=standings.primary_key, set_=sums), rows
    )


def score_of(connection: Connection, board: str, player_id: str) -> Score | None:
    row = connection.execute(_SCORES.where(standings.c.player_id == player_id), {"board": board}).first()
    return Score(*row) if row else None


def page(connection: Connection, board: str, offset: int, limit: int) -> list[Score]:
    return [
        Score(*row) for row in connection.execute(_BEST_FIRST.offset(offset).limit(limit), {"board": board})
    ]


def spread(connection: Connection, board: str) -> dict[int, int]:
    """How many ranked players have each number of points."""
    return dict(connection.execute(_BY_POINTS, {"board": board}).all())


def leaders(connection: Connection, board: str, places: int) -> list[tuple[str, int]]:
    """Each player in the first places, with the place. A tie can make them more than `places`."""
    place = func.rank().over(order_by=standings.c.points.desc()).label("place")
    ranked = _RANKED.with_only_columns(standings.c.player_id, place).subquery()
    rows = connection.execute(select(ranked).where(ranked.c.place <= places), {"board": board})
    return [(row.player_id, row.place) for row in rows]


def is_listed(connection: Connection, player_id: str) -> bool:
    return connection.scalar(select(unlisted).filter_by(player_id=player_id)) is None


def set_listed(connection: Connection, player_id: str, listed: bool) -> None:
    if listed:
        connection.execute(delete(unlisted).filter_by(player_id=player_id))
    else:
        connection.execute(upsert(connection, unlisted).on_conflict_do_nothing(), {"player_id": player_id})
