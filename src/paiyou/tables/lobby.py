"""Opens rooms, finds their tables, and keeps each player to one seat."""

import asyncio
import logging
import re
import secrets
from collections.abc import Callable
from contextlib import suppress

from sqlalchemy import Connection

from paiyou.clock import now_ms
from paiyou.refusal import Refusal
from paiyou.rules import GAMES
from paiyou.store import accounts as stored_accounts
from paiyou.store import logs
from paiyou.store.accounts import Account
from paiyou.tables import challenge
from paiyou.tables import entries as e
from paiyou.tables.consequences import new_secret
from paiyou.tables.places import Position, band_km
from paiyou.tables.room import Room
from paiyou.tables.settings import Settings, completed
from paiyou.tables.table import Surroundings, Table
from paiyou.tables.whereabouts import Arrival

_CODE = re.compile(r"[0-9]{6}")
_CODE_TRIES = 20
_NEARBY_KM = 50
_NEARBY_TABLES = 20

log = logging.getLogger(__name__)


class Lobby:
    def __init__(self, around: Surroundings) -> None:
        self._around = around
        self._database = around.database
        self._tables: dict[str, asyncio.Task[Table]] = {}

    async def open(self, host: Account, settings: Settings) -> str:
        """The new room's code."""
        settings = completed(settings)
        # Checked first, so that nobody gives up a seat for a room that they cannot pay for.
        await self._database.read(self._around.pricing.check, host.id, settings)
        await self.vacate(host)
        return await self._database.write(self._create, host.id, settings, None)

    async def open_challenge(
        self, player: Account, game: str, day: str, seed: str, note_try: Callable[[Connection, str], object]
    ) -> str:
        """The new room's code. `note_try` is given the match's id in the same transaction, and may refuse."""
        attempt = challenge.new_try(seed)

        def create(connection: Connection) -> str:
            note_try(connection, attempt.match)
            return self._create(connection, player.id, challenge.settings_for(game, day), attempt)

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
            first = logs.Append(now_ms(), [e.encode(entry) for entry in entries], sat_down=[host])
            if room_id := logs.create_room(connection, code, first):
                self._around.pricing.hold(connection, room_id, host, settings)
                return code
        raise Refusal("unavailable", "the server has run out of room codes")

    async def join(self, account: Account, table: Table, arrival: Arrival) -> None:
        if account.id not in table.players:
            # Checked first, so that nobody gives up one seat only to find no other.
            await table.check_join(account, arrival)
            await self.vacate(account)
            await table.join(account, arrival)

    async def vacate(self, account: Account) -> None:
        """Give up the player's seat, wherever it is, unless a match needs it."""
        if code := await self.code_of(account):
            try:
                await (await self.table(code)).release(account.id)
            except Refusal as refusal:
                if refusal.code == "started":
                    raise Refusal("seated_elsewhere", f"you are in a match in room {code}") from None
                if refusal.code != "no_room":
                    raise

    async def code_of(self, account: Account) -> str | None:
        return await self._database.read(logs.room_code_of, account.id)

    async def table(self, code: str) -> Table:
        """The live table of a room, loaded from its log if need be."""
        if not _CODE.fullmatch(code):
            raise _no_room()
        if code not in self._tables:
            self._tables[code] = asyncio.create_task(self._load(code))
        return await asyncio.shield(self._tables[code])

    def live_tables(self) -> list[Table]:
        return [loading.result() for loading in self._tables.values() if loading.done()]

    def nearby(self, position: Position) -> list[tuple[int, Table]]:
        """Listed waiting rooms with a free seat, each with its coarse distance, the nearest first."""
        found = [
            (band_km(position, there), table)
            for table in self.live_tables()
            if table.view.settings.listed and table.view.phase == "waiting" and None in table.view.seats
            if (there := table.host_position())
        ]
        return sorted((each for each in found if each[0] <= _NEARBY_KM), key=lambda each: each[0])[
            :_NEARBY_TABLES
        ]

    def show_account(self, account: Account) -> None:
        for table in self.live_tables():
            table.show_account(account)

    async def close_forgotten_rooms(self) -> None:
        for code in await self._database.read(logs.codes_untouched_since, now_ms() - self._around.pace.close):
            with suppress(Refusal):
                await (await self.table(code)).close()

    async def unload_all(self) -> None:
        await asyncio.gather(*self._tables.values(), return_exceptions=True)
        await asyncio.gather(*(table.unload() for table in self.live_tables()))

    async def _load(self, code: str) -> Table:
        def forget() -> None:
            del self._tables[code]

        try:
            found = await self._database.write(logs.take_over, code)
            if found is None:
                raise _no_room()
            lease, entries = found
            room = await self._replay(lease, entries)
            known = [
                *room.seating.players,
                *(who.player for who in (room.session.players if room.session else ())),
            ]
            accounts = await self._database.read(
                stored_accounts.by_ids, [player for player in known if player]
            )
            return Table(self._around, room, lease, accounts, forget)
        except BaseException:
            forget()
            raise

    async def _replay(self, lease: logs.Lease, entries: list[tuple[int, str]]) -> Room:
        try:
            opened = e.decode(entries[0][1])
            assert isinstance(opened, e.Opened)
            room = Room(opened)
            for at, body in entries[1:]:
                room.apply(e.decode(body), at)
        except Exception as error:
            # The error's own words could name tiles.
            log.error("Room %d no longer replays (%s), and is set aside", lease.room_id, type(error).__name__)
            await self._database.write(logs.close_room, lease.room_id, now_ms())
            raise _no_room() from None
        return room


def _no_room() -> Refusal:
    return Refusal("no_room", "no open room has this code")
