"""Brings a database to the present schema."""

from collections.abc import Callable
from pathlib import Path

from sqlalchemy import Column, Connection, MetaData, String, Table, func, insert, inspect, select

from paiyou.store.schema import metadata

_MIGRATIONS = Path(__file__).with_name("migrations")
REVISION = max(file.name[1:5] for file in _MIGRATIONS.glob("versions/r*.py"))
"""That of the newest migration."""

_UPGRADE_LOCK = int.from_bytes(b"paiyou")
_VERSION = Table("alembic_version", MetaData(), Column("version_num", String(32), primary_key=True))


class NewerDatabase(Exception):
    """Its schema is one that this version has never heard of."""

    def __init__(self) -> None:
        super().__init__("a newer Paiyou has written to it, so upgrade this one")


def bring_up_to_date(connection: Connection, before_migrating: Callable[[str], object] | None = None) -> None:
    if connection.dialect.name == "postgresql":
        # Of two servers that start at once, the second waits here and then finds nothing to do.
        connection.execute(select(func.pg_advisory_xact_lock(_UPGRADE_LOCK)))
        # The transaction is idle for as long as the backup before a migration takes.
        connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = '1h'")
    if not inspect(connection).has_table(_VERSION.name):
        metadata.create_all(connection)
        _VERSION.create(connection)
        connection.execute(insert(_VERSION).values(version_num=REVISION))
    elif (revision := connection.scalar(select(_VERSION)) or "") > REVISION:
        raise NewerDatabase
    elif revision < REVISION:
        if before_migrating:
            before_migrating(revision)
        migrate(connection)


def is_ours(connection: Connection) -> bool:
    """False in a rolling upgrade, once a newer server has migrated the database."""
    return bool(connection.scalar(select(_VERSION)) == REVISION)


def migrate(connection: Connection, revision: str = "head") -> None:
    # Alembic takes 11 MB, so it is loaded only when there is work for it.
    from alembic import command
    from alembic.config import Config
    from alembic.util import CommandError

    config = Config()
    config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
    config.attributes["connection"] = connection
    try:
        command.upgrade(config, revision)
    except CommandError as error:
        raise NewerDatabase from error
