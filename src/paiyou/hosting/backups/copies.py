"""Copies of a database, each a SQLite file. The original is only read, and a server may be using it."""

import errno
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from sqlalchemy import Connection, Engine, MetaData, func, select
from sqlalchemy.exc import DBAPIError

from paiyou.hosting.backups.folder import BackupCause
from paiyou.hosting.backups.scratch import scratch_file
from paiyou.store import copying
from paiyou.store.copying import Contents
from paiyou.store.engines import Place, cause_of, engine_as_it_is, name_of, snapshot, writing
from paiyou.store.sqlite import SQLITE_FILE, files_of, read_only_engine, sqlite_engine
from paiyou.store.upgrading import REVISION, NewerDatabase, bring_up_to_date, migrate

_CAUSES: dict[object, BackupCause] = {
    errno.ENOSPC: "disk_full",
    errno.EDQUOT: "disk_full",
    "SQLITE_FULL": "disk_full",
    "SQLITE_CORRUPT": "damaged",
    "SQLITE_NOTADB": "damaged",
}


class CannotDo(Exception):
    """Its message is one line for whoever ran the command."""

    def __init__(self, message: str, cause: BackupCause = "other") -> None:
        super().__init__(message)
        self.cause = cause


@contextmanager
def failing_as(what: str) -> Iterator[None]:
    """Turn whatever a disk or a database can raise into one line, which begins with `what`."""
    try:
        yield
    except (DBAPIError, OSError, sqlite3.Error, NewerDatabase) as error:
        code = error.errno if isinstance(error, OSError) else _sqlite_code(error)
        raise CannotDo(f"{what}: {cause_of(error)}", _CAUSES.get(code, "other")) from None


@contextmanager
def disposing(engine: Engine) -> Iterator[Engine]:
    try:
        yield engine
    finally:
        engine.dispose()


@contextmanager
def as_it_is(place: Place) -> Iterator[Engine]:
    """For reading, in the schema that it has. A mistyped folder must not become an empty database."""
    with ExitStack() as stack:
        with failing_as(f"cannot read {name_of(place)}"):
            if isinstance(place, Path) and not (place / SQLITE_FILE).is_file():
                raise _no_data(place)
            engine = stack.enter_context(disposing(engine_as_it_is(place)))
            if isinstance(place, Path):
                engine = stack.enter_context(_reading_sqlite(place / SQLITE_FILE))
            with engine.connect() as connection:
                if not copying.revision_of(connection):
                    raise _no_data(place)
        yield engine


def describe(place: Place) -> Contents:
    with as_it_is(place) as engine, failing_as(f"cannot read {name_of(place)}"):
        return contents_of(engine)


def contents_of(engine: Engine) -> Contents:
    with engine.connect() as connection:
        return copying.contents_of(connection)


def size_of(place: Place) -> int:
    """In bytes. A copy is no larger."""
    if isinstance(place, Path):
        return sum(file.stat().st_size for file in files_of(place / SQLITE_FILE) if file.exists())
    with as_it_is(place) as engine, engine.connect() as connection:
        return int(connection.scalar(select(func.pg_database_size(func.current_database()))))


def copy_place(place: Place, file: Path) -> None:
    """Fill an empty file with the database as it is at one moment, in the schema that it has."""
    if isinstance(place, Path):
        copy_sqlite(place / SQLITE_FILE, file)
        return
    with (
        disposing(engine_as_it_is(place)) as postgres,
        disposing(sqlite_engine(file)) as sqlite,
        snapshot(postgres) as source,
        writing(sqlite) as target,
    ):
        migrate(target, copying.revision_of(source) or REVISION)
        schema = MetaData()
        schema.reflect(target)
        copying.copy_rows(source, target, schema)


def copy_sqlite(source: Path, file: Path) -> None:
    with _reading_sqlite(source) as engine, engine.connect() as connection:
        # As a URI, which can spell a name that is not UTF-8.
        connection.exec_driver_sql("VACUUM INTO ?", (file.resolve().as_uri(),))


def check(connection: Connection, name: str) -> None:
    """Say why what a copy was made from is of no use, if it is not."""
    if not copying.revision_of(connection):
        raise CannotDo(f"{name} is a SQLite database, but not Paiyou's")
    if damage := copying.damage_in(connection):
        raise CannotDo(f"{name} is damaged: {damage}", "damaged")


def check_and_migrate(file: Path, name: str) -> None:
    """Make a copy ready for use."""
    with disposing(sqlite_engine(file)) as engine, writing(engine) as connection:
        check(connection, name)
        bring_up_to_date(connection)
        if missing := copying.missing_table(connection):
            raise CannotDo(f"{name} is damaged: it lacks the table {missing}", "damaged")


@contextmanager
def for_reading(place: Place) -> Iterator[Engine]:
    """The data in the present schema. Older data is migrated in a copy: an older server may be using it."""
    with as_it_is(place) as engine:
        if contents_of(engine).revision == REVISION:
            yield engine
            return
    with scratch_file() as file:
        copy_place(place, file)
        check_and_migrate(file, name_of(place))
        with disposing(sqlite_engine(file)) as engine:
            yield engine


@contextmanager
def _reading_sqlite(file: Path) -> Iterator[Engine]:
    with disposing(read_only_engine(file)) as engine:
        if _opens_in_place(engine):
            yield engine
            return
    # SQLite makes an index of the log beside the file. Where it cannot, no server can be running either.
    with scratch_file() as copy:
        for original, target in zip(files_of(file)[:2], files_of(copy), strict=False):
            if original.exists():
                shutil.copyfile(original, target)
        with disposing(read_only_engine(copy)) as engine:
            yield engine


def _opens_in_place(engine: Engine) -> bool:
    try:
        with engine.connect() as connection:
            connection.exec_driver_sql("SELECT count(*) FROM sqlite_master").all()
    except DBAPIError as error:
        if _sqlite_code(error).startswith(("SQLITE_CANTOPEN", "SQLITE_READONLY")):
            return False
        raise
    return True


def _sqlite_code(error: Exception) -> str:
    return getattr(error.orig if isinstance(error, DBAPIError) else error, "sqlite_errorname", "")


def _no_data(place: Place) -> CannotDo:
    flag = "--data" if isinstance(place, Path) else "--database"
    return CannotDo(f"{name_of(place)} holds no Paiyou data. Check {flag}, or start the server there first")
