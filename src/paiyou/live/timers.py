"""The timers of all tables, on a clock that runs only while players can act.

It follows neither the wall clock, which may be set, nor the time for which the process stands still.
"""

import asyncio
import time
from collections.abc import Callable
from typing import TypeAlias

Ring: TypeAlias = Callable[[], None]

# The event loop rounds to milliseconds, and must not be early.
_MARGIN_MS = 2
_PULSE_MS, _STANDSTILL_MS = 1000, 4000


class Timers:
    def __init__(self) -> None:
        self._rings_at: dict[int, set[Ring]] = {}
        self._now, self._read_at = 0, _monotonic_ms()
        self._has_pulse = False

    def now(self) -> int:
        read_at = _monotonic_ms()
        passed, self._read_at = read_at - self._read_at, read_at
        # The clock is read every second, so a far longer gap means that the process was suspended.
        if passed < _STANDSTILL_MS or not self._has_pulse:
            self._now += passed
        return self._now

    def add(self, ring: Ring, due: int, tick: int) -> set[Ring]:
        """Ring at the first multiple of `tick` from `due` on. To cancel, take it out of the set given.

        Waking the event loop costs CPU, so a busy server's tables share a longer tick.
        """
        due += -due % tick
        if (rings := self._rings_at.get(due)) is None:
            rings = self._rings_at[due] = set()
            asyncio.get_running_loop().call_later((due - self.now() + _MARGIN_MS) / 1000, self._ring, due)
            if not self._has_pulse:
                self._pulse()
        rings.add(ring)
        return rings

    def _ring(self, due: int) -> None:
        rings = self._rings_at.pop(due)
        while rings:
            rings.pop()()

    def _pulse(self) -> None:
        self.now()
        self._has_pulse = bool(self._rings_at)
        if self._has_pulse:
            asyncio.get_running_loop().call_later(_PULSE_MS / 1000, self._pulse)


def _monotonic_ms() -> int:
    return int(time.monotonic() * 1000)
