"""Brings many tables up, measures them, and lets them go."""

import asyncio
import gc
import time
from collections.abc import Callable, Coroutine, Sequence
from contextlib import suppress
from typing import Any, Self, TypeVar

from msgspec.structs import replace

from paiyou.engine.ruleset import Rules
from paiyou.games import GAMES, rules_for
from paiyou.loadtest.figures import Report, Tally
from paiyou.loadtest.party import Party
from paiyou.loadtest.routes import CannotLoad, Routes, retry_delay
from paiyou.process import raise_file_limit, run_on_fast_loop

_T = TypeVar("_T")

USUAL_MIX = list(GAMES)[:2]
"""It stays the same as games are added, so that figures can be compared with earlier ones."""

_SEATING_AT_ONCE = 48
_PATIENCE_SECONDS = 30
_SPARE_FILES = 100
_LEAST_PACE = 0.001
_WATCH_SECONDS = 0.5
_WATCH_SHARES = 10
_SECONDS_BETWEEN_COLLECTIONS = 1800


class Load:
    """Inside `async with`, every table is playing, and has been measured since the last began to."""

    def __init__(
        self, url: str, tables: int, pace: float, mix: Sequence[Rules] = (), bots: str | None = None
    ) -> None:
        """The tables take their rules from `mix` in turn. Bots of the level `bots` take all seats but one."""
        self._bots = bots
        self._mix = mix or [rules_for(game) for game in USUAL_MIX]
        self.tally = Tally()
        self.parties: list[Party] = []
        self._url, self._tables, self._pace = url, tables, max(pace, _LEAST_PACE)
        self._seating = asyncio.Semaphore(_SEATING_AT_ONCE)
        self._tasks: list[asyncio.Task[None]] = []

    async def __aenter__(self) -> Self:
        allow_sockets(self._tables * (1 if self._bots else max(rules.setup.seats for rules in self._mix)))
        self._routes = Routes(self._url)
        try:
            await self._ramp_up()
        except BaseException:
            await self.__aexit__()
            raise
        return self

    async def __aexit__(self, *_: object) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        await self._routes.http.close()

    async def all_move(self, seconds: float = _PATIENCE_SECONDS) -> bool:
        """Wait until each table has made a move from now on. False if time runs out."""
        now = time.monotonic()
        return await _until(lambda: all(p.moved_at > now for p in self.parties), seconds + self._pace)

    async def finish(self) -> Report:
        """Stop moving, and wait for any seat that is away, since only its return shows what was lost."""
        now, tally = time.monotonic(), self.tally
        for party in self.parties:
            party.is_playing = False
            party.note_stillness(now)
            if party.is_settled and now - party.moved_at > _PATIENCE_SECONDS + 2 * self._pace:
                tally.errors["a table was connected, but had stopped"] += 1
        report = tally.report(self._tables)
        await _until(lambda: all(party.is_settled for party in self.parties), _PATIENCE_SECONDS)
        for party in self.parties:
            if not party.is_settled:
                tally.errors["a table was not answered at the end"] += 1
        return replace(
            report,
            reconnects=tally.reconnects,
            lost_moves=tally.lost_moves,
            errors=tally.errors.total(),
            error_kinds=dict(tally.errors),
        )

    async def _ramp_up(self) -> None:
        mix, errors, offered = self._mix, self.tally.errors, await self._routes.games()
        if lacking := [rules.id for rules in mix if rules.id not in offered]:
            raise CannotLoad(f"the server does not have the game {lacking[0]}")
        self.parties = [
            Party(
                self._routes,
                self.tally,
                mix[n % len(mix)],
                self._pace,
                self._pace * n / self._tables,
                self._bots,
            )
            for n in range(self._tables)
        ]
        started = time.monotonic()
        self._tasks = [asyncio.create_task(work) for work in (self._watch(), *map(self._keep, self.parties))]
        await _until(lambda: bool(errors) or all(party.code for party in self.parties), None)
        all_moved = await _until(
            lambda: bool(errors) or all(party.moved_at > started for party in self.parties),
            _PATIENCE_SECONDS + self._pace,
        )
        if errors or not all_moved:
            raise CannotLoad(next(iter(errors), f"some tables did not start within {_PATIENCE_SECONDS} s"))
        self.tally.restart()

    async def _keep(self, party: Party) -> None:
        while True:
            try:
                async with self._seating:
                    await party.sit_down()
                await party.play_in_room()
            except CannotLoad as error:
                self.tally.errors[str(error)] += 1
                await asyncio.sleep(retry_delay(self.tally.errors.total()))

    async def _watch(self) -> None:
        while True:
            # A share at a time, so that pings come in no bursts.
            for share in range(_WATCH_SHARES):
                await asyncio.sleep(_WATCH_SECONDS / _WATCH_SHARES)
                now = time.monotonic()
                for party in self.parties[share::_WATCH_SHARES]:
                    for phone in party.phones:
                        await phone.link.watch(now)


async def measure(
    url: str, tables: int, seconds: float, pace: float, mix: Sequence[Rules], bots: str | None
) -> Report:
    async with Load(url, tables, pace, mix, bots) as load:
        while seconds > _SECONDS_BETWEEN_COLLECTIONS:
            await asyncio.sleep(_SECONDS_BETWEEN_COLLECTIONS)
            seconds -= _SECONDS_BETWEEN_COLLECTIONS
            gc.collect()  # Closed sockets leave cycles. A pause this rare does not reach the 99th percentile.
        await asyncio.sleep(seconds)
        return await load.finish()


def run_lightly(main: Coroutine[Any, Any, _T]) -> _T:
    """With no garbage collection, whose pauses would count as the server's latency."""
    gc.disable()
    try:
        return run_on_fast_loop(main)
    finally:
        gc.enable()


async def _until(holds: Callable[[], bool], seconds: float | None) -> bool:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            while not holds():  # noqa: ASYNC110 (a signal from every table would cost more)
                await asyncio.sleep(0.02)
    return holds()


def allow_sockets(count: int) -> None:
    needed = count + _SPARE_FILES
    if (limit := raise_file_limit()) < needed:
        raise CannotLoad(
            f"so many tables need {needed:,} open files, and the limit is {limit:,}: raise `ulimit -Hn`"
        )
