"""Opens SQLite or PostgreSQL, and hides the ways in which they differ."""

import sqlite3
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any, TypeAlias

from sqlalchemy import ColumnCollection, ColumnElement, Connection, Engine, Insert, Table
from sqlalchemy.dialects import sqlite
from sqlalchemy.exc import DBAPIError

from paiyou.store.postgres import postgres_engine
from paiyou.store.sqlite import (
    OLDEST_SQLITE,
    SQLITE_FILE,
    create_privately,
    give_to_owner,
    make_private,
    sqlite_engine,
    sqlite_is_too_old,
)
from paiyou.store.upgrading import NewerDatabase, bring_up_to_date

Place: TypeAlias = Path | str
"""A data folder, or a PostgreSQL URL."""

Columns: TypeAlias = ColumnCollection[str, Any]
Merged: TypeAlias = dict[str, ColumnElement[Any]]
Merge: TypeAlias = Callable[[Columns, Columns], Merged]
"""From the stored row's columns and the new row's, the values to store."""


def name_of(place: Place) -> str:
    # Never the URL, which may hold a password.
    return f"the data folder {place}" if isinstance(place, Path) else "the PostgreSQL database"


class CannotOpen(Exception):
    """The database is of no use, for the reason given."""

    def __init__(self, place: Place, cause: str) -> None:
        super().__init__(f"cannot use {name_of(place)}: {cause}")
        self.place, self.cause = place, cause


def open_engine(place: Place, before_migrating: Callable[[str], object] | None = None) -> Engine:
    """Connect, creating or migrating the schema as needed. `before_migrating` is given the old revision."""
    engine = engine_as_it_is(place)
    try:
        if isinstance(place, Path):
            make_folder(place)
            create_privately(place / SQLITE_FILE)
        with writing(engine) as connection:
            check_encoding(connection, place)
            bring_up_to_date(connection, before_migrating)
    except BaseException as error:
        engine.dispose()
        if isinstance(error, DBAPIError | OSError | NewerDatabase):
            raise CannotOpen(place, cause_of(error)) from None
        raise
    return engine


def engine_as_it_is(place: Place) -> Engine:
    """Unlike `open_engine`, it creates and migrates no tables."""
    if isinstance(place, str):
        try:
            return postgres_engine(place)
        except ValueError as error:
            raise CannotOpen(place, str(error)) from None
    if sqlite_is_too_old():
        raise CannotOpen(
            place,
            f"this Python has SQLite {sqlite3.sqlite_version}, and Paiyou needs "
            f"{OLDEST_SQLITE[0]}.{OLDEST_SQLITE[1]} or newer. Use Paiyou's archive for Linux, "
            "which has its own, or a Python from python.org, uv or conda-forge",
        )
    make_private(place)
    return sqlite_engine(place / SQLITE_FILE)


def check_encoding(connection: Connection, place: Place) -> None:
    """Refuses a PostgreSQL database that could not store every nickname. SQL_ASCII stores any bytes."""
    if is_sqlite(connection):
        return
    encoding = connection.exec_driver_sql("SHOW server_encoding").scalar()
    if encoding not in ("UTF8", "SQL_ASCII"):
        raise CannotOpen(place, f"its encoding is {encoding}. Use a database made with ENCODING 'UTF8'")


def make_folder(folder: Path) -> None:
    try:
        for each in reversed([folder, *folder.parents]):
            if not each.is_dir():
                # The logs hold the secrets of hands in play.
                each.mkdir(mode=0o700 if each == folder else 0o777, exist_ok=True)
                give_to_owner(each, each.parent)
    except FileExistsError as error:
        raise CannotOpen(folder, f"{error.filename} is a file, not a folder") from None
    except OSError as error:
        raise CannotOpen(folder, cause_of(error)) from None


@contextmanager
def writing(engine: Engine) -> Iterator[Connection]:
    """One transaction. Outside this and `snapshot`, each statement stands alone."""
    with engine.begin() as connection:
        connection.exec_driver_sql("BEGIN IMMEDIATE" if is_sqlite(connection) else "BEGIN")
        yield connection


@contextmanager
def snapshot(engine: Engine) -> Iterator[Connection]:
    """The database as it is at the first read, whatever is written meanwhile."""
    with engine.connect() as connection:
        if is_sqlite(connection):
            connection.exec_driver_sql("BEGIN")
        else:
            connection.exec_driver_sql("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY")
            connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")
        yield connection


def is_sqlite(connection: Connection) -> bool:
    return connection.dialect.name == "sqlite"


def upsert(connection: Connection, table: Table) -> sqlite.Insert:
    """An INSERT that has `on_conflict_do_nothing` and `on_conflict_do_update`."""
    return _upsert(is_sqlite(connection), table)


def merging(connection: Connection, table: Table, merge: Merge) -> Insert:
    """An INSERT that merges each row into any with the same key. `merge` is called only once."""
    return _merging(is_sqlite(connection), table, merge)


def _upsert(for_sqlite: bool, table: Table) -> sqlite.Insert:
    if for_sqlite:
        return sqlite.insert(table)
    from sqlalchemy.dialects import postgresql

    return postgresql.insert(table)  # type: ignore[return-value]


@cache  # Building one is slow, and leaves cycles that only a full garbage collection frees.
def _merging(for_sqlite: bool, table: Table, merge: Merge) -> Insert:
    insert = _upsert(for_sqlite, table)
    return insert.on_conflict_do_update(
        index_elements=table.primary_key, set_=merge(table.c, insert.excluded)
    )


def insert_rows(connection: Connection, insert: Insert, rows: Iterable[Sequence[object]]) -> None:
    """Each row has all the table's columns, in order. There may be none."""
    if named := [dict(zip(insert.table.c.keys(), row, strict=True)) for row in rows]:
        connection.execute(insert, named)


def cause_of(error: Exception) -> str:
    if isinstance(error, DBAPIError):
        # The driver's first line only: the rest, and the statement's parameters, could name tiles.
        return str(error.orig).partition("\n")[0]
    if isinstance(error, CannotOpen):
        return error.cause
    return (isinstance(error, OSError) and error.strerror) or str(error)
