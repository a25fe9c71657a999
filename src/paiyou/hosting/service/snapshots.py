"""The backup that is taken before an upgrade, and putting it back in the schema that it has."""

import os
import shutil
from datetime import datetime
from pathlib import Path

from sqlalchemy import MetaData

from paiyou.hosting.backups import restoring, saving
from paiyou.hosting.backups.copies import disposing
from paiyou.hosting.backups.failures import CannotDo, failing_as
from paiyou.hosting.backups.scratch import put_in_place, scratch_file
from paiyou.hosting.words import HostingError, Words
from paiyou.store import copying
from paiyou.store.engines import Place, engine_as_it_is, snapshot, writing
from paiyou.store.schema import metadata
from paiyou.store.sqlite import SQLITE_FILE, files_of, sqlite_engine
from paiyou.store.upgrading import migrate

_KEPT = 3
_FAILED_FILE = "failed-upgrade.db"


def has_data(place: Place) -> bool:
    if isinstance(place, Path):
        return (place / SQLITE_FILE).exists()
    with (
        failing_as("cannot read PostgreSQL", "无法读取 PostgreSQL 数据库"),
        disposing(engine_as_it_is(place)) as engine,
        engine.connect() as db,
    ):
        return copying.revision_of(db) is not None


def take(place: Place, folder: Path) -> Path:
    """The service must be stopped, so that the backup has every move."""
    if isinstance(place, str):
        _check_alone(place)
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    file = folder / f"before-setup-{datetime.now():%Y-%m-%d-%H%M%S}.db"
    saving.back_up(place, file, force=True, check=False)
    for old in sorted(set(folder.glob("before-setup-*.db")) - {file}, reverse=True)[_KEPT - 1 :]:
        old.unlink()
    return file


def put_back(file: Path, place: Place) -> None:
    """`restore` would migrate it, and the earlier version could then not open it."""
    with failing_as(f"cannot put {file} back", f"无法放回“{file}”"):
        if isinstance(place, Path):
            _put_back_file(file, place)
        else:
            _put_back_rows(file, place)


def give_all_to_owner(folder: Path) -> None:
    """What root has made in the data folder must be the service's. Links in it are not followed."""
    if folder.is_dir():
        owner = folder.stat()
        for _, folders, files, descriptor in os.fwalk(folder.resolve()):
            for name in folders + files:
                if os.stat(name, dir_fd=descriptor, follow_symlinks=False).st_uid == 0:
                    os.chown(name, owner.st_uid, owner.st_gid, dir_fd=descriptor, follow_symlinks=False)


def _put_back_file(file: Path, folder: Path) -> None:
    database = folder / SQLITE_FILE
    with scratch_file(folder) as copy:
        shutil.copyfile(file, copy)
        for failed, kept in zip(files_of(database), files_of(folder / _FAILED_FILE), strict=True):
            kept.unlink(missing_ok=True)
            if failed.exists():
                failed.rename(kept)
        put_in_place(copy, database)


def _put_back_rows(file: Path, url: str) -> None:
    _check_alone(url)
    with (
        disposing(sqlite_engine(file)) as sqlite,
        disposing(engine_as_it_is(url)) as postgres,
        snapshot(sqlite) as source,
        writing(postgres) as target,
    ):
        earlier = MetaData()
        earlier.reflect(source)
        tables = ", ".join(f'"{name}"' for name in {*metadata.tables, *earlier.tables})
        target.exec_driver_sql(f"DROP TABLE IF EXISTS {tables} CASCADE")
        migrate(target, str(copying.revision_of(source)))
        earlier.remove(earlier.tables["alembic_version"])  # Migrating has filled it.
        copying.replace_rows(source, target, earlier)


def _check_alone(url: str) -> None:
    with disposing(engine_as_it_is(url)) as engine, engine.connect() as connection:
        try:
            restoring.check_alone(connection)
        except CannotDo as error:
            words = Words(
                "Other programs are using the PostgreSQL database, so a failed upgrade could not be undone. "
                "Stop them, or upgrade a group of servers as docs/host/scaling.md tells.",
                "还有别的程序连着这个 PostgreSQL 数据库，万一升级失败就退不回去。请先停掉它们再试。",
            )
            raise HostingError(words, str(error)) from None
