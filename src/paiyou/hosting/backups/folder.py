"""The folder of a server's own backups: their names, which are kept, and how the last try went."""

import re
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import Literal, NamedTuple, TypeAlias

import msgspec
from msgspec import Struct

DAILY, WEEKLY, BEFORE_UPGRADES = 7, 4, 2
"""How many of each are kept."""

BackupCause: TypeAlias = Literal["disk_full", "damaged", "other"]

_DAILY_NAME = re.compile(r"paiyou-(\d{4}-\d\d-\d\d)\.db")
_FAILURE_FILE = "last-failure.json"


class BackupSettings(Struct, frozen=True):
    enabled: bool = True
    folder: str = ""


class BackupFailure(Struct, frozen=True):
    cause: BackupCause
    detail: str
    at: int


class BackupStatus(NamedTuple):
    newest: Path | None
    made_at: int | None
    failure: BackupFailure | None
    """Of the last try."""


def daily_file(folder: Path, day: date) -> Path:
    return folder / f"paiyou-{day}.db"


def upgrade_file(folder: Path, revision: str) -> Path:
    return folder / f"before-upgrade-from-{revision}.db"


def backup_status(folder: Path) -> BackupStatus:
    made = {}
    for file in _daily_files(folder).values():
        with suppress(FileNotFoundError):  # It has just been thinned out.
            made[file] = _written_at(file)
    newest = max(made, key=made.__getitem__, default=None)
    return BackupStatus(newest, made[newest] if newest else None, _failure_in(folder / _FAILURE_FILE))


def record_outcome(folder: Path, failure: BackupFailure | None) -> None:
    if failure:
        (folder / _FAILURE_FILE).write_bytes(msgspec.json.encode(failure))
    else:
        (folder / _FAILURE_FILE).unlink(missing_ok=True)


def thin(folder: Path, today: date) -> None:
    """Keep the newest backups, and before them the last of each of a few weeks.

    They are counted, not aged, so that neither a long pause nor a wrong clock deletes them all.
    """
    files = _daily_files(folder)
    older = sorted(day for day in files if day <= today)[:-DAILY]
    last_of_weeks = list({day.isocalendar()[:2]: day for day in older}.values())
    for day in set(older) - set(last_of_weeks[-WEEKLY:]):
        files[day].unlink(missing_ok=True)


def thin_upgrades(folder: Path, newest: Path) -> None:
    others = set(folder.glob(upgrade_file(folder, "[0-9]" * 4).name)) - {newest}
    for file in sorted(others, reverse=True)[BEFORE_UPGRADES - 1 :]:
        file.unlink(missing_ok=True)


def _daily_files(folder: Path) -> dict[date, Path]:
    files = {}
    for file in folder.glob("paiyou-*.db"):
        if named := _DAILY_NAME.fullmatch(file.name):
            with suppress(ValueError):
                files[date.fromisoformat(named[1])] = file
    return files


def _failure_in(file: Path) -> BackupFailure | None:
    try:
        return msgspec.json.decode(file.read_bytes(), type=BackupFailure)
    except OSError:
        return None
    except msgspec.DecodeError:
        return BackupFailure("disk_full", "there was no room even to write down why", _written_at(file))


def _written_at(file: Path) -> int:
    return file.stat().st_mtime_ns // 1_000_000
