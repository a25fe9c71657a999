"""What the rest of the server asks of rewards."""

from collections.abc import Callable
from datetime import date
from typing import Concatenate, ParamSpec, TypeVar
from zoneinfo import ZoneInfo

from sqlalchemy import Connection

from paiyou.clock import now_ms
from paiyou.players.cards import CardRules
from paiyou.rewards import counting, events
from paiyou.rewards.amounts import Amounts
from paiyou.rewards.calendar import Calendar
from paiyou.rewards.context import PlayerContext, RewardRules
from paiyou.rewards.facts import HandFacts, MatchFacts
from paiyou.rewards.scheduling import running_events
from paiyou.store import accounts
from paiyou.store import events as stored_events
from paiyou.store.database import Database

P = ParamSpec("P")
T = TypeVar("T")


class Rewards:
    def __init__(
        self,
        database: Database,
        amounts: Amounts,
        cards: CardRules,
        highest_cost: int,
        zone: ZoneInfo,
        is_public: bool = False,
    ) -> None:
        self._database = database
        self._rules = RewardRules(amounts, cards.enabled, highest_cost, Calendar(zone), is_public)

    def today(self) -> date:
        return self.day_of(now_ms())

    def day_of(self, at: int) -> date:
        return self._rules.calendar.day_of(at)

    async def read(
        self,
        player: str,
        query: Callable[Concatenate[PlayerContext, P], T],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        return await self._database.read(lambda each: query(self._context(each, player), *args, **kwargs))

    async def write(
        self,
        player: str,
        query: Callable[Concatenate[PlayerContext, P], T],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        """Any other transaction that changes the player waits for this one."""

        def locked(connection: Connection) -> T:
            accounts.lock_existing(connection, player)
            return query(self._context(connection, player), *args, **kwargs)

        return await self._database.write(locked)

    def rooms_are_free(self, connection: Connection, at: int) -> bool:
        return any(event.plan.kind == "free_rooms" for event in running_events(connection, at))

    def hand_ended(self, connection: Connection, hand: HandFacts, at: int) -> None:
        """Called once a hand, in the transaction that stores it."""
        counting.count_hand(connection, self._rules, hand, at)

    def match_ended(self, connection: Connection, match: MatchFacts, at: int) -> None:
        """Called once for each match that has a finished hand, in the transaction that ends it."""
        counting.count_match(connection, self._rules, match, at)

    async def pay_prizes(self) -> None:
        """Called at the start and every few seconds, on every server."""
        now = now_ms()
        for event_id in await self._database.read(stored_events.due, now):
            await self._database.write(events.pay_race, self._rules, event_id, now)

    def _context(self, connection: Connection, player: str) -> PlayerContext:
        return PlayerContext(connection, self._rules, player, now_ms())
