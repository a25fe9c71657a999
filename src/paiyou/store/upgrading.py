"""Brings a database to the present schema."""

from pathlib import Path

from sqlalchemy import Column, Connection, MetaData, String, Table, insert, inspect, select

from paiyou.store.schema import REVISION, metadata

_VERSION = Table("alembic_version", MetaData(), Column("version_num", String(32), primary_key=True))


class NewerDatabase(Exception):
    """Its schema is one that this version has never heard of."""


def bring_up_to_date(connection: Connection) -> None:
    if not inspect(connection).has_table(_VERSION.name):
        metadata.create_all(connection)
        _VERSION.create(connection)
        connection.execute(insert(_VERSION).values(version_num=REVISION))
    elif connection.scalar(select(_VERSION)) != REVISION:
        migrate(connection)


def migrate(connection: Connection) -> None:
    # Alembic takes 11 MB, so it is loaded only when there is work for it.
    from alembic import command
    from alembic.config import Config
    from alembic.util import CommandError

    config = Config()
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    config.attributes["connection"] = connection
    try:
        command.upgrade(config, "head")
    except CommandError as error:
        raise NewerDatabase from error
