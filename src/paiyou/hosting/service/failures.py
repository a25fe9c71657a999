"""Puts the faults of disks and databases in the host's words."""

import errno
import os
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy.exc import DBAPIError

from paiyou.hosting.backups.failures import CannotDo
from paiyou.hosting.words import HostingError, Words
from paiyou.store.engines import CannotOpen, cause_of

_SIGNS_OF_A_FULL_DISK = (os.strerror(errno.ENOSPC), "disk is full")
_DISK_FULL = Words(
    "The disk is full. Delete some files, and try again.", "磁盘满了。请删掉一些用不着的文件，再试一次。"
)
_BAD_FILE = Words("A file could not be read or written.", "有文件读不出来或者写不进去。")
_BAD_DATA = Words(
    "The data or the backup cannot be used. It may be damaged, in use, or from a newer version.",
    "数据或备份文件用不了：可能已经损坏、正被别的程序使用，或者来自更新的版本。",
)


@contextmanager
def explained() -> Iterator[None]:
    try:
        yield
    except (OSError, CannotDo, CannotOpen, DBAPIError) as error:
        detail = cause_of(error) if isinstance(error, DBAPIError) else str(error)
        if any(sign in detail for sign in _SIGNS_OF_A_FULL_DISK):
            raise HostingError(_DISK_FULL) from None
        raise HostingError(_BAD_FILE if isinstance(error, OSError) else _BAD_DATA, detail[:500]) from None
