"""Files that are made aside, and then take effect in one step or not at all."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock

from paiyou.store.sqlite import SQLITE_FILE, give_to_owner

_PREFIX = ".paiyou-"
_LOCK = "lock"


@contextmanager
def scratch_file(folder: Path | None = None) -> Iterator[Path]:
    """An empty, private file. It goes away afterwards, with any that were made beside it."""
    remove_abandoned(folder or Path(tempfile.gettempdir()))
    with tempfile.TemporaryDirectory(prefix=_PREFIX, dir=folder) as name:
        scratch = Path(name)
        with FileLock(scratch / _LOCK):
            (scratch / SQLITE_FILE).touch(0o600)
            yield scratch / SQLITE_FILE


def remove_abandoned(folder: Path) -> None:
    """Delete the scratch files of processes that were killed. A live one locks before it makes its file."""
    with suppress(OSError):
        for file in list(folder.glob(f"{_PREFIX}*/{SQLITE_FILE}")):
            if file.parent.is_symlink():
                continue
            with suppress(OSError):  # It is locked, or another user's.
                with FileLock(file.with_name(_LOCK), timeout=0):
                    pass
                shutil.rmtree(file.parent)


def put_in_place(finished: Path, target: Path, owner_of: Path | None = None) -> None:
    """Durably, and with no moment at which `target` is incomplete or the wrong user's."""
    with finished.open("rb+") as file:
        os.fsync(file.fileno())
    if owner_of:
        give_to_owner(finished, owner_of)
    finished.replace(target)
    if os.name == "posix":
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
