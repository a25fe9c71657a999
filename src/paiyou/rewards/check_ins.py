"""The daily check-in."""

from paiyou.rewards.calendar import DAY
from paiyou.rewards.prizes import Prize
from paiyou.rewards.views import CheckIn, Gain
from paiyou.rewards.visit import Visit
from paiyou.store import claims


def show(visit: Visit) -> CheckIn:
    return _view(visit, claims.streak_of(visit.connection, visit.player))


def check_in(visit: Visit) -> Gain:
    balance = visit.lock()
    streak = claims.streak_of(visit.connection, visit.player)
    view, day = _view(visit, streak), str(visit.day)
    if view.done:
        return visit.nothing()
    length = view.streak + 1
    claims.set_streak(visit.connection, visit.player, claims.Streak(day, length, max(length, streak.best)))
    prize = Prize(max(view.cycle[view.position], view.floor - balance))
    return visit.give(prize, "check_in", day, str(length))


def _view(visit: Visit, streak: claims.Streak) -> CheckIn:
    scheme = visit.scheme
    # The last day may lie ahead, by another server's clock or an earlier time zone.
    done = streak.last_day >= str(visit.day)
    length = streak.length if streak.last_day >= str(visit.day - DAY) else 0
    cycle = [scheme.offered(Prize(amount)).cards for amount in scheme.amounts.check_in]
    return CheckIn(done, length, cycle, (length - done) % len(cycle), scheme.full_match)
