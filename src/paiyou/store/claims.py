"""Queries on what players have been given: prizes, looks and streaks."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import Connection, and_, bindparam, func, select

from paiyou.store.cards import Reason
from paiyou.store.engines import upsert
from paiyou.store.schema.cards import ledger
from paiyou.store.schema.rewards import claims, owned_looks, streaks


class Streak(NamedTuple):
    last_day: str = ""
    length: int = 0
    best: int = 0


class ClaimedReward(NamedTuple):
    cards: int
    place: int | None
    """In a race."""


_FOR_REASON = claims.c.player_id == bindparam("player"), claims.c.reason == bindparam("reason")
_CLAIMED = (
    select(claims.c.occasion, func.coalesce(ledger.c.amount, 0), claims.c.place)
    .outerjoin_from(claims, ledger, and_(*(column == ledger.c[column.name] for column in claims.primary_key)))
    .where(*_FOR_REASON, claims.c.occasion.in_(bindparam("occasions")))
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
) -> dict[str, ClaimedReward]:
    """Those of the occasions that have been claimed."""
    rows = connection.execute(_CLAIMED, {"player": player_id, "reason": reason, "occasions": list(occasions)})
    return {occasion: ClaimedReward(*rest) for occasion, *rest in rows}


def check_in_days(connection: Connection, player_id: str, until: str) -> list[str]:
    """The latest first."""
    days = select(claims.c.occasion).filter_by(player_id=player_id, reason="check_in")
    return list(connection.scalars(days.where(claims.c.occasion <= until).order_by(claims.c.occasion.desc())))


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
