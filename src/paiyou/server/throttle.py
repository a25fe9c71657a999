"""Gives each caller a share of the processor, so that nobody's requests can stall the tables.

A caller's requests start one at a time, with the tables' work in between. Each is charged the processor
time that it takes, and a caller who has run up a debt waits until time has paid it off.
"""

import asyncio
import time
import types
from collections.abc import Awaitable, Callable, Generator
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from paiyou.refusal import Refusal

SHARE = 0.2
"""Of one core."""
BURST_SECONDS = 0.25
"""The processor time that a caller may take before the share applies."""
MAX_WAITING = 256
_GAP_SECONDS = 0.001
_FLAT_SECONDS = 0.0003  # Parsing a request and writing its answer, which happen outside its handler.

T = TypeVar("T")


class _Allowance:
    __slots__ = ("gate", "paid_off_at", "waiting", "worker")

    def __init__(self) -> None:
        self.gate, self.worker = asyncio.Lock(), asyncio.Lock()
        self.waiting = 0
        self.paid_off_at = 0.0

    def charge(self, seconds: float) -> None:
        self.paid_off_at = max(self.paid_off_at, time.monotonic()) + seconds / SHARE

    def seconds_to_wait(self) -> float:
        return self.paid_off_at - time.monotonic() - BURST_SECONDS / SHARE


class Throttle:
    def __init__(self, is_on: bool) -> None:
        self._is_on = is_on
        self._allowances: dict[str, _Allowance] = {}
        # Not the event loop's own threads, which the client's files are read on.
        self._worker = ThreadPoolExecutor(1, "requests")

    async def run(self, caller: str, handle: Callable[[], Awaitable[T]]) -> T:
        if not self._is_on:
            return await handle()
        allowance = self._allowance(caller)
        if allowance.waiting >= MAX_WAITING:
            raise Refusal("too_fast", f"too many requests at once: the limit is {MAX_WAITING}")
        allowance.waiting += 1
        try:
            await allowance.gate.acquire()
            try:
                if (wait := allowance.seconds_to_wait()) > 0:
                    await asyncio.sleep(wait)
            finally:
                asyncio.get_running_loop().call_later(_GAP_SECONDS, allowance.gate.release)
        finally:
            allowance.waiting -= 1
        allowance.charge(_FLAT_SECONDS)
        return await _metered(handle(), lambda seconds: self._allowance(caller).charge(seconds))

    async def in_thread(self, caller: str, work: Callable[[], T]) -> T:
        """For work of more than a few milliseconds. Callers take turns at one thread."""
        spent = 0.0

        def timed() -> T:
            nonlocal spent
            started = time.thread_time()
            try:
                return work()
            finally:
                spent = time.thread_time() - started

        allowance = self._allowance(caller)
        async with allowance.worker:
            try:
                return await asyncio.wrap_future(self._worker.submit(timed))
            finally:
                allowance.charge(spent)

    def forget_idle_callers(self) -> None:
        now = time.monotonic()
        self._allowances = {
            caller: each
            for caller, each in self._allowances.items()
            if each.paid_off_at > now or each.waiting or each.worker.locked()
        }

    def close(self) -> None:
        self._worker.shutdown(cancel_futures=True)

    def _allowance(self, caller: str) -> _Allowance:
        if caller not in self._allowances:
            self._allowances[caller] = _Allowance()
        return self._allowances[caller]


@types.coroutine
def _metered(work: Awaitable[T], charge: Callable[[float], None]) -> Generator[Any, None, T]:
    """Await `work`, and charge the processor time of each stretch between two of its waits."""
    steps = work.__await__()
    thrown: BaseException | None = None
    while True:
        started = time.thread_time()
        try:
            awaited = steps.send(None) if thrown is None else steps.throw(thrown)
        except StopIteration as end:
            result: T = end.value
            return result
        finally:
            thrown = None
            charge(time.thread_time() - started)
        try:
            yield awaited
        except BaseException as error:  # A cancellation, or the failure of what was awaited.
            thrown = error
