"""Opens SQLite or PostgreSQL, and hides the ways in which they differ."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from itertools import chain
from pathlib import Path
from typing import Any, TypeAlias

from sqlalchemy import URL, Connection, Engine, Table, create_engine, event, make_url
from sqlalchemy.dialects import sqlite
from sqlalchemy.exc import ArgumentError, DBAPIError

from paiyou.store.upgrading import NewerDatabase, bring_up_to_date

Place: TypeAlias = Path | str
"""A data folder, or a PostgreSQL URL."""

_Answer: TypeAlias = tuple[int, Sequence[Any]]
"""How many rows a statement changed, and those that it found."""

SQLITE_FILE = "paiyou.db"

_ROWS_A_STATEMENT = 64
_SQLITE_PRAGMAS = (
    "journal_mode=WAL",
    "synchronous=FULL",
    "foreign_keys=ON",
    "secure_delete=ON",
    "wal_autocheckpoint=8000",
    "temp_store=MEMORY",
    "cache_size=-16000",  # In kB: the last page of every live room's log.
)
_POSTGRES_SETTINGS = (
    # A server that freezes inside a transaction must not keep others from taking its tables.
    "SET idle_in_transaction_session_timeout = '5s'",
    "SELECT set_config('synchronous_commit', 'on', false) "
    "WHERE current_setting('synchronous_commit') = 'off'",
)
_POSTGRES_PATIENCE = {"connect_timeout": "5", "keepalives_idle": "5", "tcp_user_timeout": "10000"}


class CannotOpen(Exception):
    """The database is of no use, for the reason given."""

    def __init__(self, place: Place, cause: str) -> None:
        # Never the URL, which may hold a password.
        name = f"the data folder {place}" if isinstance(place, Path) else "the PostgreSQL database"
        super().__init__(f"cannot use {name}: {cause}")


def open_engine(place: Place) -> Engine:
    """Connect, creating or migrating the schema as needed. A server may be running there."""
    engine = engine_as_it_is(place)
    try:
        if isinstance(place, Path):
            make_folder(place)
        with writing(engine) as connection:
            bring_up_to_date(connection)
    except (DBAPIError, NewerDatabase) as error:
        engine.dispose()
        newer = "a newer Paiyou has written to it, so upgrade this one"
        raise CannotOpen(place, cause_of(error) if isinstance(error, DBAPIError) else newer) from None
    return engine


def engine_as_it_is(place: Place) -> Engine:
    """Unlike `open_engine`, it creates and migrates no tables."""
    return sqlite_engine(place / SQLITE_FILE) if isinstance(place, Path) else postgres_engine(place)


def make_folder(folder: Path) -> None:
    try:
        # The logs hold the secrets of hands in play.
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except FileExistsError:
        raise CannotOpen(folder, "it is a file, not a folder") from None
    except OSError as error:
        raise CannotOpen(folder, str(error.strerror)) from None


@contextmanager
def writing(engine: Engine) -> Iterator[Connection]:
    """One transaction. Outside this and `snapshot`, each statement stands alone."""
    with engine.begin() as connection:
        run_directly(connection, "BEGIN IMMEDIATE" if is_sqlite(connection) else "BEGIN")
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
    if is_sqlite(connection):
        return sqlite.insert(table)
    from sqlalchemy.dialects import postgresql

    return postgresql.insert(table)  # type: ignore[return-value]


def with_rows(connection: Connection, statement: str, rows: Sequence[Sequence[object]]) -> int:
    """Run a statement with these rows where it says `VALUES {}`, and say how many it changed.

    Far cheaper than running it for each row, which lets go of the interpreter's lock every time.
    """
    return sum(changed for changed, _ in _answers(connection, statement, rows))


def found_with_rows(connection: Connection, query: str, rows: Sequence[Sequence[object]]) -> list[Any]:
    return [row for _, found in _answers(connection, query, rows) for row in found]


def run_directly(connection: Connection, statement: str, values: Sequence[object] = ()) -> _Answer:
    """Straight to the driver: SQLAlchemy's way there takes longer than the statements of a move do."""
    dialect, driver = connection.dialect, connection.connection
    try:
        cursor = driver.cursor()
        cursor.execute(statement, values)
        return cursor.rowcount, cursor.fetchall() if cursor.description else ()
    except dialect.loaded_dbapi.Error as error:
        if dialect.is_disconnect(error, driver, None):
            connection.invalidate(error)
        raise DBAPIError.instance(None, None, error, dialect.loaded_dbapi.Error) from None


def _answers(connection: Connection, statement: str, rows: Sequence[Sequence[object]]) -> Iterator[_Answer]:
    for start in range(0, len(rows), _ROWS_A_STATEMENT):
        some = rows[start : start + _ROWS_A_STATEMENT]
        text = _with_marks(statement, "?" if is_sqlite(connection) else "%s", len(some[0]), len(some))
        yield run_directly(connection, text, tuple(chain.from_iterable(some)))


@cache
def _with_marks(statement: str, mark: str, columns: int, rows: int) -> str:
    return statement.format(",".join([f"({','.join([mark] * columns)})"] * rows))


def cause_of(error: DBAPIError) -> str:
    """The driver's first line only: the rest, and the statement's parameters, could name tiles."""
    return str(error.orig).partition("\n")[0]


def sqlite_engine(file: Path) -> Engine:
    # `with_rows` makes a statement for each number of rows.
    kept = {"cached_statements": 8 * _ROWS_A_STATEMENT}
    engine = create_engine(URL.create("sqlite", database=str(file)), hide_parameters=True, connect_args=kept)

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _: object) -> None:
        connection.isolation_level = None
        for pragma in _SQLITE_PRAGMAS:
            connection.execute(f"PRAGMA {pragma}")

    return engine


def postgres_engine(address: str) -> Engine:
    try:
        url = make_url(address)
    except (ArgumentError, ValueError):
        url = None
    if url is None or url.drivername not in ("postgresql", "postgres"):
        raise CannotOpen(address, "its address must look like postgresql://user:password@host/name")
    url = url.set(drivername="postgresql+psycopg", query={**_POSTGRES_PATIENCE, **url.query})
    try:
        engine = create_engine(url, hide_parameters=True)
    except ImportError:
        raise CannotOpen(address, "its driver is missing: install Paiyou with the extra [postgres]") from None

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _: object) -> None:
        connection.rollback()
        connection.autocommit = True
        for setting in _POSTGRES_SETTINGS:
            connection.execute(setting)

    return engine
