"""Finds a room's table, and loads, drops and closes tables."""

import asyncio
import re
from collections.abc import Callable
from contextlib import suppress

from sqlalchemy import Connection

from paiyou import metrics
from paiyou.circles.names import names_in
from paiyou.clock import now_ms
from paiyou.live import loading
from paiyou.live.alarms import Alarms
from paiyou.live.room_views import room_view
from paiyou.live.services import TableServices
from paiyou.live.table import Table
from paiyou.protocol.messages import RoomView
from paiyou.protocol.proximity import NOTHING_KNOWN
from paiyou.refusal import Refusal
from paiyou.store import logs, rooms, uptime
from paiyou.store.accounts import Account

_CODE = re.compile(r"[0-9]{6}")


class Lobby:
    def __init__(self, services: TableServices) -> None:
        self.services = services
        self._database = services.database
        self._tables: dict[str, Table] = {}
        self._loading: dict[str, asyncio.Task[Table]] = {}
        self._handed_over = False
        self._noting_uptime = asyncio.Lock()
        self._noted_at = 0

    async def code_of(self, account: Account) -> str | None:
        return await self._database.read_together(rooms.codes_of, account.id)

    async def has_seat(self, account: Account, code: str) -> bool:
        if table := self._tables.get(code):
            return account.id in table.players
        return await self.code_of(account) == code

    async def table(self, code: str) -> Table:
        """The live table of a room, taken over and loaded from its log if need be."""
        if not _CODE.fullmatch(code):
            raise loading.NoRoom
        table = self._tables.get(code)
        # A table that another server has taken must not show its old state as if moves had been lost.
        if (
            table
            and self._database.is_shared
            and not await self._database.read_together(logs.still_held, table.lease)
        ):
            table.give_up()
        if code in self._loading:
            return await asyncio.shield(self._loading[code])
        if code in self._tables:
            return self._tables[code]
        if self._handed_over:
            raise Refusal("unavailable", "this server is stopping")
        self._loading[code] = asyncio.create_task(self._load(code))
        return await asyncio.shield(self._loading[code])

    async def peek(self, code: str) -> RoomView:
        """A room, without taking it from whichever server has it. Nobody in it shows as online then."""
        if code in self._tables:
            return self._tables[code].view
        room = await loading.peek(self._database, code)
        if room is None:
            raise loading.NoRoom
        accounts = await loading.accounts_in(self._database, room)
        return room_view(room, accounts, (), Alarms(self.services.pace), NOTHING_KNOWN, now_ms())

    async def close(
        self, code: str, *, by_operator: bool = False, also: Callable[[Connection], object] = lambda _: None
    ) -> None:
        await (await self.table(code)).close(by_operator=by_operator, also=also)

    def live_tables(self) -> list[Table]:
        return list(self._tables.values())

    def show_account(self, account: Account) -> None:
        for table in self._tables.values():
            table.show_account(account)

    async def note_uptime(self) -> None:
        """So that the time in which no server is up can be told from the time in which nobody comes."""
        heartbeat = self.services.pace.heartbeat
        async with self._noting_uptime:
            if 0 <= (now := now_ms()) - self._noted_at < heartbeat:
                return
            time_was_lost = await self._database.write(uptime.note, now, 2 * heartbeat)
            self._noted_at = now
        if time_was_lost:
            # Timed matches are loaded again, which extends each by the time that was lost.
            await asyncio.gather(*(table.unload() for table in self.live_tables() if table.view.bell_at))

    async def close_forgotten_rooms(self) -> None:
        await self.note_uptime()
        for code in await self._database.read(uptime.codes_idle_since, now_ms() - self.services.pace.close):
            with suppress(Refusal):
                await self.close(code)

    async def hand_over(self) -> None:
        """Finish what each table is doing and drop it, for another server or the next start to take."""
        self._handed_over = True
        await asyncio.gather(*self._loading.values(), return_exceptions=True)
        await asyncio.gather(*(table.unload() for table in self.live_tables()))

    async def _load(self, code: str) -> Table:
        def forget() -> None:
            del self._tables[code]
            self._database.expect_tables(len(self._tables))

        try:
            await self.note_uptime()
            room, log = await loading.take_over(self._database, code)
            accounts = await loading.accounts_in(self._database, room)
            circle = room.settings.circle
            names = await self._database.read(names_in, circle) if circle else {}
            table = self._tables[code] = Table(self.services, room, log.lease, accounts, forget, names)
            self._database.expect_tables(len(self._tables))
            metrics.tables_loaded.inc()
            await table.resume(log.lost)
            return table
        finally:
            del self._loading[code]
