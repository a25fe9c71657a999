"""The players' side of events: what they see, and the prizes."""

from msgspec.structs import replace
from sqlalchemy import Connection

from paiyou.refusal import Refusal
from paiyou.rewards import goals, rankings
from paiyou.rewards.context import PlayerContext, RewardRules
from paiyou.rewards.plans import EventPlan, ScheduledEvent
from paiyou.rewards.prizes import Prize
from paiyou.rewards.scheduling import events_between, find_event, scheduled
from paiyou.rewards.views import EventView, Gain, Goal
from paiyou.store import accounts, careers, claims, events, standings

_SHOWN_BEFORE = 14 * 86_400_000
_SHOWN_AFTER = 7 * 86_400_000
_ORDER = ("running", "coming", "finished")


def shown(context: PlayerContext) -> list[EventView]:
    """Those running, then coming, then just finished. An announcement shows only while it runs."""
    now = context.now
    near = events_between(context.connection, now - _SHOWN_AFTER, now + _SHOWN_BEFORE, now)
    near = [each for each in near if each.plan.kind != "announcement" or each.state == "running"]
    near.sort(key=lambda each: (_ORDER.index(each.state), abs(each.plan.ends_at - now)))
    races = claims.claimed(context.connection, context.player, "event", [str(each.id) for each in near])
    offers = {str(each.id): each.plan.task.prize for each in near if each.plan.task}
    given = context.claimed("event", offers)
    return [
        EventView(
            each.id,
            _offered(context.rules, each.plan),
            each.state,
            _task(context, each, given.get(str(each.id))),
            each.paid,
            won.place if (won := races.get(str(each.id))) else None,
        )
        for each in near
    ]


def collect(context: PlayerContext, event_id: int) -> Gain:
    for event in shown(context):
        if event.id == event_id and event.task:
            return goals.collect(context, event.task, "event", str(event_id), event.plan.title)
    raise Refusal("not_found", "no task of this id can be collected now")


def ranking(context: PlayerContext, event_id: int, page: int) -> rankings.RankingPage:
    event = find_event(context.connection, event_id, context.now)
    if not event.plan.race or event.state == "cancelled":
        raise Refusal("not_found", "there is no such race")
    board, plan = rankings.race_board(event_id), event.plan
    return rankings.of_board(context, board, plan.starts_at, plan.ends_at, page, settled=event.paid)


def pay_race(connection: Connection, rules: RewardRules, event_id: int, now: int) -> None:
    """Everyone who shares a place gets the whole of its prize, and as many next places go unpaid."""
    stored = events.take_payment(connection, event_id, now)
    if stored is None:
        return
    plan, board = scheduled(stored, now).plan, rankings.race_board(event_id)
    assert plan.race
    places = standings.settle(connection, board)
    winners = [player for player, place in places.items() if place <= len(plan.race.prizes)]
    for player in sorted(accounts.lock_those_existing(connection, winners)):
        PlayerContext(connection, rules, player, now).give(
            plan.race.prizes[places[player] - 1], "event", str(event_id), plan.title, places[player]
        )


def _task(context: PlayerContext, event: ScheduledEvent, given: Prize | None) -> Goal | None:
    if not (task := event.plan.task):
        return None
    done = careers.counts_of(context.connection, context.player, ("event", str(event.id))).of(task.measure)
    return goals.goal_view(str(event.id), done, task.goal, context.rules.offered(task.prize), given)


def _offered(rules: RewardRules, plan: EventPlan) -> EventPlan:
    return replace(
        plan,
        race=plan.race and replace(plan.race, prizes=tuple(map(rules.offered, plan.race.prizes))),
        task=plan.task and replace(plan.task, prize=rules.offered(plan.task.prize)),
    )
