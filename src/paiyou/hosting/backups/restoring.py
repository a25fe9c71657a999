"""Restores a backup. It is prepared aside, and takes effect in one last step or not at all."""

import shutil
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError

from paiyou.hosting.backups import copies
from paiyou.hosting.backups.account_changes import void_sign_ins_under_way
from paiyou.hosting.backups.copies import disposing
from paiyou.hosting.backups.failures import CannotDo, failing_as, place_name
from paiyou.hosting.backups.removals import CarriedOver, Removals, carry_over, removals_in
from paiyou.hosting.backups.scratch import put_in_place, scratch_file
from paiyou.hosting.words import Words
from paiyou.store import copying
from paiyou.store.copying import Contents
from paiyou.store.database import lock_folder
from paiyou.store.engines import (
    Place,
    check_encoding,
    engine_as_it_is,
    name_of,
    snapshot,
    writing,
)
from paiyou.store.sqlite import SQLITE_FILE, files_of, sqlite_engine
from paiyou.store.upgrading import bring_up_to_date

_SECONDS_FOR_SESSIONS_TO_END = 1


class Restored(NamedTuple):
    contents: Contents
    carried_over: CarriedOver | None
    """None if there was no readable data to learn of removals from."""
    kept: Path | None = None
    """Where the SQLite database that was replaced is now."""


def restore(file: Path, place: Place, *, force: bool) -> Restored:
    with failing_as(f"cannot restore {file}", f"无法恢复“{file}”"):
        if not file.is_file():
            raise CannotDo(
                f"cannot restore {file}: there is no such file", f"找不到文件“{file}”，请检查名字有没有写错"
            )
        if isinstance(place, Path):
            return _restore_folder(file, place, force)
        with _checked_copy(file) as copy, disposing(sqlite_engine(copy)) as engine:
            return _fill_postgres(engine, place, force)


def copy_to_postgres(folder: Path, url: str, *, force: bool) -> Restored:
    copies.describe(folder)
    # No server may be running, since what it wrote from now on would be left behind.
    with (
        locked(folder),
        failing_as(f"cannot copy {name_of(folder)}", f"无法复制{place_name(folder).zh}"),
        copies.for_reading(folder) as engine,
    ):
        return _fill_postgres(engine, url, force)


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    lock = lock_folder(folder)
    try:
        yield
    finally:
        lock.release()


def _restore_folder(file: Path, folder: Path, force: bool) -> Restored:
    database = folder / SQLITE_FILE
    engine_as_it_is(folder).dispose()  # It refuses a SQLite that is too old.
    with locked(folder):
        if database.exists() and not force:
            raise _holds_data(folder)
        # A service may own the database in a folder that is root's.
        owner_of = database if database.exists() and database.stat().st_uid else folder
        with _checked_copy(file, folder) as copy:
            removals = _removals_at(folder)
            with disposing(sqlite_engine(copy)) as engine, writing(engine) as connection:
                void_sign_ins_under_way(connection)
                carried_over = carry_over(removals, connection) if removals else None
                contents = copying.contents_of(connection)
            kept = _keep_aside(database, owner_of) if database.exists() else None
            # SQLite would apply the old database's log to the new one.
            for journal in files_of(database)[1:]:
                journal.unlink(missing_ok=True)
            put_in_place(copy, database, owner_of)
    return Restored(contents, carried_over, kept)


def _removals_at(folder: Path) -> Removals | None:
    with suppress(CannotDo, DBAPIError), copies.as_it_is(folder) as engine, engine.connect() as connection:
        return removals_in(connection)
    return None


def _keep_aside(database: Path, owner_of: Path) -> Path:
    """A copy of the bytes, since a database that is being replaced may well be damaged."""
    # Closing the last connection moves the log into the file, under an exclusive lock.
    with suppress(sqlite3.Error), closing(sqlite3.connect(database)) as connection:
        connection.execute("SELECT count(*) FROM sqlite_master").fetchall()
    names = (database.with_name(f"replaced-{number}.db") for number in range(1, 2**31))
    kept = next(name for name in names if not name.exists())
    for original, target in zip(files_of(database), files_of(kept), strict=True):
        if original.exists():
            with scratch_file(database.parent) as copy:
                shutil.copyfile(original, copy)
                put_in_place(copy, target, owner_of)
    return kept


def _fill_postgres(source: Engine, url: str, force: bool) -> Restored:
    with disposing(engine_as_it_is(url)) as postgres, writing(postgres) as target:
        check_encoding(target, url)
        check_alone(target)
        # This also takes the lock that a starting server waits for.
        bring_up_to_date(target)
        if (holds_data := copying.holds_data(target)) and not force:
            raise _holds_data(url)
        removals = removals_in(target) if holds_data else None
        with snapshot(source) as rows:
            copying.replace_rows(rows, target)
        void_sign_ins_under_way(target)
        carried_over = carry_over(removals, target) if removals else None
        return Restored(copying.contents_of(target), carried_over)


def check_alone(postgres: Connection) -> None:
    # The sessions of a server that has just stopped take a moment to go.
    deadline = time.monotonic() + _SECONDS_FOR_SESSIONS_TO_END
    while others := copying.other_sessions(postgres):
        if time.monotonic() > deadline:
            raise CannotDo(
                f"the PostgreSQL database has {others} other connections. Stop every server first",
                f"还有 {others} 个连接在用这个 PostgreSQL 数据库。请先停掉所有服务器上的牌友",
            )
        time.sleep(0.05)


@contextmanager
def _checked_copy(file: Path, folder: Path | None = None) -> Iterator[Path]:
    with scratch_file(folder) as copy:
        copies.copy_sqlite(file, copy)
        copies.check_and_migrate(copy, Words(str(file), f"“{file}”"))
        yield copy


def _holds_data(place: Place) -> CannotDo:
    return CannotDo(
        f"{name_of(place)} holds data already. Add --force to replace it",
        f"{place_name(place).zh}里已经有数据了。确定要替换的话，请加上 --force",
    )
