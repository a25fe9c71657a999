"""Queries on what players have been given: prizes, looks and streaks."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, func, select

from paiyou.store.cards import Reason
from paiyou.store.engines import upsert
from paiyou.store.schema.rewards import claims, owned_looks, streaks


class Streak(NamedTuple):
    last_day: str = ""
    length: int = 0
    best: int = 0


_FOR_REASON = claims.c.player_id == bindparam("player"), claims.c.reason == bindparam("reason")
_CLAIMED = select(claims.c.occasion, claims.c.place).where(
    *_FOR_REASON, claims.c.occasion.in_(bindparam("occasions"))
)
_HOW_MANY = select(func.count()).where(*_FOR_REASON)
_STREAK = select(*streaks.c[Streak._fields]).where(streaks.c.player_id == bindparam("player"))


def claim(connection: Connection, player_id: str, reason: Reason, occasion: str, place: int | None) -> bool:
    """False if it has been claimed before."""
    row = {"player_id": player_id, "reason": reason, "occasion": occasion, "place": place}
    return bool(
        connection.scalar(upsert(connection, claims).on_conflict_do_nothing().returning(claims.c.reason), row)
    )


def claimed(
    connection: Connection, player_id: str, reason: Reason, occasions: Collection[str]
) -> dict[str, int | None]:
    """Those of the occasions that have been claimed, each with its place if it was a race."""
    rows = connection.execute(_CLAIMED, {"player": player_id, "reason": reason, "occasions": list(occasions)})
    return {row.occasion: row.place for row in rows}


def how_many(connection: Connection, player_id: str, reason: Reason) -> int:
    return connection.execute(_HOW_MANY, {"player": player_id, "reason": reason}).scalar_one()


def add_look(connection: Connection, player_id: str, kind: str, look: str) -> None:
    row = {"player_id": player_id, "kind": kind, "look": look}
    connection.execute(upsert(connection, owned_looks).on_conflict_do_nothing(), row)


def looks_of(connection: Connection, player_id: str) -> set[tuple[str, str]]:
    query = select(owned_looks.c.kind, owned_looks.c.look).filter_by(player_id=player_id)
    return {(row.kind, row.look) for row in connection.execute(query)}


def streak_of(connection: Connection, player_id: str) -> Streak:
    return Streak(*connection.execute(_STREAK, {"player": player_id}).first() or ())


def set_streak(connection: Connection, player_id: str, streak: Streak) -> None:
    new = upsert(connection, streaks).values(player_id=player_id, **streak._asdict())
    connection.execute(new.on_conflict_do_update(index_elements=["player_id"], set_=streak._asdict()))
