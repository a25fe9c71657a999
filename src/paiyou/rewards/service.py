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
from paiyou.rewards.facts import HandFacts, MatchFacts
from paiyou.rewards.scheduling import running_events
from paiyou.rewards.visit import Scheme, Visit
from paiyou.store import careers
from paiyou.store import events as stored_events
from paiyou.store.database import Database

P = ParamSpec("P")
T = TypeVar("T")


class Rewards:
    def __init__(
        self, database: Database, amounts: Amounts, cards: CardRules, full_match: int, zone: ZoneInfo
    ) -> None:
        """`full_match` is what the dearest match costs."""
        self._database = database
        self._scheme = Scheme(amounts, cards.enabled, full_match, Calendar(zone))

    def today(self) -> date:
        return self._scheme.calendar.day_of(now_ms())

    async def read(
        self, player: str, query: Callable[Concatenate[Visit, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        return await self._database.read(lambda each: query(self._visit(each, player), *args, **kwargs))

    async def write(
        self, player: str, query: Callable[Concatenate[Visit, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        return await self._database.write(lambda each: query(self._visit(each, player), *args, **kwargs))

    def rooms_are_free(self, connection: Connection, at: int) -> bool:
        return any(event.plan.kind == "free_rooms" for event in running_events(connection, at))

    def hand_ended(self, connection: Connection, match: MatchFacts, hand: HandFacts, at: int) -> None:
        """Called once a hand, in the transaction that stores it."""
        counting.count_hand(connection, self._scheme, match, hand, at)

    def match_ended(self, connection: Connection, match: MatchFacts, at: int) -> None:
        """Called once for each match that has a finished hand, in the transaction that ends it."""
        counting.count_match(connection, self._scheme, match, at)

    def forget(self, connection: Connection, player_id: str) -> None:
        """Called in the transaction that deletes an account."""
        careers.erase(connection, player_id)

    async def pay_prizes(self) -> None:
        """Called at the start and every few seconds, on every server."""
        now = now_ms()
        for event_id in await self._database.read(stored_events.due, now):
            await self._database.write(events.pay_race, self._scheme, event_id, now)

    def _visit(self, connection: Connection, player: str) -> Visit:
        return Visit(connection, self._scheme, player, now_ms())
