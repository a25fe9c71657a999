"""What the home, rewards and profile screens show."""

from collections.abc import Collection

from paiyou.rewards import check_ins, events, goals
from paiyou.rewards.views import Career, PlayerProfile, RewardsPage, Today, TrendPoint
from paiyou.rewards.visit import Visit
from paiyou.store import careers, standings

TREND = 30


def today(visit: Visit) -> Today:
    """Also for a visitor with no account, whose id is empty."""
    shown = events.shown(visit)
    running = [event for event in shown if event.state == "running"]
    return Today(
        visit.balance() if visit.player else None,
        check_ins.show(visit).done,
        sum(goal.is_due for goal in (*goals.tasks(visit), *goals.achievements(visit))),
        sum(event.task.is_due for event in shown if event.task),
        running,
        max((event.plan.ends_at for event in running if event.plan.kind == "free_rooms"), default=None),
    )


def rewards(visit: Visit) -> RewardsPage:
    return RewardsPage(
        str(visit.day),
        visit.day_ends_at,
        check_ins.show(visit),
        goals.tasks(visit),
        goals.achievements(visit),
    )


def profile(visit: Visit, games: Collection[str]) -> PlayerProfile:
    played = careers.careers_of(visit.connection, visit.player)

    def career(kind: careers.Kind, game: str) -> Career:
        counts = played.get((kind, game), careers.Counts())
        results = careers.last_results(visit.connection, visit.player, (kind, game), TREND)
        figures = {name: counts.of(name) for name in Career.__struct_fields__ if name in counts._fields}
        return Career(game, kind == "solo", trend=[TrendPoint(*each) for each in results], **figures)

    return PlayerProfile(
        [each for game in games for each in (career("friends", game), career("solo", game))],
        standings.is_listed(visit.connection, visit.player),
    )
