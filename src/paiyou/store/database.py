"""Runs queries off the event loop, and commits the writes of all tables together."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

from filelock import FileLock, Timeout
from sqlalchemy import URL, Connection, Engine, create_engine, event
from sqlalchemy.exc import DBAPIError

from paiyou.refusal import Refusal
from paiyou.store.upgrading import NewerDatabase, bring_up_to_date

P = ParamSpec("P")
T = TypeVar("T")
_Job = Callable[[Connection], Any]

log = logging.getLogger(__name__)


class CannotOpen(Exception):
    """The data folder is of no use, for the reason given."""


class Database:
    def __init__(self, folder: Path) -> None:
        """Open the folder's database, creating or migrating it as needed."""
        self._lock = FileLock(folder / "paiyou.lock")
        self._engine = _sqlite_engine(folder / "paiyou.db")
        try:
            # The logs hold the secrets of hands in play.
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._lock.acquire(timeout=0)
            with self._engine.begin() as connection:
                bring_up_to_date(connection)
        except (OSError, DBAPIError, NewerDatabase) as error:
            self._release()
            raise CannotOpen(f"cannot use the data folder {folder}: {_cause(error)}") from None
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
        self._release()

    def _release(self) -> None:
        self._engine.dispose()
        self._lock.release()

    async def _flush(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            commit = partial(self._commit, [job for job, _ in batch])
            outcomes = await asyncio.get_running_loop().run_in_executor(self._writer, commit)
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
            with self._engine.begin() as connection:
                return [job(connection) for job in jobs]
        except Exception as error:
            if len(jobs) > 1:
                # One table's fault must not fail the others.
                return [self._commit([job])[0] for job in jobs]
            return [_unavailable(error) if isinstance(error, DBAPIError) else error]


def _unavailable(error: DBAPIError) -> Refusal:
    # Only the driver's words: the statement's parameters would put tiles and secrets in the log.
    log.error("The database failed: %s", error.orig)
    return Refusal("unavailable", "the server cannot use its database just now")


def _cause(error: Exception) -> str:
    match error:
        case Timeout():
            return "another Paiyou server is using it"
        case FileExistsError():
            return "it is a file, not a folder"
        case OSError():
            return str(error.strerror)
        case DBAPIError():
            return str(error.orig)
    return "a newer Paiyou has written to it, so upgrade this one"


def _sqlite_engine(path: Path) -> Engine:
    engine = create_engine(URL.create("sqlite", database=str(path)), hide_parameters=True)

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _: object) -> None:
        # Python's own transaction handling would leave out reads and schema changes.
        connection.isolation_level = None
        for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON"):
            connection.execute(f"PRAGMA {pragma}")

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        connection.exec_driver_sql("BEGIN")

    return engine
