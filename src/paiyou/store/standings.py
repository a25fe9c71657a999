"""Queries on rankings. Banned and deleted players, and those who have opted out, are not ranked."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, func, select, update

from paiyou.store.engines import Columns, Merged, insert_rows, merging, upsert
from paiyou.store.schema.play import match_players, players
from paiyou.store.schema.rewards import shown_to_all, standings, unlisted


class BoardScore(NamedTuple):
    player_id: str
    points: int
    hands: int
    place: int | None = None
    """On a settled board, for a player who was ranked then."""


_SCORES = select(*standings.c[BoardScore._fields]).where(standings.c.board == bindparam("board"))
# A deleted player's standings are erased.
_HIDDEN = select(players.c.id).where(players.c.banned).union_all(select(unlisted))
_RANKED = _SCORES.where(standings.c.player_id.not_in(_HIDDEN))
_BEST_FIRST = _RANKED.order_by(standings.c.points.desc(), standings.c.player_id.desc())
_BY_POINTS = _RANKED.with_only_columns(standings.c.points, func.count()).group_by(standings.c.points)
_OWN_MATCHES = match_players.alias()
_KNOWN_TO_VIEWER = (
    select(match_players.c.player_id)
    .join_from(match_players, _OWN_MATCHES, _OWN_MATCHES.c.match_id == match_players.c.match_id)
    .where(_OWN_MATCHES.c.player_id == bindparam("viewer"))
    .union_all(select(shown_to_all), select(players.c.id).where(players.c.id == bindparam("viewer")))
)
_SET_PLACE = update(standings).where(
    standings.c.board == bindparam("on_board"), standings.c.player_id == bindparam("player")
)


def add(connection: Connection, boards: Sequence[str], scores: Sequence[BoardScore]) -> None:
    rows = [(player, board, *rest) for player, *rest in sorted(scores) for board in boards]
    insert_rows(connection, merging(connection, standings, _added), rows)


def _added(old: Columns, new: Columns) -> Merged:
    return {name: old[name] + new[name] for name in ("points", "hands")}


def score_of(connection: Connection, board: str, player_id: str) -> BoardScore | None:
    row = connection.execute(_SCORES.where(standings.c.player_id == player_id), {"board": board}).first()
    return BoardScore(*row) if row else None


def page(
    connection: Connection, board: str, viewer: str | None, offset: int, limit: int, *, settled: bool
) -> list[BoardScore]:
    """For a viewer, only those who have shared a table with them or chose to be shown. For None, all."""
    query = _BEST_FIRST.offset(offset).limit(limit)
    if viewer:
        query = query.where(standings.c.player_id.in_(_KNOWN_TO_VIEWER))
    if settled:
        query = query.where(standings.c.place.is_not(None))
    return [BoardScore(*row) for row in connection.execute(query, {"board": board, "viewer": viewer})]


def spread(connection: Connection, board: str) -> dict[int, int]:
    """How many ranked players have each number of points."""
    return dict(connection.execute(_BY_POINTS, {"board": board}).all())


def settle(connection: Connection, board: str) -> dict[str, int]:
    """Fix each ranked player's place for good, and give them all."""
    ranked = _RANKED.with_only_columns(
        standings.c.player_id, func.rank().over(order_by=standings.c.points.desc())
    )
    places = dict(connection.execute(ranked, {"board": board}).all())
    if rows := [{"on_board": board, "player": player, "place": place} for player, place in places.items()]:
        connection.execute(_SET_PLACE, rows)
    return places


def count_settled(connection: Connection, board: str) -> int:
    return connection.execute(select(func.count(standings.c.place)).filter_by(board=board)).scalar_one()


def is_listed(connection: Connection, player_id: str) -> bool:
    return connection.scalar(select(unlisted).filter_by(player_id=player_id)) is None


def is_shown_to_all(connection: Connection, player_id: str) -> bool:
    return connection.scalar(select(shown_to_all).filter_by(player_id=player_id)) is not None


def set_listed(connection: Connection, player_id: str, listed: bool, to_all: bool = False) -> None:
    for table, belongs in ((unlisted, not listed), (shown_to_all, to_all)):
        if belongs:
            connection.execute(upsert(connection, table).on_conflict_do_nothing(), {"player_id": player_id})
        else:
            connection.execute(delete(table).filter_by(player_id=player_id))
