"""What the home, rewards and profile screens show."""

from collections.abc import Collection

from paiyou.rewards import check_ins, events, goals
from paiyou.rewards.context import PlayerContext
from paiyou.rewards.views import Career, PlayerProfile, RewardsPage, Today, TrendPoint
from paiyou.store import careers, standings

TREND = 30


def today(context: PlayerContext) -> Today:
    """Also for a visitor with no account, whose id is empty."""
    shown = events.shown(context)
    running = [event for event in shown if event.state == "running"]
    return Today(
        context.balance() if context.player else None,
        check_ins.show(context).done,
        sum(goal.is_due for goal in (*goals.tasks(context), *goals.achievements(context))),
        sum(event.task.is_due for event in shown if event.task),
        running,
        max((event.plan.ends_at for event in running if event.plan.kind == "free_rooms"), default=None),
        context.now,
    )


def rewards(context: PlayerContext) -> RewardsPage:
    return RewardsPage(
        str(context.day),
        context.day_ends_at,
        check_ins.show(context),
        goals.tasks(context),
        goals.achievements(context),
    )


def profile(context: PlayerContext, games: Collection[str]) -> PlayerProfile:
    played = careers.careers_of(context.connection, context.player)

    def career(kind: careers.Kind, game: str) -> Career:
        counts = played.get((kind, game), careers.Counts())
        results = careers.last_results(context.connection, context.player, (kind, game), TREND)
        figures = {name: counts.of(name) for name in Career.__struct_fields__ if name in counts._fields}
        return Career(game, kind == "solo", trend=[TrendPoint(*each) for each in results], **figures)

    return PlayerProfile(
        [each for game in games for each in (career("friends", game), career("solo", game))],
        standings.is_listed(context.connection, context.player),
        None if context.rules.is_public else standings.is_shown_to_all(context.connection, context.player),
    )
