"""This server among any others that share its database. They know of each other only through it."""

import secrets
import socket

import msgspec
from msgspec import Struct

from paiyou.clock import now_ms
from paiyou.live.lobby import Lobby
from paiyou.protocol.messages import Profile
from paiyou.protocol.settings import Settings
from paiyou.proximity.distances import Position, band_km, cell_of
from paiyou.store import accounts, logs, servers
from paiyou.store.database import Database

_REPORT_EVERY, _GONE_AFTER = 5000, 15_000
_CLOCKS_DIFFER = 10_000
_CUT_OFF_AFTER = 5000
_NEARBY_KM, _NEARBY_TABLES = 50, 20


class Listing(Struct, frozen=True):
    """A waiting room with a free seat, which its host has put under tables nearby."""

    code: str
    settings: Settings
    seats: list[Profile | None]
    cell: Position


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

    async def nearby(self, position: Position) -> list[tuple[int, Listing]]:
        """Each with its coarse distance, the nearest first."""
        listings = {each.code: each for server in reversed(await self.servers()) for each in server.listings}
        found = [(band_km(position, each.cell), each) for each in listings.values()]
        near = sorted((each for each in found if each[0] <= _NEARBY_KM), key=lambda each: each[0])
        return near[:_NEARBY_TABLES]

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
        return [
            Listing(view.code, view.settings, view.seats, cell_of(position))
            for table in self._lobby.live_tables()
            if (view := table.view).settings.listed and view.phase == "waiting" and None in view.seats
            if (position := table.host_position())
        ]
