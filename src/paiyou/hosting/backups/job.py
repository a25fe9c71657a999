"""One backup for a running server, in a process of its own, which takes no time from the tables."""

import asyncio
import os
import pickle
import shutil
import subprocess
import sys
from pathlib import Path

from paiyou.hosting.backups import copies
from paiyou.hosting.backups.failures import CannotDo, failing_as
from paiyou.hosting.backups.folder import BackupCause
from paiyou.hosting.backups.saving import back_up
from paiyou.store.engines import CannotOpen, Place

_MB = 2**20
_ROOM_FOR_PLAY = 100 * _MB
"""What a backup must leave free, since a full disk stops every table."""

_LONGEST_SECONDS = 3600
_EXIT_CODES: dict[BackupCause, int] = {"other": 1, "disk_full": 3, "damaged": 4}


class BackupFailed(Exception):
    def __init__(self, cause: BackupCause, detail: str) -> None:
        super().__init__(detail)
        self.cause = cause


async def run_backup(place: Place, file: Path) -> None:
    """Write a checked backup, or raise `BackupFailed`. Cancelling ends the process."""
    # Not asyncio's own call: under uvloop that forks the whole server, which stops its loop meanwhile.
    process = subprocess.Popen(  # noqa: ASYNC220
        [sys.executable, "-P", "-m", __name__], stdin=subprocess.PIPE, stderr=subprocess.PIPE
    )
    try:
        # Through a pipe, since other users can see arguments, and a URL may hold a password.
        _, told = await asyncio.to_thread(process.communicate, pickle.dumps((place, file)), _LONGEST_SECONDS)
    except subprocess.TimeoutExpired:
        raise BackupFailed("other", "the backup took more than an hour") from None
    finally:
        process.kill()
    if process.returncode:
        causes = {code: cause for cause, code in _EXIT_CODES.items()}
        detail = told.decode(errors="replace").strip().rpartition("\n")[2]
        raise BackupFailed(causes.get(process.returncode, "other"), detail or "the backup was killed")


def _back_up_if_there_is_room(place: Place, file: Path) -> None:
    with failing_as(f"cannot back up to {file}", f"无法备份到“{file}”"):
        needed, free = copies.size_of(place) + _ROOM_FOR_PLAY, shutil.disk_usage(file.parent).free
    if free < needed:
        raise CannotDo(
            f"a backup needs {needed // _MB:,} MB free on its disk, which has {free // _MB:,} MB",
            f"备份需要 {needed // _MB:,} MB 的空间，磁盘只剩 {free // _MB:,} MB",
            "disk_full",
        )
    back_up(place, file, force=True)


def _main() -> None:
    if sys.platform != "win32":
        os.nice(10)
    try:
        _back_up_if_there_is_room(*pickle.load(sys.stdin.buffer))
    except (CannotDo, CannotOpen) as error:
        sys.stderr.buffer.write(str(error).encode(errors="replace"))
        sys.exit(_EXIT_CODES[error.cause if isinstance(error, CannotDo) else "other"])


if __name__ == "__main__":
    _main()
