"""Queries on matches and their finished hands."""

from collections.abc import Collection
from dataclasses import dataclass

from sqlalchemy import Connection, insert, update

from paiyou.store.schema import hands, match_players, matches


@dataclass(frozen=True)
class MatchUpdate:
    id: str
    started_at: int
    players: Collection[str]
    summary: str
    new_hand: tuple[int, str] | None
    """Its number in the match, and its record."""


def update_match(connection: Connection, room_id: int, match: MatchUpdate) -> None:
    if not connection.execute(
        update(matches).where(matches.c.id == match.id).values(summary=match.summary)
    ).rowcount:
        connection.execute(insert(matches).values(id=match.id, room_id=room_id, summary=match.summary))
        rows = [
            {"match_id": match.id, "player_id": each, "started_at": match.started_at}
            for each in match.players
        ]
        connection.execute(insert(match_players), rows)
    if match.new_hand:
        number, record = match.new_hand
        connection.execute(insert(hands).values(match_id=match.id, number=number, record=record))
