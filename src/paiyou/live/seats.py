"""Gives players seats, in new rooms and old. The seat before goes in the same transaction, or not at all."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from weakref import WeakValueDictionary

from sqlalchemy import Connection

from paiyou.clock import now_ms
from paiyou.games import GAMES
from paiyou.live import loading
from paiyou.live.attendance import random_secret
from paiyou.live.lobby import Lobby
from paiyou.live.log_writer import Write
from paiyou.live.table import Table
from paiyou.protocol.settings import OldSeat, Settings, completed, for_quick_match
from paiyou.proximity.tracker import Arrival
from paiyou.refusal import Refusal
from paiyou.rooms import challenge, commands
from paiyou.rooms import entries as e
from paiyou.rooms.room import Room
from paiyou.store import logs, rooms
from paiyou.store.accounts import Account

_CODE_TRIES = 20


class _QueueOpened(Refusal):
    def __init__(self) -> None:
        super().__init__("unavailable", "someone else has just opened the quick match's room")


class Seats:
    def __init__(self, lobby: Lobby) -> None:
        self._lobby = lobby
        self._database, self._pricing = lobby.services.database, lobby.services.pricing
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def open(
        self, host: Account, settings: Settings, old_seat: OldSeat | None = None, max_cards: int | None = None
    ) -> str:
        """The new room's code."""
        settings = completed(settings)
        async with self._turn_of(host):
            if old_seat == "keep" and (code := await self._same_room(host, settings)):
                return code
            # Checked first, since a refused transaction makes the old table's sockets reconnect.
            await self._database.read(self._pricing.check, host.id, settings, max_cards)
            async with self._leaving(host, old_seat) as write:
                return await write(
                    lambda connection: self._create(connection, host.id, settings, max_cards=max_cards)
                )

    async def open_challenge(
        self,
        player: Account,
        settings: Settings,
        seed: str,
        note_try: Callable[[Connection, str], object],
        old_seat: OldSeat | None = None,
    ) -> str:
        """The new room's code. `note_try` is given the match's id in the same transaction, and may refuse."""
        # A match is usually named after its first secret, which here is everyone's.
        attempt = e.Challenge(seed, match=secrets.token_hex(8))

        def create(connection: Connection) -> str:
            code = self._create(connection, player.id, settings, attempt)
            note_try(connection, attempt.match)
            return code

        async with self._turn_of(player), self._leaving(player, old_seat) as write:
            return await write(create)

    async def open_in_circle(
        self,
        host: Account,
        settings: Settings,
        note_room: Callable[[Connection, str], object],
        old_seat: OldSeat | None = None,
        max_cards: int | None = None,
    ) -> str:
        """The new room's code. `note_room` is given it in the same transaction, and may refuse."""

        def create(connection: Connection) -> str:
            code = self._create(connection, host.id, settings, max_cards=max_cards)
            note_room(connection, code)
            return code

        await self._database.read(self._pricing.check, host.id, settings, max_cards)
        async with self._turn_of(host), self._leaving(host, old_seat) as write:
            return await write(create)

    async def quick_match(self, player: Account, game: str, old_seat: OldSeat | None = None) -> str:
        """The code of the room to join. If there is none, the player is seated in a new one."""
        settings = for_quick_match(game)

        async def find_or_open() -> str:
            if code := await self._database.read(rooms.code_of_queue, game):
                return code
            async with self._leaving(player, old_seat) as write:
                return await write(lambda connection: self._create(connection, player.id, settings))

        async with self._turn_of(player):
            with suppress(_QueueOpened):
                return await find_or_open()
            return await find_or_open()

    async def join(
        self, account: Account, table: Table, arrival: Arrival, old_seat: OldSeat | None = None
    ) -> None:
        async with self._turn_of(account):
            if account.id not in table.players:
                table.check_space()
                async with self._leaving(account, old_seat, table) as write:
                    await table.seat(account, arrival, write)

    async def vacate(self, account: Account) -> None:
        """Give up the player's seat, wherever it is, unless a match with others needs it."""
        async with self._turn_of(account), self._leaving(account, "give_up") as write:
            await write(lambda _: None)

    def _turn_of(self, account: Account) -> asyncio.Lock:
        return self._turns.setdefault(account.id, asyncio.Lock())

    @asynccontextmanager
    async def _leaving(
        self, account: Account, old_seat: OldSeat | None, new: Table | None = None
    ) -> AsyncIterator[Write]:
        """Holds the turns of the player's table and of the new one."""
        old = await self._table_of(account, old_seat)
        async with AsyncExitStack() as turns:
            # Always in one order, or two players who swap rooms would wait for each other.
            for table in sorted({each for each in (old, new) if each}, key=lambda each: each.view.code):
                await turns.enter_async_context(table)
            yield old.giving_up_seat(account.id, old_seat) if old and old is not new else self._database.write

    async def _table_of(self, account: Account, old_seat: OldSeat | None) -> Table | None:
        if code := await self._lobby.code_of(account):
            with suppress(loading.NoRoom):
                if self._database.is_shared and (room := await loading.peek(self._database, code)):
                    # A match on another server is not to be disturbed only to hear it say no.
                    commands.release(room, account.id, old_seat)
                return await self._lobby.table(code)
        return None

    async def _same_room(self, host: Account, settings: Settings) -> str | None:
        """The room that the host has just made alike, if the answer was lost or the button tapped twice."""
        if code := await self._lobby.code_of(host):
            with suppress(loading.NoRoom):
                room = await loading.peek(self._database, code)
                if room and room.founder == host.id and room.settings == settings:
                    return code
        return None

    def _create(
        self,
        connection: Connection,
        host: str,
        settings: Settings,
        attempt: e.Challenge | None = None,
        max_cards: int | None = None,
    ) -> str:
        secret = challenge.secret_for(attempt, 0) if attempt else random_secret()
        queue = settings.rules if settings.quick else None
        for _ in range(_CODE_TRIES):
            code, now = str(100_000 + secrets.randbelow(900_000)), now_ms()
            opened = e.Opened(code, settings, GAMES[settings.rules].version, attempt)
            room = Room(opened)
            bots = [challenge.BOT] * (room.seating.empty - 1) if attempt else []
            entries: list[e.Entry] = [e.Sealed(secret), e.Joined(host), *bots]
            for entry in entries:
                room.apply(entry, now)
            bodies = [e.encode(entry) for entry in (opened, *entries)]
            effects = logs.Effects(room.phase, room.seating.empty, sat_down=[host])
            if room_id := logs.create_room(connection, code, now, bodies, effects, queue):
                self._pricing.hold(connection, room_id, host, settings, max_cards)
                return code
            if queue and rooms.code_of_queue(connection, queue):
                raise _QueueOpened
        raise Refusal("unavailable", "the server has run out of room codes")
