"""Queries on matches and their finished hands."""

from collections.abc import Collection
from dataclasses import dataclass

from sqlalchemy import ColumnElement, Connection, func, insert, select, update

from paiyou.store.engines import upsert
from paiyou.store.schema.play import entries, hands, match_players, matches

_OWN_MATCHES = select(matches.c.summary).join(match_players)


@dataclass(frozen=True)
class MatchUpdate:
    id: str
    started_at: int
    players: Collection[str]
    summary: str
    new_hand: tuple[int, str] | None
    """Its number in the match, and its record."""


def update_match(connection: Connection, room_id: int, match: MatchUpdate) -> None:
    if not connection.execute(update(matches).filter_by(id=match.id), {"summary": match.summary}).rowcount:
        connection.execute(insert(matches), {"id": match.id, "room_id": room_id, "summary": match.summary})
    # Someone may have taken a seat since the last hand.
    if rows := [
        {"match_id": match.id, "player_id": each, "started_at": match.started_at} for each in match.players
    ]:
        connection.execute(upsert(connection, match_players).on_conflict_do_nothing(), rows)
    if match.new_hand:
        number, record = match.new_hand
        connection.execute(insert(hands), {"match_id": match.id, "number": number, "record": record})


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


def log_of(connection: Connection, match_id: str) -> list[str]:
    """All the entries of the room in which a match was played."""
    query = select(entries.c.body).join(matches, matches.c.room_id == entries.c.room_id)
    return list(connection.scalars(query.where(matches.c.id == match_id).order_by(entries.c.seq)))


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
