"""Limits on how often something may be done, and how much of it at once."""

import asyncio
import time
from collections import Counter, OrderedDict
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager

from paiyou.refusal import Refusal

_MAX_KEYS = 50_000


class RateLimit:
    """A bucket for each key, which holds `burst` uses and regains one each `seconds`."""

    def __init__(self, what: str, burst: int, seconds: float) -> None:
        self._what, self._burst, self._seconds = what, burst, seconds
        self._full_at: OrderedDict[str, float] = OrderedDict()
        self._undecided: dict[str, set[asyncio.Event]] = {}

    def spend(self, key: str = "") -> None:
        now = time.monotonic()
        full_at = max(self._full_at.get(key, now), now) + self._seconds
        if (wait := full_at - now - self._burst * self._seconds) > 1e-6:
            raise Refusal("too_fast", f"too many {self._what}: try again in {int(wait) + 1} s")
        self._full_at[key] = full_at
        self._full_at.move_to_end(key)
        if len(self._full_at) > _MAX_KEYS:
            self._full_at.popitem(last=False)

    @asynccontextmanager
    async def guess(self, key: str) -> AsyncIterator[None]:
        """Count the block as a use, unless it ends well or the fault is the server's.

        It is counted first and refunded afterwards, so that guesses made at once cannot slip past the limit.
        """
        await self._spend_or_wait(key)
        decided = asyncio.Event()
        self._undecided.setdefault(key, set()).add(decided)
        try:
            yield
        except Refusal as refusal:
            if refusal.code == "unavailable":
                self._refund(key)
            raise
        else:
            self._refund(key)
        finally:
            decided.set()
            self._undecided[key].remove(decided)
            if not self._undecided[key]:
                del self._undecided[key]

    async def _spend_or_wait(self, key: str) -> None:
        """A guess that is still being checked may be right, and give its use back."""
        while True:
            try:
                return self.spend(key)
            except Refusal:
                if key not in self._undecided:
                    raise
            await next(iter(self._undecided[key])).wait()

    def _refund(self, key: str) -> None:
        if key in self._full_at:
            self._full_at[key] -= self._seconds


class NoRateLimit(RateLimit):
    def spend(self, key: str = "") -> None:
        pass


class CountLimit:
    """For each key, at most so many at one time."""

    def __init__(self, what: str, most: int) -> None:
        self._what, self._most = what, most
        self._counts: Counter[str] = Counter()

    def total(self) -> int:
        return self._counts.total()

    @contextmanager
    def one_more(self, key: str = "") -> Iterator[None]:
        if self._counts[key] >= self._most:
            raise Refusal("too_many_sockets", f"too many {self._what}: the limit is {self._most:,}")
        self._counts[key] += 1
        try:
            yield
        finally:
            self._counts[key] -= 1
            if not self._counts[key]:
                del self._counts[key]
