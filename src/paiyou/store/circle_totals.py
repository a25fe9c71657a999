"""Queries on a circle's matches, and on what each player has scored in them day by day."""

from collections.abc import Iterable
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, Table, func, select, tuple_, union

from paiyou.store.engines import Columns, Merged, merging, upsert
from paiyou.store.schema import play
from paiyou.store.schema.circles import matches, totals


class Sums(NamedTuple):
    points: int = 0
    bot_points: int = 0
    """The part of `points` that was won from bots or lost to them."""
    hands: int = 0
    wins: int = 0

    def plus(self, other: "Sums") -> "Sums":
        return Sums(*(mine + theirs for mine, theirs in zip(self, other, strict=True)))


class Span(NamedTuple):
    """Some days of a circle, the last included, in one game or in all."""

    circle_id: str
    first: str
    last: str
    game: str | None = None


class CircleMatchRow(NamedTuple):
    match_id: str
    circle_id: str
    day: str
    game: str
    started_at: int


_SUMMARIES = select(play.matches.c.summary).join(matches)


def add_hand(connection: Connection, match: CircleMatchRow, shares: Iterable[tuple[str, Sums]]) -> None:
    """A match keeps the day that its first hand gave it, even if the server's time zone is changed."""
    connection.execute(upsert(connection, matches).on_conflict_do_nothing(), match._asdict())
    day = connection.scalar(select(matches.c.day).filter_by(match_id=match.match_id))
    adding = merging(connection, totals, _added)
    for player, sums in shares:
        key = {"circle_id": match.circle_id, "player_id": player, "day": day, "game": match.game}
        connection.execute(adding, key | sums._asdict())


def _added(old: Columns, new: Columns) -> Merged:
    return {name: old[name] + new[name] for name in Sums._fields}


def by_player(connection: Connection, span: Span) -> dict[str, Sums]:
    query = select(totals.c.player_id, *(func.sum(totals.c[name]) for name in Sums._fields))
    rows = connection.execute(query.where(*_within(totals, span)).group_by(totals.c.player_id))
    return {player: Sums(*map(int, sums)) for player, *sums in rows}


def games_in(connection: Connection, span: Span) -> list[str]:
    query = select(matches.c.game).where(*_within(matches, span._replace(game=None)))
    return sorted(connection.scalars(query.distinct()))


def summaries_in(connection: Connection, span: Span, after: str | None, limit: int | None) -> list[str]:
    """The newest first, going on from the match `after`."""
    order = matches.c["started_at", "match_id"]
    query = _SUMMARIES.where(*_within(matches, span)).order_by(*(column.desc() for column in order))
    if last := connection.execute(select(*order).filter_by(match_id=after, circle_id=span.circle_id)).first():
        query = query.where(tuple_(*order) < tuple(last))
    return list(connection.scalars(query.limit(limit)))


def summary_of(connection: Connection, circle_id: str, match_id: str) -> str | None:
    query = _SUMMARIES.where(matches.c.circle_id == circle_id, matches.c.match_id == match_id)
    summary: str | None = connection.scalar(query)
    return summary


def every_day(connection: Connection) -> list[Span]:
    """Each day and game of each circle for which a match or a total is stored."""
    query = union(*(select(*table.c["circle_id", "day", "game"]) for table in (matches, totals)))
    return sorted(Span(circle, day, day, game) for circle, day, game in connection.execute(query))


def _within(table: Table, span: Span) -> list[ColumnElement[bool]]:
    days = [table.c.circle_id == span.circle_id, table.c.day.between(span.first, span.last)]
    return [*days, table.c.game == span.game] if span.game else days
