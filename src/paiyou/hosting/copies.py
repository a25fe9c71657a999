"""Copies of a database, each a SQLite file. The original is only read, and a server may be using it."""

import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sqlalchemy import Engine, MetaData
from sqlalchemy.exc import DBAPIError

from paiyou.store import copying
from paiyou.store.engines import (
    Place,
    cause_of,
    engine_as_it_is,
    snapshot,
    writing,
)
from paiyou.store.sqlite import SQLITE_FILE, sqlite_engine
from paiyou.store.upgrading import REVISION, NewerDatabase, bring_up_to_date, migrate


class CannotDo(Exception):
    """Its message is one line for whoever ran the command."""


def name_of(place: Place) -> str:
    # Never the URL, which may hold a password.
    return f"the data folder {place}" if isinstance(place, Path) else "the PostgreSQL database"


@contextmanager
def failing_as(what: str) -> Iterator[None]:
    """Turn whatever a disk or a database can raise into one line, which begins with `what`."""
    try:
        yield
    except DBAPIError as error:
        raise CannotDo(f"{what}: {cause_of(error)}") from None
    except OSError as error:
        raise CannotDo(f"{what}: {error.strerror or error}") from None
    except sqlite3.Error as error:
        raise CannotDo(f"{what}: {error}") from None
    except NewerDatabase:
        raise CannotDo(f"{what}: a newer Paiyou has written to it, so upgrade this one") from None


@contextmanager
def disposing(engine: Engine) -> Iterator[Engine]:
    try:
        yield engine
    finally:
        engine.dispose()


@contextmanager
def scratch_file(folder: Path | None = None) -> Iterator[Path]:
    """An empty, private file. It goes away afterwards, with any that SQLite made beside it."""
    with tempfile.TemporaryDirectory(prefix=".paiyou-", dir=folder) as scratch:
        file = Path(scratch, SQLITE_FILE)
        file.touch(0o600)
        yield file


def revision_at(place: Place) -> str:
    """Refuses a place that holds no data: a mistyped folder must not become an empty database."""
    with failing_as(f"cannot read {name_of(place)}"):
        if isinstance(place, str) or (place / SQLITE_FILE).is_file():
            with disposing(engine_as_it_is(place)) as engine, engine.connect() as connection:
                if revision := copying.revision_of(connection):
                    return revision
    flag = "--data" if isinstance(place, Path) else "--database"
    raise CannotDo(f"{name_of(place)} holds no Paiyou data. Check {flag}, or start the server there first")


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
    with closing(sqlite3.connect(f"{source.resolve().as_uri()}?mode=ro", uri=True)) as connection:
        # Read first, or else a damaged source is reported as a fault of the copy.
        connection.execute("SELECT count(*) FROM sqlite_master").fetchall()
        connection.execute("VACUUM INTO ?", [str(file)])


def check_and_migrate(file: Path, name: str) -> None:
    """Make a copy ready for use, or say why what it was copied from is of no use."""
    with disposing(sqlite_engine(file)) as engine, writing(engine) as connection:
        if not copying.revision_of(connection):
            raise CannotDo(f"{name} is a SQLite database, but not Paiyou's")
        if damage := copying.damage_in(connection):
            raise CannotDo(f"{name} is damaged: {damage}")
        bring_up_to_date(connection)
        if missing := copying.missing_table(connection):
            raise CannotDo(f"{name} is damaged: it lacks the table {missing}")


@contextmanager
def for_reading(place: Place) -> Iterator[Engine]:
    """The data in the present schema. Older data is migrated in a copy: an older server may be using it."""
    if revision_at(place) == REVISION:
        with disposing(engine_as_it_is(place)) as engine:
            yield engine
        return
    with scratch_file() as file:
        copy_place(place, file)
        check_and_migrate(file, name_of(place))
        with disposing(sqlite_engine(file)) as engine:
            yield engine
