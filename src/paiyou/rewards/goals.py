"""Daily tasks and achievements: how far a player is, and collecting their prizes."""

from collections.abc import Sequence

from paiyou.refusal import Refusal
from paiyou.rewards.catalogue import ACHIEVEMENTS, tasks_on
from paiyou.rewards.prizes import Prize
from paiyou.rewards.views import AchievementView, Gain, Goal, ReplayLink
from paiyou.rewards.visit import Visit
from paiyou.store import careers, claims
from paiyou.store.cards import Reason


def tasks(visit: Visit) -> list[Goal]:
    todays = {_task_occasion(visit, task.id): task for task in tasks_on(visit.day)}
    done = careers.counts_of(visit.connection, visit.player, ("day", str(visit.day)))
    collected = claims.claimed(visit.connection, visit.player, "task", todays)
    prize = visit.scheme.offered(Prize(visit.scheme.amounts.task))
    return [
        Goal(task.id, min(done.of(task.measure), task.goal), task.goal, prize, occasion in collected)
        for occasion, task in todays.items()
    ]


def achievements(visit: Visit) -> list[AchievementView]:
    amounts, totals = visit.scheme.amounts, _totals(visit)
    feats = careers.feats_of(visit.connection, visit.player)
    collected = claims.claimed(visit.connection, visit.player, "achievement", ACHIEVEMENTS)
    return [
        AchievementView(
            name,
            min(totals[each.measure], each.goal) if each.measure else int(name in feats),
            each.goal,
            visit.scheme.offered(
                Prize(amounts.rare_achievement if each.rare else amounts.achievement, each.looks)
            ),
            name in collected,
            each.game,
            each.rare,
            ReplayLink(*feats[name]) if name in feats else None,
        )
        for name, each in ACHIEVEMENTS.items()
    ]


def collect_task(visit: Visit, name: str) -> Gain:
    return collect(visit, _named(tasks(visit), name, "task today"), "task", _task_occasion(visit, name), name)


def collect_achievement(visit: Visit, name: str) -> Gain:
    return collect(visit, _named(achievements(visit), name, "achievement"), "achievement", name, name)


def collect(visit: Visit, goal: Goal, reason: Reason, occasion: str, detail: str) -> Gain:
    if goal.progress < goal.goal and not goal.collected:
        raise Refusal("not_earned", f"this needs {goal.goal}, and you have {goal.progress}")
    return visit.give(goal.prize, reason, occasion, detail)


def _totals(visit: Visit) -> dict[str, int]:
    played = careers.careers_of(visit.connection, visit.player).values()
    return {measure: sum(career.of(measure) for career in played) for measure in careers.Counts._fields} | {
        "streak": claims.streak_of(visit.connection, visit.player).best,
        "tasks": claims.how_many(visit.connection, visit.player, "task"),
    }


def _task_occasion(visit: Visit, name: str) -> str:
    return f"{visit.day}:{name}"


def _named(goals: Sequence[Goal], name: str, what: str) -> Goal:
    for goal in goals:
        if goal.id == name:
            return goal
    raise Refusal("not_found", f"there is no such {what}")
