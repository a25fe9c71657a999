"""Runs queries off the event loop, and commits the writes of all tables together."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

from filelock import FileLock, Timeout
from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError

from paiyou.refusal import Refusal
from paiyou.store.engines import CannotOpen, Place, cause_of, make_folder, open_engine, writing

P = ParamSpec("P")
T = TypeVar("T")
_Job = Callable[[Connection], Any]

log = logging.getLogger(__name__)


def lock_folder(folder: Path) -> FileLock:
    """Keep any other server out of a data folder, until the lock is released."""
    make_folder(folder)
    lock = FileLock(folder / "paiyou.lock")
    try:
        lock.acquire(timeout=0)
    except Timeout:
        raise CannotOpen(folder, "another Paiyou server is using it") from None
    except OSError as error:
        raise CannotOpen(folder, str(error.strerror)) from None
    return lock


class Database:
    def __init__(self, place: Place) -> None:
        self._lock = lock_folder(place) if isinstance(place, Path) else None
        self.is_shared = self._lock is None
        """Other servers may be using it too."""
        try:
            self._engine = open_engine(place)
        except CannotOpen:
            self._unlock()
            raise
        self._writer = ThreadPoolExecutor(1, "db-write")
        self._readers = ThreadPoolExecutor(2, "db-read")
        self._waiting: list[tuple[_Job, asyncio.Future[Any]]] = []
        self._flushing: asyncio.Task[None] | None = None

    async def read(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        def run() -> T:
            try:
                with self._engine.connect() as connection:
                    return query(connection, *args, **kwargs)
            except DBAPIError as error:
                raise _unavailable(error) from None

        return await asyncio.get_running_loop().run_in_executor(self._readers, run)

    async def write(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run a query, all or nothing, and return once it is durable."""
        done: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append((lambda connection: query(connection, *args, **kwargs), done))
        if not self._flushing:
            self._flushing = asyncio.create_task(self._flush())
        return await done

    async def close(self) -> None:
        if self._flushing:
            await self._flushing
        self._writer.shutdown()
        self._readers.shutdown()
        self._engine.dispose()
        self._unlock()

    def _unlock(self) -> None:
        if self._lock:
            self._lock.release()

    async def _flush(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            jobs = [job for job, _ in batch]
            outcomes = await asyncio.get_running_loop().run_in_executor(self._writer, self._commit, jobs)
            for (_, done), outcome in zip(batch, outcomes, strict=True):
                if done.cancelled():
                    continue
                if isinstance(outcome, Exception):
                    done.set_exception(outcome)
                else:
                    done.set_result(outcome)
        self._flushing = None

    def _commit(self, jobs: list[_Job]) -> list[Any]:
        try:
            with writing(self._engine) as connection:
                return [_apart(connection, job) for job in jobs]
        except DBAPIError as error:
            # The commit may have happened all the same, so nothing is tried again.
            return [_unavailable(error)] * len(jobs)


def _apart(connection: Connection, job: _Job) -> Any:
    """The job's answer or its error. One table's fault must not fail the others."""
    try:
        with connection.begin_nested():
            return job(connection)
    except DBAPIError as error:
        if error.connection_invalidated:
            raise
        return _unavailable(error)
    except Exception as error:
        return error


def _unavailable(error: DBAPIError) -> Refusal:
    log.error("The database failed: %s", cause_of(error))
    return Refusal("unavailable", "the server cannot use its database just now")
