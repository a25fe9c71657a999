"""A queue of jobs for a few workers, which are started when they are needed."""

import asyncio
import logging
import math
import pickle
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from queue import LifoQueue
from typing import Any, Literal, TypeAlias, TypeVar, TypeVarTuple

from paiyou.live.workers.jobs import warm_up
from paiyou.live.workers.worker import Worker, WorkerLost

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

Cause: TypeAlias = Literal["busy", "down", "lost", "fault"]
"""No worker was free; none was running; it died or was stuck on this job; or the job raised an error."""

log = logging.getLogger(__name__)


class NoAnswer(Exception):
    def __init__(self, cause: Cause) -> None:
        super().__init__(cause)
        self.cause = cause


@dataclass(frozen=True)
class Patience:
    """How many seconds a job may wait for its turn, and then take. A worker's start counts for neither."""

    queue: float
    job: float


@dataclass(frozen=True)
class WorkerTimes:
    """In seconds."""

    start: float = 10
    idle: float = 600
    after_loss: float = 5
    after_failed_start: float = 60
    """For these two times no job is taken, so that workers which keep failing cost little."""


@dataclass
class _Slot:
    worker: Worker | None = None
    ready_at: float = -math.inf
    """Infinite while its worker starts."""


class WorkerPool:
    def __init__(self, size: int, times: WorkerTimes) -> None:
        self._times = times
        # Threads wait on the pipes, so that a worker gets its next job however busy the event loop is.
        self._threads = ThreadPoolExecutor(size, "workers")
        self._slots = [_Slot() for _ in range(size)]
        # The last one used is used again, so that workers which are not needed fall idle.
        self._free: LifoQueue[_Slot] = LifoQueue()
        for slot in self._slots:
            self._free.put(slot)
        self._down_until = -math.inf
        self._is_closed = False

    async def run(self, patience: Patience, function: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """Raises `NoAnswer`. The function, its arguments and its result must be fit to pickle."""
        if self._is_down():
            raise NoAnswer("down")
        job = self._threads.submit(self._do, pickle.dumps((function, arguments)), patience.job)
        outcome, seconds = asyncio.wrap_future(job), patience.queue
        try:
            while not (await asyncio.wait([outcome], timeout=seconds))[0]:
                is_warm = all(slot.ready_at < time.monotonic() - seconds for slot in self._slots)
                if is_warm and job.cancel():
                    raise NoAnswer("busy")
        finally:
            outcome.cancel()
        result: T
        result, cause = outcome.result()
        if cause:
            raise NoAnswer(cause)
        return result

    def close(self) -> None:
        self._is_closed = True
        for slot in self._slots:
            if slot.worker:
                slot.worker.stop()
        self._threads.shutdown()

    def _is_down(self) -> bool:
        return self._is_closed or time.monotonic() < self._down_until

    def _do(self, call: bytes, seconds: float) -> tuple[Any, Cause | None]:
        slot = self._free.get()
        try:
            if self._is_down() or not (worker := self._worker_of(slot)):
                return None, "down"
            result, traceback = worker.ask(call, seconds)
        except WorkerLost as loss:
            self._go_down("A worker was lost", self._times.after_loss, loss)
            return None, "lost"
        finally:
            self._free.put(slot)
        if traceback:
            log.error("A worker's job failed", extra={"traceback": traceback})
        return result, "fault" if traceback else None

    def _worker_of(self, slot: _Slot) -> Worker | None:
        if slot.worker and slot.worker.keep():
            return slot.worker
        slot.ready_at = math.inf
        try:
            slot.worker = Worker(self._times.idle)
            _, traceback = slot.worker.ask(pickle.dumps((warm_up, ())), self._times.start)
            if traceback:
                slot.worker.stop()
                raise WorkerLost(traceback)
        except WorkerLost as loss:
            slot.worker = None
            self._go_down("A worker could not start", self._times.after_failed_start, loss)
        finally:
            slot.ready_at = time.monotonic()
        return slot.worker

    def _go_down(self, event: str, seconds: float, loss: WorkerLost) -> None:
        self._down_until = time.monotonic() + seconds
        if not self._is_closed:
            log.warning(event, extra={"cause": str(loss)})
