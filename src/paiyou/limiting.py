"""Limits on how often something may be done, and how much of it at once."""

import time
from collections import Counter, OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager

from paiyou.refusal import Refusal

_MAX_KEYS = 50_000


class RateLimit:
    """A bucket for each key, which holds `burst` uses and regains one each `seconds`."""

    def __init__(self, what: str, burst: int, seconds: float) -> None:
        self._what, self._burst, self._seconds = what, burst, seconds
        self._full_at: OrderedDict[str, float] = OrderedDict()

    def spend(self, key: str = "") -> None:
        now = time.monotonic()
        full_at = max(self._full_at.get(key, now), now) + self._seconds
        if (wait := full_at - now - self._burst * self._seconds) > 1e-6:
            raise Refusal("too_fast", f"too many {self._what}: try again in {int(wait) + 1} s")
        self._full_at[key] = full_at
        self._full_at.move_to_end(key)
        if len(self._full_at) > _MAX_KEYS:
            self._full_at.popitem(last=False)

    def refund(self, key: str) -> None:
        """Give back a use. Spending first and refunding a right guess lets no parallel guesses slip past."""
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
