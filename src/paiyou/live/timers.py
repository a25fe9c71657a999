"""The timers of all tables. Waking costs as much as a beat's work, so a busy server's ring together."""

import asyncio
from collections.abc import Callable
from typing import TypeAlias

from paiyou.clock import now_ms

Ring: TypeAlias = Callable[[], None]

# The event loop counts whole milliseconds on another clock, and must not be early.
_MARGIN_MS = 2


class Timers:
    def __init__(self) -> None:
        self._rings_at: dict[int, set[Ring]] = {}

    def add(self, ring: Ring, due: int, tick: int) -> set[Ring]:
        """Ring at the first multiple of `tick` from `due` on. To cancel, take it out of the set given."""
        due += -due % tick
        if (rings := self._rings_at.get(due)) is None:
            rings = self._rings_at[due] = set()
            asyncio.get_running_loop().call_later((due - now_ms() + _MARGIN_MS) / 1000, self._ring, due)
        rings.add(ring)
        return rings

    def _ring(self, due: int) -> None:
        rings = self._rings_at.pop(due)
        while rings:
            rings.pop()()
