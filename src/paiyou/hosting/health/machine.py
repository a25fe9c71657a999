"""Checks of the machine and the data on it: the clock, the disk, the database and the last backup."""

import shutil
import sqlite3
import subprocess
from contextlib import closing
from datetime import datetime, timedelta
from pathlib import Path

from paiyou.hosting.backups.copies import describe
from paiyou.hosting.backups.failures import CannotDo
from paiyou.hosting.backups.folder import backup_status
from paiyou.hosting.health.finding import HealthFinding
from paiyou.hosting.words import Words
from paiyou.store.engines import CannotOpen, Place
from paiyou.store.sqlite import OLDEST_SQLITE, SQLITE_FILE, sqlite_is_too_old

_LEAST_FREE_BYTES = 500_000_000
_OLDEST_BACKUP = timedelta(hours=48)
_RESTORE = Words(
    "Bring a backup back with `sudo paiyou setup --restore FILE`.",
    "请运行 sudo paiyou setup --restore 备份文件，从备份恢复。",
)
_BACKUP_ADVICE = {
    "disk_full": Words("The disk was full. Delete some files.", "原因是磁盘满了，请删掉一些用不着的文件。"),
    "damaged": Words("The database is damaged.", "原因是数据库损坏了。") + _RESTORE,
    "other": Words("`sudo journalctl -u paiyou` tells why.", "运行 sudo journalctl -u paiyou 可以看到原因。"),
}


def check_clock(now: datetime) -> HealthFinding:
    """The kernel knows whether a time service keeps it right, so no time server need be asked."""
    words = Words(f"It is {now:%Y-%m-%d %H:%M} here.", f"服务器现在的时间是 {now:%Y-%m-%d %H:%M}。")
    command = ["timedatectl", "show", "--property=NTPSynchronized", "--value"]
    try:
        synchronised = subprocess.run(command, capture_output=True, timeout=5, check=False).stdout.strip()
    except (OSError, subprocess.TimeoutExpired):
        synchronised = b""
    if synchronised == b"yes":
        return HealthFinding("ok", words + Words("It is set by the network.", "已自动对时。"))
    if synchronised == b"no":
        words += Words(
            "Nothing keeps it right, and a wrong clock upsets certificates and the daily check-in. "
            "Run `sudo timedatectl set-ntp true`, or if that fails, `sudo apt install systemd-timesyncd`.",
            "它没有自动对时，走偏了会影响证书和每日签到。请运行 sudo timedatectl set-ntp true。"
            "如果报错，就运行 sudo apt install systemd-timesyncd。",
        )
    else:
        words += Words(
            "Compare it with a phone's: this system does not say how it is set.",
            "查不到它是否自动对时，请和手机上的时间对一下。",
        )
    return HealthFinding("note", words)


def check_disk(folder: Path) -> HealthFinding:
    free = shutil.disk_usage(next(filter(Path.exists, [folder, *folder.absolute().parents]))).free
    words = Words(f"{free / 1e9:.1f} GB is free.", f"还剩 {free / 1e9:.1f} GB。")
    database = folder / SQLITE_FILE
    # A backup and an upgrade each need room for a copy.
    if free >= _LEAST_FREE_BYTES + 2 * (database.stat().st_size if database.exists() else 0):
        return HealthFinding("ok", words)
    words += Words(
        "Play stops when the disk is full. Delete some files, or rent a larger disk. "
        "`sudo journalctl --vacuum-size=100M` clears old logs.",
        "磁盘满了就打不了牌。请删掉用不着的文件，或者给云服务器扩容。"
        "运行 sudo journalctl --vacuum-size=100M 可以清掉旧日志。",
    )
    return HealthFinding("problem", words)


def check_database(place: Place) -> HealthFinding:
    if isinstance(place, Path):
        return _check_sqlite(place / SQLITE_FILE)
    try:
        describe(place)
    except (CannotDo, CannotOpen):
        words = Words(
            "PostgreSQL cannot be reached, or holds no Paiyou data. Check that it runs, and its address.",
            "连不上 PostgreSQL，或者里面没有牌友的数据。请检查它是否在运行，地址和密码是否写对。",
        )
        return HealthFinding("problem", words)
    return HealthFinding("ok", Words("PostgreSQL answers.", "PostgreSQL 连接正常。"))


def _check_sqlite(file: Path) -> HealthFinding:
    version = f"SQLite {sqlite3.sqlite_version}"
    if sqlite_is_too_old():
        needed = ".".join(map(str, OLDEST_SQLITE))
        words = Words(
            f"{version} is older than {needed}. Install from the Linux archive, which has its own.",
            f"{version} 太旧了，至少要 {needed}。请改用 Linux 安装包，它自带新版。",
        )
    elif not file.exists():
        words = (
            Words(
                f"There is no {file}. The server makes it when it first starts. If it was lost:",
                f"找不到 {file}。服务第一次启动时会建好它。如果是丢了，",
            )
            + _RESTORE
        )
    elif _is_whole(file):
        return HealthFinding("ok", Words(f"{version} finds no damage.", f"数据完好（{version}）。"))
    else:
        words = Words(f"{file} is damaged, or cannot be read.", f"{file} 损坏了，或者读不出来。") + _RESTORE
    return HealthFinding("problem", words)


def _is_whole(file: Path) -> bool:
    try:
        with closing(sqlite3.connect(f"{file.resolve().as_uri()}?mode=ro", uri=True)) as connection:
            return bool(connection.execute("PRAGMA quick_check(1)").fetchone() == ("ok",))
    except sqlite3.Error:
        return False


def check_backup(folder: Path | None, now: datetime) -> HealthFinding:
    """`folder` is None where no backups are scheduled."""
    if folder is None:
        words = Words(
            "Nightly backups are off. Take `enabled = false` out of the settings, or back up in another way.",
            "每晚自动备份被关掉了。请把设置里 [backups] 下的 enabled = false 删掉，或者自己定期备份。",
        )
        return HealthFinding("note", words)
    status = backup_status(folder)
    if status.failure:
        failed = Words("The last backup failed.", "上次备份没有成功。")
        return HealthFinding("problem", failed + _BACKUP_ADVICE[status.failure.cause])
    if status.made_at is None:
        words = Words(
            "There is none yet. Once someone has joined, one is made every night.",
            "还没有备份。有人加入以后，每天夜里会自动备份。",
        )
        return HealthFinding("note", words)
    made = datetime.fromtimestamp(status.made_at / 1000, now.tzinfo)
    words = Words(
        f"The last was at {made:%Y-%m-%d %H:%M}, in {folder}.",
        f"上次备份是 {made:%Y-%m-%d %H:%M}，存在 {folder}。",
    )
    if now - made > _OLDEST_BACKUP:
        words += Words(
            "That is over two days ago. Restart the server, and look again in five minutes.",
            "已经两天多没有备份了。请重启服务，过五分钟再看。",
        )
        return HealthFinding("problem", words)
    words += Words(
        "Now and then, download one from the console.", "建议隔一阵在管理后台下载一份，存到自己的电脑上。"
    )
    return HealthFinding("ok", words)
