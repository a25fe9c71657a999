"""Puts what goes wrong with a disk or a database in one line, in English and in Chinese."""

import errno
import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy.exc import DBAPIError

from paiyou.hosting.backups.folder import BackupCause
from paiyou.hosting.words import Words
from paiyou.store.engines import Place, cause_of, name_of
from paiyou.store.upgrading import NewerDatabase

_CAUSES: dict[object, BackupCause] = {
    errno.ENOSPC: "disk_full",
    errno.EDQUOT: "disk_full",
    "SQLITE_FULL": "disk_full",
    "SQLITE_CORRUPT": "damaged",
    "SQLITE_NOTADB": "damaged",
}
_DISK_FULL = "磁盘满了。请删掉一些用不着的文件，再试一次"
# The system, the drivers and the store speak English. Each key is a part of what they say.
_CHINESE_CAUSES = {
    os.strerror(errno.ENOSPC): _DISK_FULL,
    os.strerror(errno.ENOENT): "找不到这个文件或目录，请检查名字有没有写错",
    os.strerror(errno.EACCES): "没有权限。可以在命令最前面加上 sudo 再试",
    os.strerror(errno.EROFS): "这个磁盘只能读，不能写",
    os.strerror(errno.EISDIR): "这是一个目录，不是文件",
    "disk is full": _DISK_FULL,
    "is not a database": "这不是数据库文件，或者已经损坏",
    "disk image is malformed": "文件已经损坏",
    "is a file, not a folder": "路径里有一段是文件，不是目录",
    "another Paiyou server": "牌友正在运行，用着这份数据。请先把它停下来",
    "a newer Paiyou": "这份数据来自更新的版本，请先升级牌友",
}


class CannotDo(Exception):
    """One line for whoever ran the command."""

    def __init__(self, en: str, zh: str, cause: BackupCause = "other") -> None:
        super().__init__(en)
        self.words = Words(en, zh)
        self.cause = cause


@contextmanager
def failing_as(en: str, zh: str) -> Iterator[None]:
    """Turn whatever a disk or a database can raise into one line, which begins with these words."""
    try:
        yield
    except (DBAPIError, OSError, sqlite3.Error, NewerDatabase) as error:
        code = error.errno if isinstance(error, OSError) else sqlite_code(error)
        raise CannotDo(
            f"{en}: {cause_of(error)}", f"{zh}：{chinese_cause(error)}", _CAUSES.get(code, "other")
        ) from None


def chinese_cause(error: Exception) -> str:
    """A rare cause stays in English, so that it can be searched for."""
    if isinstance(error, CannotDo):
        return error.words.zh
    cause = cause_of(error)
    return next((zh for part, zh in _CHINESE_CAUSES.items() if part in cause), f"原始信息是 {cause}")


def place_name(place: Place) -> Words:
    return Words(name_of(place), f"数据目录“{place}”" if isinstance(place, Path) else "PostgreSQL 数据库")


def sqlite_code(error: Exception) -> str:
    return getattr(error.orig if isinstance(error, DBAPIError) else error, "sqlite_errorname", "")
