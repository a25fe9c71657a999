"""Daily tasks and achievements: how far a player is, and collecting their prizes."""

from collections.abc import Sequence

from paiyou.refusal import Refusal
from paiyou.rewards.catalogue import ACHIEVEMENTS, tasks_on
from paiyou.rewards.context import PlayerContext
from paiyou.rewards.prizes import Prize
from paiyou.rewards.views import AchievementView, Gain, Goal, ReplayLink
from paiyou.store import careers, claims
from paiyou.store.cards import Reason


def tasks(context: PlayerContext) -> list[Goal]:
    todays = {_task_occasion(context, task.id): task for task in tasks_on(context.day)}
    done = careers.counts_of(context.connection, context.player, ("day", str(context.day)))
    offer = context.rules.offered(Prize(context.rules.amounts.task))
    given = context.claimed("task", dict.fromkeys(todays, offer))
    return [
        goal_view(task.id, done.of(task.measure), task.goal, offer, given.get(occasion))
        for occasion, task in todays.items()
    ]


def achievements(context: PlayerContext) -> list[AchievementView]:
    amounts, totals = context.rules.amounts, _totals(context)
    feats = careers.feats_of(context.connection, context.player)
    offers = {
        name: Prize(amounts.rare_achievement if each.rare else amounts.achievement, each.looks)
        for name, each in ACHIEVEMENTS.items()
    }
    given = context.claimed("achievement", offers)
    return [
        AchievementView(
            name,
            min(totals[each.measure], each.goal) if each.measure else int(name in feats),
            each.goal,
            given.get(name, context.rules.offered(offers[name])),
            name in given,
            each.game,
            each.rare,
            ReplayLink(*feats[name]) if name in feats else None,
        )
        for name, each in ACHIEVEMENTS.items()
    ]


def goal_view(name: str, done: int, goal: int, offer: Prize, given: Prize | None) -> Goal:
    if given is None:
        return Goal(name, min(done, goal), goal, offer, collected=False)
    return Goal(name, goal, goal, given, collected=True)


def collect_task(context: PlayerContext, name: str) -> Gain:
    return collect(
        context, _named(tasks(context), name, "task today"), "task", _task_occasion(context, name), name
    )


def collect_achievement(context: PlayerContext, name: str) -> Gain:
    return collect(context, _named(achievements(context), name, "achievement"), "achievement", name, name)


def collect(context: PlayerContext, goal: Goal, reason: Reason, occasion: str, detail: str) -> Gain:
    if goal.progress < goal.goal and not goal.collected:
        raise Refusal("not_earned", f"this needs {goal.goal}, and you have {goal.progress}")
    return context.give(goal.prize, reason, occasion, detail)


def _totals(context: PlayerContext) -> dict[str, int]:
    played = careers.careers_of(context.connection, context.player).values()
    return {measure: sum(career.of(measure) for career in played) for measure in careers.Counts._fields} | {
        "streak": claims.streak_of(context.connection, context.player).best,
        "tasks": claims.how_many(context.connection, context.player, "task"),
    }


def _task_occasion(context: PlayerContext, name: str) -> str:
    return f"{context.day}:{name}"


def _named(goals: Sequence[Goal], name: str, what: str) -> Goal:
    for goal in goals:
        if goal.id == name:
            return goal
    raise Refusal("not_found", f"there is no such {what}")
