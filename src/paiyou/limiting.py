"""Limits on how often something may be done."""

import time
from collections import OrderedDict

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
