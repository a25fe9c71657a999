"""Queries on a database as a whole, whatever its tables are."""

from typing import NamedTuple

from sqlalchemy import Connection, MetaData, Table, func, insert, inspect, select, text

from paiyou.store.schema import metadata
from paiyou.store.schema.circles import presence
from paiyou.store.schema.play import matches, players, servers

_BATCH = 2000
# What running servers say of themselves means nothing in a copy.
_NOT_COPIED = {"alembic_version", servers.name, presence.name}


class Contents(NamedTuple):
    revision: str | None
    players: int
    matches: int

    def __str__(self) -> str:
        return (
            f"{self.players:,} player{'s' * (self.players != 1)} "
            f"and {self.matches:,} match{'es' * (self.matches != 1)}"
        )


def contents_of(connection: Connection) -> Contents:
    """Of any released schema."""
    return Contents(
        revision_of(connection),
        connection.execute(select(func.count()).where(players.c.name != "")).scalar_one(),
        connection.execute(select(func.count()).select_from(matches)).scalar_one(),
    )


def revision_of(connection: Connection) -> str | None:
    """None if the database is not Paiyou's."""
    if not {"alembic_version", "players", "entries"} <= set(inspect(connection).get_table_names()):
        return None
    revision: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
    return revision


def damage_in(connection: Connection) -> str | None:
    """The first thing that is wrong with a SQLite file."""
    if (verdict := connection.scalar(text("PRAGMA integrity_check(1)"))) != "ok":
        return " ".join(verdict.split())
    if orphan := connection.execute(text("PRAGMA foreign_key_check")).first():
        return f"a row of {orphan[0]} refers to one that {orphan[2]} lacks"
    return None


def missing_table(connection: Connection) -> str | None:
    return min(set(metadata.tables) - set(inspect(connection).get_table_names()), default=None)


def holds_data(connection: Connection) -> bool:
    return any(connection.execute(select(table).limit(1)).first() for table in _copied(metadata))


def other_sessions(connection: Connection) -> int:
    """How many others are connected to a PostgreSQL database."""
    connection.execute(select(func.pg_stat_clear_snapshot()))
    others = "datname = current_database() AND pid != pg_backend_pid() AND usename IS NOT NULL"
    return int(connection.scalar(text(f"SELECT count(*) FROM pg_stat_activity WHERE {others}")))


def copy_rows(source: Connection, target: Connection, schema: MetaData) -> None:
    for table in _copied(schema):
        names = table.c.keys()
        with source.execute(select(table), execution_options={"yield_per": _BATCH}) as rows:
            for batch in rows.partitions(_BATCH):
                target.execute(insert(table), [dict(zip(names, row, strict=True)) for row in batch])


def replace_rows(source: Connection, postgres: Connection, schema: MetaData = metadata) -> None:
    """Make a PostgreSQL database hold what the source holds. Both have this schema."""
    quoted = postgres.dialect.identifier_preparer.format_table
    tables = ", ".join(map(quoted, schema.sorted_tables))
    # Restarting the sequences also puts them under the transaction, so that a failure undoes `setval`.
    postgres.exec_driver_sql(f"TRUNCATE {tables} RESTART IDENTITY")
    copy_rows(source, postgres, schema)
    for table in schema.sorted_tables:
        if (serial := table.autoincrement_column) is not None:
            sequence = func.pg_get_serial_sequence(quoted(table), serial.name)
            postgres.execute(select(func.setval(sequence, func.max(serial))))
    postgres.exec_driver_sql(f"ANALYZE {tables}")


def _copied(schema: MetaData) -> list[Table]:
    """Each after those that its foreign keys lead to."""
    return [table for table in schema.sorted_tables if table.name not in _NOT_COPIED]
