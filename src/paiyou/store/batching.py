"""Gathers the queries that arrive while the last ones ran, and runs them in one go."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeAlias

from sqlalchemy import Connection

ManyQuery: TypeAlias = Callable[[Connection, list[Any]], Sequence[Any]]
"""Answers a list of items, in their order. An exception among the answers is raised to that item's caller."""

Batch: TypeAlias = list[tuple[ManyQuery, list[Any]]]


class RunAgain(Exception):
    """The query was undone through no fault of its own, and goes into the next batch."""


class Batcher:
    def __init__(self, run: Callable[[Batch], list[Sequence[Any]]], thread: str | None) -> None:
        """With no name for a thread, batches run on the event loop."""
        self.gap_ms = 0
        """The least time from one batch's start to the next's."""
        self._run = run
        self._thread = ThreadPoolExecutor(1, thread) if thread else None
        self._waiting: dict[ManyQuery, tuple[list[Any], list[asyncio.Future[Any]]]] = {}
        self._flushing: asyncio.Task[None] | None = None

    def submit(self, query: ManyQuery, item: object) -> asyncio.Future[Any]:
        done = asyncio.get_running_loop().create_future()
        self._add(query, item, done)
        if not self._flushing:
            self._flushing = asyncio.create_task(self._flush())
        return done

    def run_between_batches(self, work: Callable[[], None]) -> None:
        """On the batches' own thread, which `close` waits for."""
        assert self._thread
        self._thread.submit(work)

    async def close(self) -> None:
        if self._flushing:
            await self._flushing
        if self._thread:
            self._thread.shutdown()

    def _add(self, query: ManyQuery, item: object, done: asyncio.Future[Any]) -> None:
        items, futures = self._waiting.setdefault(query, ([], []))
        items.append(item)
        futures.append(done)

    async def _flush(self) -> None:
        loop = asyncio.get_running_loop()
        while self._waiting:
            waiting, self._waiting, started = self._waiting, {}, loop.time()
            batch = [(query, items) for query, (items, _) in waiting.items()]
            try:
                answers = (
                    await loop.run_in_executor(self._thread, self._run, batch)
                    if self._thread
                    else self._run(batch)
                )
            except Exception as error:
                answers = [[error] * len(items) for _, items in batch]
            for (query, (items, futures)), outcomes in zip(waiting.items(), answers, strict=True):
                for item, done, outcome in zip(items, futures, outcomes, strict=True):
                    if done.cancelled():
                        continue
                    if isinstance(outcome, RunAgain):
                        self._add(query, item, done)
                    elif isinstance(outcome, Exception):
                        done.set_exception(outcome)
                    else:
                        done.set_result(outcome)
            if (rest := started + self.gap_ms / 1000 - loop.time()) > 0:
                await asyncio.sleep(rest)
        self._flushing = None
