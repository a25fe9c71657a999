"""Queries on matches and their finished hands."""

from collections.abc import Collection
from dataclasses import dataclass

from sqlalchemy import ColumnElement, Connection, func, select, update

from paiyou.store.engines import with_rows
from paiyou.store.schema.play import hands, match_players, matches

_OWN_MATCHES = select(matches.c.summary).join(match_players)
_SET_SUMMARY = "UPDATE matches SET summary = new.column2 FROM (VALUES {}) AS new WHERE id = new.column1"
_ADD_MATCH = "INSERT INTO matches (id, room_id, summary) VALUES {}"
_ADD_PLAYERS = "INSERT INTO match_players (match_id, player_id, started_at) VALUES {}"
_ADD_HAND = "INSERT INTO hands (match_id, number, record) VALUES {}"


@dataclass(frozen=True)
class MatchUpdate:
    id: str
    started_at: int
    players: Collection[str]
    summary: str
    new_hand: tuple[int, str] | None
    """Its number in the match, and its record."""


def update_match(connection: Connection, room_id: int, match: MatchUpdate) -> None:
    if not with_rows(connection, _SET_SUMMARY, [(match.id, match.summary)]):
        with_rows(connection, _ADD_MATCH, [(match.id, room_id, match.summary)])
        with_rows(connection, _ADD_PLAYERS, [(match.id, each, match.started_at) for each in match.players])
    if match.new_hand:
        with_rows(connection, _ADD_HAND, [(match.id, *match.new_hand)])


def summaries_of(connection: Connection, player_id: str, before: int, limit: int) -> list[str]:
    """A player's matches that started before a time, the newest first."""
    query = _OWN_MATCHES.where(match_players.c.player_id == player_id, match_players.c.started_at < before)
    return list(connection.scalars(query.order_by(match_players.c.started_at.desc()).limit(limit)))


def own_summary(connection: Connection, player_id: str, match_id: str) -> str | None:
    query = _OWN_MATCHES.where(match_players.c.player_id == player_id, matches.c.id == match_id)
    summary: str | None = connection.scalar(query)
    return summary


def records_of(connection: Connection, match_id: str) -> list[str]:
    return list(
        connection.scalars(
            select(hands.c.record).where(hands.c.match_id == match_id).order_by(hands.c.number)
        )
    )


def record_of(connection: Connection, match_id: str, number: int) -> str:
    record: str = connection.execute(select(hands.c.record).where(_is_hand(match_id, number))).scalar_one()
    return record


def share(connection: Connection, match_id: str, number: int, new_code: str) -> str:
    """The hand's share code: the one that it has, or else the new one."""
    keep_or_set = (
        update(hands)
        .where(_is_hand(match_id, number))
        .values(share_code=func.coalesce(hands.c.share_code, new_code))
    )
    code: str = connection.execute(keep_or_set.returning(hands.c.share_code)).scalar_one()
    return code


def shared(connection: Connection, code: str) -> tuple[str, int, str] | None:
    """The match's summary, and the hand's number and record."""
    query = select(matches.c.summary, hands.c.number, hands.c.record).join_from(hands, matches)
    row = connection.execute(query.where(hands.c.share_code == code)).first()
    return (row.summary, row.number, row.record) if row else None


def _is_hand(match_id: str, number: int) -> ColumnElement[bool]:
    return (hands.c.match_id == match_id) & (hands.c.number == number)
