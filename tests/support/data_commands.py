"""Running the commands that work on a database, and looking at what they leave."""

from pathlib import Path

from sqlalchemy import select

from paiyou.hosting.backups.copies import disposing
from paiyou.store.engines import engine_as_it_is
from paiyou.store.schema import metadata
from tests.support.commands import paiyou


def at(place):
    return ["--data" if isinstance(place, Path) else "--database", place]


def done(*arguments):
    result = paiyou(*arguments)
    assert result.exit_code == 0, result.output
    return result.stdout


def refused(*arguments):
    result = paiyou(*arguments)
    assert (result.exit_code, result.stderr.count("\n")) == (1, 1), result.output
    return result.stderr


def contents(place):
    with disposing(engine_as_it_is(place)) as engine, engine.connect() as connection:
        return {name: set(connection.execute(select(table))) for name, table in metadata.tables.items()}
