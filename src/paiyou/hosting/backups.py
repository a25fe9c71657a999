"""Backing up and restoring. Each is made aside, and takes effect in one last step or not at all."""

import os
import shutil
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from sqlalchemy import Connection, Engine

from paiyou.hosting import copies
from paiyou.hosting.copies import CannotDo, disposing, failing_as, name_of, scratch_file
from paiyou.store import copying
from paiyou.store.database import lock_folder
from paiyou.store.engines import Place, engine_as_it_is, snapshot, writing
from paiyou.store.sqlite import SQLITE_FILE, sqlite_engine
from paiyou.store.upgrading import bring_up_to_date

_SQLITE_ENDINGS = ("", "-wal", "-shm")
_SECONDS_FOR_SESSIONS_TO_END = 1


def back_up(place: Place, file: Path, *, force: bool) -> None:
    copies.revision_at(place)
    with failing_as(f"cannot back up to {file}"):
        if file.is_dir() or (file.exists() and not file.is_file()):
            raise CannotDo(f"{file} is not a file. Name one, such as paiyou-backup.db")
        if isinstance(place, Path) and file.resolve() in _files_of(place.resolve() / SQLITE_FILE):
            raise CannotDo(f"{file} is the database itself. Name another file")
        if file.exists() and not force:
            raise CannotDo(f"{file} exists already. Name another file, or add --force to replace it")
        with scratch_file(file.parent) as copy:
            copies.copy_place(place, copy)
            with closing(sqlite3.connect(copy)) as connection:
                # So that it can be read on a read-only disk, and with no files appearing beside it.
                connection.execute("PRAGMA journal_mode=DELETE")
            _put_in_place(copy, file)


def restore(file: Path, place: Place, *, force: bool) -> Path | None:
    """Where the SQLite database that was replaced is kept, if there was one."""
    with failing_as(f"cannot restore {file}"):
        if not file.is_file():
            raise CannotDo(f"cannot restore {file}: there is no such file")
        if isinstance(place, Path):
            return _restore_folder(file, place, force)
        with _checked_copy(file) as copy, disposing(sqlite_engine(copy)) as engine:
            _fill_postgres(engine, place, force)
        return None


def copy_to_postgres(folder: Path, url: str, *, force: bool) -> None:
    copies.revision_at(folder)
    # No server may be running, since what it wrote from now on would be left behind.
    with _locked(folder), failing_as(f"cannot copy {name_of(folder)}"), copies.for_reading(folder) as engine:
        _fill_postgres(engine, url, force)


def _restore_folder(file: Path, folder: Path, force: bool) -> Path | None:
    database = folder / SQLITE_FILE
    with _locked(folder):
        if database.exists() and not force:
            raise _holds_data(folder)
        with _checked_copy(file, folder) as copy:
            kept = _keep_aside(database) if database.exists() else None
            # SQLite would apply the old database's journal to the new one.
            for journal in _files_of(database)[1:]:
                journal.unlink(missing_ok=True)
            _put_in_place(copy, database)
    return kept


def _keep_aside(database: Path) -> Path:
    """A copy of the bytes, since a database that is being replaced may well be damaged."""
    with suppress(sqlite3.Error), closing(sqlite3.connect(database)) as connection:
        connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    names = (database.with_name(f"replaced-{number}.db") for number in range(1, 2**31))
    kept = next(name for name in names if not name.exists())
    for original, target in zip(_files_of(database), _files_of(kept), strict=True):
        if original.exists():
            with scratch_file(database.parent) as copy:
                shutil.copyfile(original, copy)
                _put_in_place(copy, target)
    return kept


def _fill_postgres(source: Engine, url: str, force: bool) -> None:
    with disposing(engine_as_it_is(url)) as postgres, writing(postgres) as target:
        _check_alone(target)
        # This also takes the lock that a starting server waits for.
        bring_up_to_date(target)
        if copying.holds_data(target) and not force:
            raise _holds_data(url)
        with snapshot(source) as rows:
            copying.replace_rows(rows, target)


def _check_alone(postgres: Connection) -> None:
    # The sessions of a server that has just stopped take a moment to go.
    deadline = time.monotonic() + _SECONDS_FOR_SESSIONS_TO_END
    while others := copying.other_sessions(postgres):
        if time.monotonic() > deadline:
            raise CannotDo(f"the PostgreSQL database has {others} other connections. Stop every server first")
        time.sleep(0.05)


@contextmanager
def _checked_copy(file: Path, folder: Path | None = None) -> Iterator[Path]:
    with scratch_file(folder) as copy:
        copies.copy_sqlite(file, copy)
        copies.check_and_migrate(copy, str(file))
        yield copy


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    lock = lock_folder(folder)
    try:
        yield
    finally:
        lock.release()


def _put_in_place(finished: Path, target: Path) -> None:
    with finished.open("rb+") as file:
        os.fsync(file.fileno())
    finished.replace(target)
    if os.name == "posix":
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def _files_of(database: Path) -> list[Path]:
    return [database.with_name(database.name + ending) for ending in _SQLITE_ENDINGS]


def _holds_data(place: Place) -> CannotDo:
    return CannotDo(f"{name_of(place)} holds data already. Add --force to replace it")
