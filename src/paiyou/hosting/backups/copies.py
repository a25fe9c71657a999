"""Copies of a database, each a SQLite file. The original is only read, and a server may be using it."""

import shutil
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from pathlib import Path

from sqlalchemy import Connection, Engine, MetaData, func, select
from sqlalchemy.exc import DBAPIError

from paiyou.hosting.backups.failures import CannotDo, failing_as, place_name, sqlite_code
from paiyou.hosting.backups.scratch import scratch_file
from paiyou.hosting.words import Words
from paiyou.store import copying
from paiyou.store.copying import Contents
from paiyou.store.engines import Place, engine_as_it_is, name_of, snapshot, writing
from paiyou.store.sqlite import SQLITE_FILE, files_of, read_only_engine, sqlite_engine
from paiyou.store.upgrading import REVISION, bring_up_to_date, migrate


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
        with _failing_to_read(place):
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
    with as_it_is(place) as engine, _failing_to_read(place):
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


def check(connection: Connection, name: Words) -> None:
    """Say why what a copy was made from is of no use, if it is not."""
    if not copying.revision_of(connection):
        raise CannotDo(f"{name.en} is a SQLite database, but not Paiyou's", f"{name.zh}不是牌友的数据")
    if damage := copying.damage_in(connection):
        raise CannotDo(f"{name.en} is damaged: {damage}", f"{name.zh}已经损坏：{damage}", "damaged")


def check_and_migrate(file: Path, name: Words) -> None:
    """Make a copy ready for use."""
    with disposing(sqlite_engine(file)) as engine, writing(engine) as connection:
        check(connection, name)
        bring_up_to_date(connection)
        if missing := copying.missing_table(connection):
            raise CannotDo(
                f"{name.en} is damaged: it lacks the table {missing}",
                f"{name.zh}已经损坏：缺少数据表 {missing}",
                "damaged",
            )


@contextmanager
def for_reading(place: Place) -> Iterator[Engine]:
    """The data in the present schema. Older data is migrated in a copy: an older server may be using it."""
    with as_it_is(place) as engine:
        if contents_of(engine).revision == REVISION:
            yield engine
            return
    with scratch_file() as file:
        copy_place(place, file)
        check_and_migrate(file, place_name(place))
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
        if sqlite_code(error).startswith(("SQLITE_CANTOPEN", "SQLITE_READONLY")):
            return False
        raise
    return True


def _failing_to_read(place: Place) -> AbstractContextManager[None]:
    return failing_as(f"cannot read {name_of(place)}", f"无法读取{place_name(place).zh}")


def _no_data(place: Place) -> CannotDo:
    flag = "--data" if isinstance(place, Path) else "--database"
    return CannotDo(
        f"{name_of(place)} holds no Paiyou data. Check {flag}, or start the server there first",
        f"{place_name(place).zh}里没有牌友的数据。请检查 {flag} 有没有写对，或者先启动一次服务",
    )
