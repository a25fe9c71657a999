"""`backup`, `restore` and `copy`."""

from pathlib import Path
from typing import Annotated

import typer

from paiyou.cli.common import fail
from paiyou.cli.options import ConfigFile, Data, Database, configured, upkeep

_ReplaceData = Annotated[bool, typer.Option("--force", help="Replace the data that is there.")]


def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The file to write.")],
    data: Data = None,
    database: Database = None,
    config: ConfigFile = None,
    force: Annotated[bool, typer.Option("--force", help="Replace FILE if it exists.")] = False,
) -> None:
    """Copy all data into one file, even while matches run."""
    from paiyou.hosting import backups, copies

    place = configured(config, data=data, database=database).place
    with upkeep():
        backups.back_up(place, file, force=force)
    print(
        f"Backed up {copies.name_of(place)} to {file}. Keep it private: it holds the deals of hands in play."
    )


def restore(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A file that `paiyou backup` wrote.")],
    data: Data = None,
    database: Database = None,
    config: ConfigFile = None,
    force: _ReplaceData = False,
) -> None:
    """Bring a backup back. No server may be running there."""
    from paiyou.hosting import backups, copies

    place = configured(config, data=data, database=database).place
    with upkeep():
        kept = backups.restore(file, place, force=force)
    print(f"Restored {file} to {copies.name_of(place)}.")
    if kept:
        print(f"What was there is kept as {kept}, until you delete it.")


def copy(
    data: Data = None,
    database: Annotated[
        str | None, typer.Option(metavar="URL", help="The PostgreSQL database to fill.")
    ] = None,
    config: ConfigFile = None,
    force: _ReplaceData = False,
) -> None:
    """Copy a data folder's SQLite database into PostgreSQL. No server may be running on either."""
    from paiyou.hosting import backups, copies

    settings = configured(config, data=data, database=database)
    if isinstance(settings.place, Path) or not settings.folder:
        fail("name the PostgreSQL database to fill, with --database postgresql://user:password@host/name")
    with upkeep():
        backups.copy_to_postgres(settings.folder, settings.place, force=force)
    print(f"Copied {copies.name_of(settings.folder)} into PostgreSQL. Start each server with this database.")
