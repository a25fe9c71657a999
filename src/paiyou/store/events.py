"""Queries on the operator's events."""

from typing import NamedTuple

from sqlalchemy import Connection, bindparam, insert, select, update

from paiyou.store.schema.rewards import events


class EventTerms(NamedTuple):
    starts_at: int
    ends_at: int
    plan: str
    pay_at: int | None


class StoredEvent(NamedTuple):
    id: int
    plan: str
    cancelled: bool
    pay_at: int | None


_EVENTS = select(*events.c[StoredEvent._fields])
_OVERLAPPING = _EVENTS.where(
    events.c.ends_at > bindparam("since"), events.c.starts_at <= bindparam("until"), ~events.c.cancelled
)
_DUE = select(events.c.id).where(events.c.pay_at <= bindparam("now"))


def add(connection: Connection, terms: EventTerms, request_key: str | None) -> int:
    new = insert(events).values(cancelled=False, request_key=request_key, **terms._asdict())
    event_id: int = connection.execute(new.returning(events.c.id)).scalar_one()
    return event_id


def change(connection: Connection, event_id: int, terms: EventTerms) -> None:
    connection.execute(update(events).filter_by(id=event_id).values(**terms._asdict()))


def cancel(connection: Connection, event_id: int) -> None:
    connection.execute(update(events).filter_by(id=event_id).values(cancelled=True, pay_at=None))


def by_id(connection: Connection, event_id: int, *, lock: bool = False) -> StoredEvent | None:
    query = _EVENTS.where(events.c.id == event_id)
    row = connection.execute(query.with_for_update() if lock else query).first()
    return StoredEvent(*row) if row else None


def by_request_key(connection: Connection, key: str) -> StoredEvent | None:
    row = connection.execute(_EVENTS.where(events.c.request_key == key)).first()
    return StoredEvent(*row) if row else None


def page(connection: Connection, before: int, limit: int) -> list[StoredEvent]:
    query = _EVENTS.where(events.c.id < before).order_by(events.c.id.desc()).limit(limit)
    return [StoredEvent(*row) for row in connection.execute(query)]


def overlapping(connection: Connection, since: int, until: int) -> list[StoredEvent]:
    """Those not cancelled that run at some time from `since` to `until`, in the order of their ids."""
    return sorted(
        StoredEvent(*row) for row in connection.execute(_OVERLAPPING, {"since": since, "until": until})
    )


def due(connection: Connection, now: int) -> list[int]:
    """The races whose prizes are to be paid."""
    return list(connection.scalars(_DUE, {"now": now}))


def take_payment(connection: Connection, event_id: int, now: int) -> StoredEvent | None:
    """The race, for the one caller who is to pay its prizes, in this transaction."""
    settle = update(events).where(events.c.id == event_id, events.c.pay_at <= now).values(pay_at=None)
    row = connection.execute(settle.returning(*events.c[StoredEvent._fields])).first()
    return StoredEvent(*row) if row else None
