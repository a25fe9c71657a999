"""The players' side of events: what they see, and the prizes."""

from msgspec.structs import replace
from sqlalchemy import Connection

from paiyou.refusal import Refusal
from paiyou.rewards import goals, rankings
from paiyou.rewards.plans import EventPlan, ScheduledEvent
from paiyou.rewards.scheduling import events_between, find_event, scheduled
from paiyou.rewards.views import EventView, Gain, Goal
from paiyou.rewards.visit import Scheme, Visit
from paiyou.store import careers, claims, events, standings

_SHOWN_BEFORE = 14 * 86_400_000
_SHOWN_AFTER = 7 * 86_400_000
_ORDER = ("running", "coming", "finished")


def shown(visit: Visit) -> list[EventView]:
    """Those running, then coming, then just finished. An announcement shows only while it runs."""
    now = visit.now
    near = events_between(visit.connection, now - _SHOWN_AFTER, now + _SHOWN_BEFORE, now)
    near = [each for each in near if each.plan.kind != "announcement" or each.state == "running"]
    near.sort(key=lambda each: (_ORDER.index(each.state), abs(each.plan.ends_at - now)))
    given = claims.claimed(visit.connection, visit.player, "event", [str(each.id) for each in near])
    return [
        EventView(
            each.id,
            _offered(visit.scheme, each.plan),
            each.state,
            _task(visit, each, str(each.id) in given),
            each.paid,
            given.get(str(each.id)),
        )
        for each in near
    ]


def collect(visit: Visit, event_id: int) -> Gain:
    for event in shown(visit):
        if event.id == event_id and event.task:
            return goals.collect(visit, event.task, "event", str(event_id), event.plan.title)
    raise Refusal("not_found", "no task of this id can be collected now")


def ranking(visit: Visit, event_id: int, page: int) -> rankings.RankingPage:
    event = find_event(visit.connection, event_id, visit.now)
    if not event.plan.race or event.state == "cancelled":
        raise Refusal("not_found", "there is no such race")
    return rankings.of_board(
        visit, rankings.race_board(event_id), event.plan.starts_at, event.plan.ends_at, page
    )


def pay_race(connection: Connection, scheme: Scheme, event_id: int, now: int) -> None:
    """Everyone who shares a place gets the whole of its prize, and as many next places go unpaid."""
    stored = events.take_payment(connection, event_id, now)
    if stored is None:
        return
    plan, board = scheduled(stored, now).plan, rankings.race_board(event_id)
    assert plan.race
    for player, place in sorted(standings.leaders(connection, board, len(plan.race.prizes))):
        Visit(connection, scheme, player, now).give(
            plan.race.prizes[place - 1], "event", str(event_id), plan.title, place
        )


def _task(visit: Visit, event: ScheduledEvent, collected: bool) -> Goal | None:
    if not (task := event.plan.task):
        return None
    done = careers.counts_of(visit.connection, visit.player, ("event", str(event.id))).of(task.measure)
    return Goal(str(event.id), min(done, task.goal), task.goal, visit.scheme.offered(task.prize), collected)


def _offered(scheme: Scheme, plan: EventPlan) -> EventPlan:
    return replace(
        plan,
        race=plan.race and replace(plan.race, prizes=tuple(map(scheme.offered, plan.race.prizes))),
        task=plan.task and replace(plan.task, prize=scheme.offered(plan.task.prize)),
    )
