"""Days and weeks, which turn in the server's time zone."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

DAY = timedelta(days=1)
WEEK = timedelta(weeks=1)


@dataclass(frozen=True)
class Calendar:
    zone: ZoneInfo

    def day_of(self, at: int) -> date:
        return datetime.fromtimestamp(at // 1000, self.zone).date()

    def start_of(self, day: date) -> int:
        return int(datetime.combine(day, time(), self.zone).timestamp()) * 1000


def monday_of(day: date) -> date:
    return day - day.weekday() * DAY
