"""Runs queries off the event loop, and commits the writes of all tables together."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

from filelock import FileLock, Timeout
from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError

from paiyou import metrics
from paiyou.refusal import Refusal
from paiyou.store.batching import Batch, Batcher, ManyQuery, RunAgain
from paiyou.store.engines import (
    CannotOpen,
    Place,
    cause_of,
    engine_as_it_is,
    make_folder,
    open_engine,
    writing,
)
from paiyou.store.sqlite import checkpoint, create_privately

P = ParamSpec("P")
T = TypeVar("T")
Item = TypeVar("Item")

_TABLES_A_MS, _LONGEST_GAP_MS = 5, 30
_DEADLOCK, _READ_ONLY = "40P01", "25006"
_CHECKPOINT_SECONDS = 1
_SECONDS_BETWEEN_COMPLAINTS = 5

log = logging.getLogger(__name__)


class DatabaseDown(Refusal):
    """A write that raises this may or may not have been committed."""

    def __init__(self) -> None:
        super().__init__("unavailable", "the server cannot use its database just now")


def lock_folder(folder: Path) -> FileLock:
    """Keep any other server out of a data folder, until the lock is released."""
    make_folder(folder)
    file = folder / "paiyou.lock"
    lock = FileLock(file)
    try:
        create_privately(file)
        lock.acquire(timeout=0)
    except Timeout:
        raise CannotOpen(folder, "another Paiyou server is using it") from None
    except OSError as error:
        raise CannotOpen(folder, str(error.strerror)) from None
    return lock


class Database:
    def __init__(self, place: Place, before_migrating: Callable[[str], object] | None = None) -> None:
        self._lock = lock_folder(place) if isinstance(place, Path) else None
        self.is_shared = self._lock is None
        """Other servers may be using it too."""
        try:
            self._engine = open_engine(place, before_migrating)
        except BaseException:
            self._unlock()
            raise
        # SQLite empties a connection's cache when another has written, so one does all the writing.
        self._writers_engine = engine_as_it_is(place)
        self._writes = Batcher(self._commit, "db-write")
        # SQLite is read on the event loop: its reads never block, and a thread would wait for the GIL.
        self._lookups = Batcher(self._look_up, "db-lookup" if self.is_shared else None)
        self._readers = ThreadPoolExecutor(2, "db-read")
        self._quiet_until = 0.0
        self._next_checkpoint: asyncio.TimerHandle | None = None

    @property
    def commit_gap_ms(self) -> int:
        return self._writes.gap_ms

    async def read(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        return await asyncio.wrap_future(
            self._readers.submit(self._connected, lambda connection: query(connection, *args, **kwargs))
        )

    async def write(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run a query, all or nothing, and return once it is durable."""
        return await self.write_together(lambda connection, _: [query(connection, *args, **kwargs)], None)

    def read_together(
        self, query: Callable[[Connection, list[Item]], Sequence[T]], item: Item
    ) -> Awaitable[T]:
        """For a quick look-up that thousands may ask for at once: one call of `query` answers them all."""
        return self._lookups.submit(query, item)

    def write_together(
        self, query: Callable[[Connection, list[Item]], Sequence[T]], item: Item
    ) -> Awaitable[T]:
        if not (self._next_checkpoint or self.is_shared):
            loop = asyncio.get_running_loop()
            self._next_checkpoint = loop.call_later(_CHECKPOINT_SECONDS, self._queue_checkpoint)
        return self._writes.submit(query, item)

    def expect_tables(self, count: int) -> None:
        """A commit costs more than the moves in it, so a busy server lets a few gather."""
        self._writes.gap_ms = min(count // _TABLES_A_MS, _LONGEST_GAP_MS)

    async def close(self) -> None:
        if self._next_checkpoint:
            self._next_checkpoint.cancel()
        await self._writes.close()
        await self._lookups.close()
        self._readers.shutdown()
        self._engine.dispose()
        self._writers_engine.dispose()
        self._unlock()

    def _unlock(self) -> None:
        if self._lock:
            self._lock.release()

    def _queue_checkpoint(self) -> None:
        self._next_checkpoint = None
        self._writes.run_between_batches(self._checkpoint)

    def _checkpoint(self) -> None:
        try:
            checkpoint(self._writers_engine)
        except DBAPIError as error:
            self._down(error)

    def _connected(self, work: Callable[[Connection], T]) -> T:
        try:
            with self._engine.connect() as connection:
                return work(connection)
        except DBAPIError as error:
            raise self._down(error) from None

    def _look_up(self, batch: Batch) -> list[Sequence[Any]]:
        return self._connected(lambda connection: [query(connection, items) for query, items in batch])

    def _commit(self, batch: Batch) -> list[Sequence[Any]]:
        started = time.monotonic()
        try:
            with writing(self._writers_engine) as connection:
                if len(batch) == 1:
                    answers = [batch[0][0](connection, batch[0][1])]
                else:
                    answers = [self._apart(connection, *each) for each in batch]
        except DBAPIError as error:
            raise self._down(error) from None
        metrics.commit_seconds.observe(time.monotonic() - started)
        return answers

    def _apart(self, connection: Connection, query: ManyQuery, items: list[Any]) -> Sequence[Any]:
        """One table's fault must not fail the others."""
        connection.exec_driver_sql("SAVEPOINT apart")
        try:
            answers = query(connection, items)
        except Exception as error:
            fault = self._down(error) if isinstance(error, DBAPIError) else error
            if connection.invalidated:
                raise
            connection.exec_driver_sql("ROLLBACK TO apart")
            answers = [fault] * len(items)
        connection.exec_driver_sql("RELEASE apart")
        return answers

    def _down(self, error: DBAPIError) -> Exception:
        state = getattr(error.orig, "sqlstate", None)
        if state == _DEADLOCK:
            return RunAgain()  # PostgreSQL undid it, so that another server could go on.
        if state == _READ_ONLY:
            # A new connection finds the primary, if another host has become it.
            self._writers_engine.dispose()
            self._engine.dispose()
        metrics.database_failures.inc()
        if time.monotonic() > self._quiet_until:
            self._quiet_until = time.monotonic() + _SECONDS_BETWEEN_COMPLAINTS
            log.error("The database failed", extra={"cause": cause_of(error)})
        return DatabaseDown()
