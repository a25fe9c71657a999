"""`backup`, `restore` and `copy`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from paiyou.cli.common import fail
from paiyou.cli.options import ConfigFile, Data, Database, configured, upkeep
from paiyou.paths import with_home

if TYPE_CHECKING:
    from paiyou.hosting.backups.restoring import Restored

_ReplaceData = Annotated[bool, typer.Option("--force", help="Replace the data that is there.")]


def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The file to write.")],
    data: Data = None,
    database: Database = None,
    config: ConfigFile = None,
    force: Annotated[bool, typer.Option("--force", help="Replace FILE if it exists.")] = False,
) -> None:
    """Copy all data into one file, even while matches run."""
    from paiyou.hosting.backups import copies, saving
    from paiyou.store.engines import name_of

    place = configured(config, data=data, database=database).place
    with upkeep():
        if not copies.describe(place).players:
            flag = "--data" if isinstance(place, Path) else "--database"
            fail(f"{name_of(place)} holds no players, so nothing was saved. Name your server's with {flag}")
        contents = saving.back_up(place, with_home(file), force=force)
    print(f"Backed up {name_of(place)}, with {contents}, to {file}.")
    print("Keep it private: it holds the deals of hands in play.")


def restore(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A file that `paiyou backup` wrote.")],
    data: Data = None,
    database: Database = None,
    config: ConfigFile = None,
    force: _ReplaceData = False,
) -> None:
    """Bring a backup back. No server may be running there."""
    from paiyou.hosting.backups import restoring
    from paiyou.store.engines import name_of

    place = configured(config, data=data, database=database).place
    with upkeep():
        restored = restoring.restore(with_home(file), place, force=force)
    print(f"Restored {file}, with {restored.contents}, to {name_of(place)}.")
    print(_removals(restored))
    if restored.kept:
        print(f"What was there is kept as {restored.kept}, until you delete it.")


def copy(
    data: Data = None,
    database: Annotated[
        str | None, typer.Option(metavar="URL", help="The PostgreSQL database to fill.")
    ] = None,
    config: ConfigFile = None,
    force: _ReplaceData = False,
) -> None:
    """Copy a data folder's SQLite database into PostgreSQL. No server may be running on either."""
    from paiyou.hosting.backups import restoring
    from paiyou.store.engines import name_of

    settings = configured(config, data=data, database=database)
    if isinstance(settings.place, Path) or not settings.folder:
        fail("name the PostgreSQL database to fill, with --database postgresql://user:password@host/name")
    with upkeep():
        copied = restoring.copy_to_postgres(settings.folder, settings.place, force=force)
    print(f"Copied {name_of(settings.folder)}, with {copied.contents}, into PostgreSQL.")
    if copied.carried_over:
        print(_removals(copied))
    print("Start each server with this database.")


def _removals(restored: "Restored") -> str:
    if carried := restored.carried_over:
        return (
            f"Removed again, as in the data that was there: deleted accounts {carried.accounts:,}, "
            f"revoked or replaced console credentials {carried.credentials:,}."
        )
    return (
        "There was no readable data there to compare with, so any account deleted and any console credential "
        "revoked since the backup is back. Check the operators with `paiyou admin --list`."
    )
