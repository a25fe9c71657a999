"""What all of a server's tables share."""

from dataclasses import dataclass, field

from paiyou.live.alarms import Pace
from paiyou.live.bookkeeping import Bookkeeper
from paiyou.live.bot_pool import BotPool
from paiyou.live.pricing import Pricing
from paiyou.live.timers import Timers
from paiyou.proximity.listings import Listings
from paiyou.store.database import Database


@dataclass(frozen=True)
class TableServices:
    database: Database
    pace: Pace
    bots: BotPool
    build: str
    bookkeeper: Bookkeeper
    pricing: Pricing
    listings: Listings = field(default_factory=Listings)
    timers: Timers = field(default_factory=Timers)
