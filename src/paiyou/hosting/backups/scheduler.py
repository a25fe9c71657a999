"""The backups that a running server makes: one a day, and any that the console asks for."""

import asyncio
import errno
import logging
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import ExitStack, asynccontextmanager, contextmanager, suppress
from datetime import date, datetime, timedelta
from pathlib import Path
from zoneinfo import ZoneInfo

from filelock import FileLock, Timeout

from paiyou.clock import now_ms
from paiyou.hosting.backups.folder import BackupFailure, daily_file, record_outcome, thin
from paiyou.hosting.backups.job import BackupFailed, run_backup
from paiyou.hosting.backups.scratch import remove_abandoned, scratch_file
from paiyou.store.database import Database
from paiyou.store.engines import CannotOpen, Place, cause_of, make_folder
from paiyou.store.overview import count_players

_DAY_BEGINS = timedelta(hours=4)
SECONDS_AFTER_START = 120  # Every phone is reconnecting then.
_SECONDS_AFTER_FAILURE = 3600

log = logging.getLogger(__name__)


class Backups:
    def __init__(self, database: Database, place: Place, folder: Path, zone: ZoneInfo) -> None:
        self._database, self._place, self._folder, self._zone = database, place, folder, zone
        self._not_before = time.monotonic() + SECONDS_AFTER_START
        self._one_at_a_time = asyncio.Lock()
        for each in (folder, place):
            if isinstance(each, Path):
                remove_abandoned(each)

    async def back_up_if_due(self) -> None:
        """A day's backup is due until it exists, so a server that is off at night makes it by day."""
        day = (datetime.fromtimestamp(now_ms() / 1000, self._zone) - _DAY_BEGINS).date()
        if time.monotonic() < self._not_before:
            return
        try:
            with self._failing_as_backup():
                await self._back_up(day)
        except BackupFailed as failed:
            self._not_before = time.monotonic() + _SECONDS_AFTER_FAILURE
            log.error("The daily backup failed", extra={"cause": str(failed)})
            with suppress(OSError):
                record_outcome(self._folder, BackupFailure(failed.cause, str(failed), now_ms()))

    @asynccontextmanager
    async def fresh_copy(self) -> AsyncIterator[Path]:
        """A backup of this moment, which is deleted afterwards."""
        with ExitStack() as stack:
            async with self._one_at_a_time:
                with self._failing_as_backup():
                    make_folder(self._folder)
                    file = stack.enter_context(scratch_file(self._folder))
                    await run_backup(self._place, file)
            yield file

    async def _back_up(self, day: date) -> None:
        file = daily_file(self._folder, day)
        # Copies of an empty database would push out those that are worth having.
        if await asyncio.to_thread(file.exists) or not await self._database.read(count_players):
            return
        make_folder(self._folder)
        async with self._one_at_a_time:
            # Of servers that share the folder, one makes the backup.
            with suppress(Timeout), FileLock(self._folder / ".lock", timeout=0):
                if not file.exists():
                    await run_backup(self._place, file)
                    log.info("Made the daily backup", extra={"file": file.name})
                    record_outcome(self._folder, None)
                    await asyncio.to_thread(thin, self._folder, day)

    @contextmanager
    def _failing_as_backup(self) -> Iterator[None]:
        try:
            yield
        except (OSError, CannotOpen) as error:
            detail = f"cannot back up to {self._folder}: {cause_of(error)}".encode(errors="replace").decode()
            is_full = isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT)
            raise BackupFailed("disk_full" if is_full else "other", detail) from None
