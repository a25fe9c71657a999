"""This server among any others that share its database. They know of each other only through it."""

import secrets
import socket
from contextlib import suppress

import msgspec
from msgspec import Struct

from paiyou.clock import now_ms
from paiyou.live.loading import NoRoom
from paiyou.live.lobby import Lobby
from paiyou.protocol.messages import RoomView
from paiyou.protocol.proximity import Position
from paiyou.proximity.distances import band_km
from paiyou.proximity.listings import Listing
from paiyou.store import accounts, logs, rooms, servers
from paiyou.store.database import Database

_REPORT_EVERY, _GONE_AFTER = 5000, 15_000
_CLOCKS_DIFFER = 10_000
_CUT_OFF_AFTER = 5000
_NEARBY_KM, _NEARBY_TABLES = 50, 20


class ServerReport(Struct, frozen=True):
    id: str
    tables: int
    sockets: int
    online: int
    listings: list[Listing]


class Fleet:
    def __init__(self, database: Database, lobby: Lobby) -> None:
        self._database, self._lobby = database, lobby
        self._id = f"{socket.gethostname()}-{secrets.token_hex(3)}"
        self._kept_up_at = now_ms()
        self._shown: set[accounts.Account] = set()
        self._reported: tuple[int, list[Listing]] = 0, []

    @property
    def is_cut_off(self) -> bool:
        """From a shared database. Another server may still reach it, and should then have the rooms."""
        return self._database.is_shared and now_ms() > self._kept_up_at + _CUT_OFF_AFTER

    def own_report(self) -> ServerReport:
        audiences = [table.audience for table in self._lobby.live_tables()]
        online = sum(len(audience.online) for audience in audiences)
        return ServerReport(self._id, len(audiences), sum(map(len, audiences)), online, self._listings())

    async def servers(self) -> list[ServerReport]:
        others = await self._database.read(servers.reports_of_others, self._id, now_ms() - _GONE_AFTER)
        return [self.own_report(), *(msgspec.json.decode(text, type=ServerReport) for text in others)]

    async def nearby(self, position: Position) -> list[tuple[int, RoomView]]:
        """The listed rooms that have a free seat, each with its coarse distance, the nearest first."""
        listings = {each.code: each for server in reversed(await self.servers()) for each in server.listings}
        distances = sorted((band_km(position, each.cell), code) for code, each in listings.items())
        near = {code: km for km, code in distances if km <= _NEARBY_KM}
        with_space = await self._database.read(rooms.waiting_with_space, list(near))
        found = []
        for code in [code for code in near if code in with_space][:_NEARBY_TABLES]:
            with suppress(NoRoom):
                # It may since have moved to another server, and its founder may have left there.
                if (view := await self._lobby.peek(code)).listed:
                    found.append((near[code], view))
        return found

    async def keep_up(self) -> None:
        """Let go of tables that others have taken, show accounts that changed there, and report."""
        tables, now = self._lobby.live_tables(), now_ms()
        held = await self._database.read(logs.still_held, [table.lease for table in tables])
        for table, is_held in zip(tables, held, strict=True):
            if not is_held:
                table.give_up()
        changed = await self._database.read(accounts.changed_since, self._kept_up_at - _CLOCKS_DIFFER)
        for account in set(changed) - self._shown:
            self._lobby.show_account(account)
        self._shown = set(changed)
        if now > self._reported[0] + _REPORT_EVERY or self._listings() != self._reported[1]:
            report = self.own_report()
            text = msgspec.json.encode(report).decode()
            await self._database.write(servers.report, self._id, text, now, now - _GONE_AFTER)
            self._reported = now, report.listings
        # Only now, since a database that can be read but not written is of no use either.
        self._kept_up_at = now

    async def leave(self) -> None:
        await self._database.write(servers.withdraw, self._id)

    def _listings(self) -> list[Listing]:
        return self._lobby.services.listings.current()
