"""Writes a backup aside, and puts it in place in one last step or not at all."""

import logging
from pathlib import Path

from paiyou.hosting.backups import copies
from paiyou.hosting.backups.copies import disposing
from paiyou.hosting.backups.failures import CannotDo, chinese_cause, failing_as, place_name
from paiyou.hosting.backups.folder import thin_upgrades, upgrade_file
from paiyou.hosting.backups.scratch import put_in_place, scratch_file
from paiyou.store import copying
from paiyou.store.copying import Contents
from paiyou.store.engines import (
    CannotOpen,
    Place,
    cause_of,
    make_folder,
)
from paiyou.store.sqlite import SQLITE_FILE, files_of, give_to_owner, sqlite_engine

log = logging.getLogger(__name__)


def back_up(place: Place, file: Path, *, force: bool, check: bool = True) -> Contents:
    copies.describe(place)
    with failing_as(f"cannot back up to {file}", f"无法备份到“{file}”"):
        if file.is_dir() or (file.exists() and not file.is_file()):
            raise CannotDo(
                f"{file} is not a file. Name one, such as paiyou-backup.db",
                f"“{file}”不是文件。请写一个文件名，比如 paiyou-backup.db",
            )
        if isinstance(place, Path) and file.resolve() in files_of(place.resolve() / SQLITE_FILE):
            raise CannotDo(
                f"{file} is the database itself. Name another file", f"“{file}”就是数据库本身。请换一个文件名"
            )
        if file.exists() and not force:
            raise CannotDo(
                f"{file} exists already. Name another file, or add --force to replace it",
                f"“{file}”已经存在。请换一个文件名，或者加上 --force 覆盖它",
            )
        with scratch_file(file.parent) as copy:
            copies.copy_place(place, copy)
            with disposing(sqlite_engine(copy)) as engine, engine.connect() as connection:
                if check:
                    copies.check(connection, place_name(place))
                contents = copying.contents_of(connection)
                # So that it can be read on a read-only disk, and with no files appearing beside it.
                connection.exec_driver_sql("PRAGMA journal_mode=DELETE").all()
            put_in_place(copy, file)
    return contents


def back_up_before_migrating(place: Place, folder: Path, revision: str) -> None:
    """For `open_engine`, which migrates nothing if this raises."""
    file = upgrade_file(folder, revision)
    try:
        make_folder(folder)
        # Unchecked: a flaw that the data has had all along must not keep the server from starting.
        back_up(place, file, force=True, check=False)
        give_to_owner(file, folder)
        thin_upgrades(folder, file)
    except (CannotDo, CannotOpen, OSError) as error:
        raise CannotDo(
            f"the data must be backed up before it is upgraded, and that failed: {cause_of(error)}. "
            f"Make room in {folder}, or name another folder in the setting backups.folder",
            f"升级前要先备份，但备份没有成功，数据没有改动：{chinese_cause(error)}。"
            f"请给 {folder} 腾出空间，或者在设置 backups.folder 里换一个目录",
        ) from None
    log.info("Backed up the data before upgrading it", extra={"file": file.name})
