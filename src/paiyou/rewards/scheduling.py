"""The operator's side of events. Each function runs in the caller's transaction."""

from collections.abc import Collection

import msgspec
from sqlalchemy import Connection

from paiyou.refusal import Refusal
from paiyou.rewards.plans import EventPlan, EventState, ScheduledEvent, checked
from paiyou.store import events

MAX_OPEN_EVENTS = 20
PAYMENT_DELAY = 5000
"""Lets a hand that ended just before a race's deadline reach the database, on any server."""

_FOREVER = 2**62
_PLANS = msgspec.json.Decoder(EventPlan)


def list_events(connection: Connection, before_id: int, limit: int, now: int) -> list[ScheduledEvent]:
    """Those with ids below `before_id`, the newest first."""
    return [scheduled(each, now) for each in events.page(connection, before_id, limit)]


def made_with_key(connection: Connection, key: str, now: int) -> ScheduledEvent | None:
    found = events.by_request_key(connection, key)
    return scheduled(found, now) if found else None


def create_event(
    connection: Connection, plan: EventPlan, games: Collection[str], now: int, key: str | None = None
) -> ScheduledEvent:
    plan = checked(plan, games, now)
    if len(events.overlapping(connection, now, _FOREVER)) >= MAX_OPEN_EVENTS:
        raise Refusal("too_many_events", f"at most {MAX_OPEN_EVENTS} events can be running or coming")
    return find_event(connection, events.add(connection, _terms(plan), key), now)


def change_event(
    connection: Connection, event_id: int, plan: EventPlan, games: Collection[str], now: int
) -> ScheduledEvent:
    old, plan = _open_event(connection, event_id, now), checked(plan, games, now)
    if old.state == "running" and _counted(plan) != _counted(old.plan):
        raise Refusal("event_started", "a race or task that has started keeps its start and what it counts")
    events.change(connection, event_id, _terms(plan))
    return find_event(connection, event_id, now)


def cancel_event(connection: Connection, event_id: int, now: int) -> ScheduledEvent:
    _open_event(connection, event_id, now)
    events.cancel(connection, event_id)
    return find_event(connection, event_id, now)


def find_event(connection: Connection, event_id: int, now: int, *, lock: bool = False) -> ScheduledEvent:
    found = events.by_id(connection, event_id, lock=lock) if 0 < event_id < _FOREVER else None
    if found is None:
        raise Refusal("not_found", "there is no such event")
    return scheduled(found, now)


def events_between(connection: Connection, since: int, until: int, now: int) -> list[ScheduledEvent]:
    return [scheduled(each, now) for each in events.overlapping(connection, since, until)]


def running_events(connection: Connection, at: int) -> list[ScheduledEvent]:
    return [each for each in events_between(connection, at, at, at) if each.state == "running"]


def scheduled(stored: events.StoredEvent, now: int) -> ScheduledEvent:
    plan = _PLANS.decode(stored.plan)
    paid = plan.race is not None and stored.pay_at is None and not stored.cancelled
    state: EventState = "running"
    if stored.cancelled:
        state = "cancelled"
    elif paid or now >= plan.ends_at:
        state = "finished"
    elif now < plan.starts_at:
        state = "coming"
    return ScheduledEvent(stored.id, plan, state, paid)


def _open_event(connection: Connection, event_id: int, now: int) -> ScheduledEvent:
    event = find_event(connection, event_id, now, lock=True)
    if event.state in ("finished", "cancelled"):
        raise Refusal("event_over", f"this event is {event.state}")
    return event


def _counted(plan: EventPlan) -> tuple[object, ...]:
    """What decides which hands count, and for what."""
    if plan.task:
        return plan.starts_at, plan.task.game, plan.task.measure, plan.task.with_friends
    return (plan.starts_at, plan.race.game) if plan.race else ()


def _terms(plan: EventPlan) -> events.EventTerms:
    pay_at = plan.ends_at + PAYMENT_DELAY if plan.race else None
    return events.EventTerms(plan.starts_at, plan.ends_at, msgspec.json.encode(plan).decode(), pay_at)
