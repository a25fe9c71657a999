"""Opens rooms, finds their tables, and keeps each player to one seat."""

import asyncio
import re
import secrets
from collections.abc import Callable
from contextlib import suppress

from sqlalchemy import Connection

from paiyou import metrics
from paiyou.clock import now_ms
from paiyou.games import GAMES
from paiyou.live import loading
from paiyou.live.alarms import Alarms
from paiyou.live.room_views import room_view
from paiyou.live.table import Table, TableServices
from paiyou.protocol.messages import RoomView
from paiyou.protocol.settings import Settings, completed
from paiyou.proximity.tracker import Arrival, Proximity
from paiyou.refusal import Refusal
from paiyou.rooms import challenge, commands
from paiyou.rooms import entries as e
from paiyou.rooms.consequences import new_secret
from paiyou.store import logs
from paiyou.store.accounts import Account

_CODE = re.compile(r"[0-9]{6}")
_CODE_TRIES = 20


class Lobby:
    def __init__(self, services: TableServices) -> None:
        self._services = services
        self._database = services.database
        self._tables: dict[str, Table] = {}
        self._loading: dict[str, asyncio.Task[Table]] = {}
        self._handed_over = False

    async def open(self, host: Account, settings: Settings) -> str:
        """The new room's code."""
        settings = completed(settings)
        # Checked first, so that nobody gives up a seat for a room that they cannot pay for.
        await self._database.read(self._services.pricing.check, host.id, settings)
        await self.vacate(host)
        return await self._database.write(self._create, host.id, settings, None)

    async def open_challenge(
        self, player: Account, game: str, day: str, seed: str, note_try: Callable[[Connection, str], object]
    ) -> str:
        """The new room's code. `note_try` is given the match's id in the same transaction, and may refuse."""
        attempt = challenge.new_try(seed)

        def create(connection: Connection) -> str:
            code = self._create(connection, player.id, challenge.settings_for(game, day), attempt)
            note_try(connection, attempt.match)
            return code

        await self.vacate(player)
        return await self._database.write(create)

    def _create(
        self, connection: Connection, host: str, settings: Settings, attempt: e.Challenge | None
    ) -> str:
        for _ in range(_CODE_TRIES):
            code = str(100_000 + secrets.randbelow(900_000))
            opened = e.Opened(code, settings, GAMES[settings.rules].version, attempt)
            entries: list[e.Entry] = [opened, new_secret(attempt, 0), e.Joined(host)]
            entries += challenge.BOTS if attempt else []
            if room_id := logs.create_room(connection, code, now_ms(), [*map(e.encode, entries)], host):
                self._services.pricing.hold(connection, room_id, host, settings)
                return code
        raise Refusal("unavailable", "the server has run out of room codes")

    async def join(self, account: Account, table: Table, arrival: Arrival) -> None:
        if account.id not in table.players:
            # Checked first, so that nobody gives up one seat only to find no other.
            await table.join(account, arrival, only_check=True)
            await self.vacate(account, but=table.view.code)
            await table.join(account, arrival)

    async def vacate(self, account: Account, but: str | None = None) -> None:
        """Give up the player's seat, wherever it is, unless a match needs it."""
        code = await self.code_of(account)
        if code is None or code == but:
            return
        try:
            if self._database.is_shared and (room := await loading.peek(self._database, code)):
                # A match on another server is not to be disturbed only to hear it say no.
                commands.release(room, account.id)
            await (await self.table(code)).release(account.id)
        except Refusal as refusal:
            if refusal.code == "started":
                raise Refusal("seated_elsewhere", f"you are in a match in room {code}") from None
            if refusal.code != "no_room":
                raise

    async def code_of(self, account: Account) -> str | None:
        return await self._database.read_together(logs.room_codes_of, account.id)

    async def has_seat(self, account: Account, code: str) -> bool:
        if table := self._tables.get(code):
            return account.id in table.players
        return await self.code_of(account) == code

    async def table(self, code: str) -> Table:
        """The live table of a room, taken over and loaded from its log if need be."""
        if not _CODE.fullmatch(code):
            raise loading.no_room()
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
            raise loading.no_room()
        accounts, nowhere = await loading.accounts_in(self._database, room), Proximity([], [], False)
        return room_view(room, accounts, (), Alarms(self._services.pace), nowhere)

    async def close(self, code: str, *sequels: logs.Sequel) -> None:
        await (await self.table(code)).close(*sequels)

    def live_tables(self) -> list[Table]:
        return list(self._tables.values())

    def show_account(self, account: Account) -> None:
        for table in self._tables.values():
            table.show_account(account)

    async def close_forgotten_rooms(self) -> None:
        for code in await self._database.read(
            logs.codes_untouched_since, now_ms() - self._services.pace.close
        ):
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
            room, lease = await loading.take_over(self._database, code)
            accounts = await loading.accounts_in(self._database, room)
            table = self._tables[code] = Table(self._services, room, lease, accounts, forget)
            self._database.expect_tables(len(self._tables))
            metrics.tables_loaded.inc()
            await table.resume()
            return table
        finally:
            del self._loading[code]
