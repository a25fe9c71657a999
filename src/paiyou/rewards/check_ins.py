"""The daily check-in."""

from datetime import date

from paiyou.rewards.calendar import DAY
from paiyou.rewards.context import PlayerContext
from paiyou.rewards.prizes import Prize
from paiyou.rewards.views import CheckIn, Gain
from paiyou.store import claims


def show(context: PlayerContext) -> CheckIn:
    return _view(context, _streak(context))


def check_in(context: PlayerContext) -> Gain:
    streak = _streak(context)
    view, day = _view(context, streak), str(context.day)
    if view.done:
        return context.nothing()
    length = view.streak + 1
    claims.set_streak(
        context.connection, context.player, claims.Streak(day, length, max(length, streak.best))
    )
    prize = Prize(max(view.cycle[view.position], view.floor - (context.balance() or 0)))
    return context.give(prize, "check_in", day, str(length))


def _streak(context: PlayerContext) -> claims.Streak:
    """A check-in dated after tomorrow was made under a wrong clock, and the streak is as it was before."""
    streak = claims.streak_of(context.connection, context.player)
    if streak.last_day <= str(context.day + DAY):
        return streak
    days = claims.check_in_days(context.connection, context.player, str(context.day))
    in_a_row = sum(day == str(date.fromisoformat(days[0]) - back * DAY) for back, day in enumerate(days))
    return claims.Streak(days[0] if days else "", in_a_row, streak.best)


def _view(context: PlayerContext, streak: claims.Streak) -> CheckIn:
    rules = context.rules
    # The last day may be tomorrow, by another server's clock or an earlier time zone.
    done = streak.last_day >= str(context.day)
    length = streak.length if streak.last_day >= str(context.day - DAY) else 0
    cycle = [rules.offered(Prize(amount)).cards for amount in rules.amounts.check_in]
    return CheckIn(done, length, cycle, (length - done) % len(cycle), rules.highest_cost)
