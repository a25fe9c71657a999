"""How SQLite's files are opened, checkpointed and kept private."""

import os
import sqlite3
from contextlib import suppress
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Engine, QueuePool, create_engine, event

SQLITE_FILE = "paiyou.db"
OLDEST_SQLITE = (3, 35, 0)
"""The first with RETURNING."""

_PRAGMAS = (
    "journal_mode=WAL",
    "synchronous=FULL",
    "fullfsync=ON",  # On macOS a plain fsync leaves the data in the drive's cache.
    "wal_autocheckpoint=0",  # See `checkpoint`.
    "journal_size_limit=67108864",  # The log grows while a backup reads, and should shrink again.
    "foreign_keys=ON",
    "secure_delete=ON",
    "temp_store=MEMORY",
    "cache_size=-16000",  # In kB: the last page of every live room's log.
)


def sqlite_is_too_old() -> bool:
    return sqlite3.sqlite_version_info < OLDEST_SQLITE


def sqlite_engine(file: Path) -> Engine:
    engine = create_engine(
        URL.create("sqlite", database=str(file)),
        hide_parameters=True,
        pool_use_lifo=True,
    )

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _: object) -> None:
        connection.isolation_level = None
        for pragma in _PRAGMAS:
            connection.execute(f"PRAGMA {pragma}")

    return engine


def read_only_engine(file: Path) -> Engine:
    """It changes nothing in the file, not even by a checkpoint as it closes."""
    uri = f"{file.resolve().as_uri()}?mode=ro"
    return create_engine(
        "sqlite://", creator=lambda: sqlite3.connect(uri, uri=True, isolation_level=None), poolclass=QueuePool
    )


def checkpoint(engine: Engine) -> None:
    """Copy the write-ahead log into the database file, while nobody can commit.

    Up to 3.51.2, SQLite can corrupt a database when one connection checkpoints as another commits
    (its "WAL-reset" bug). The other may be in any process, such as `paiyou admin`, so a second
    connection holds the write lock meanwhile. A FULL checkpoint would take that lock too, but it
    waits for readers such as a backup, and goes on without the lock if it is busy.

    The only other checkpoint is the one that closing the last connection makes, under an exclusive lock.
    """
    # The pool lends first what it was given back last, so the writer keeps its connection and its cache.
    with engine.connect() as writer, engine.connect() as guard:
        guard.exec_driver_sql("BEGIN IMMEDIATE")
        writer.exec_driver_sql("PRAGMA wal_checkpoint(PASSIVE)").all()


def files_of(database: Path) -> list[Path]:
    """The database, then its log and the log's index."""
    return [database.with_name(database.name + ending) for ending in ("", "-wal", "-shm")]


def create_privately(file: Path) -> None:
    """Make an empty file if there is none. SQLite gives its other files the same mode and owner."""
    # An existing file is never opened: closing it would drop every lock that this process has on it.
    with suppress(FileExistsError):
        file.touch(0o600, exist_ok=False)
        give_to_owner(file, file.parent)


def make_private(folder: Path) -> None:
    """Close a data folder's databases to other users, who could read the hands in play from them."""
    for file in (*files_of(folder / SQLITE_FILE), *folder.glob("replaced-*.db*")):
        # Some disks have no modes, and only a file's owner may change one.
        with suppress(OSError):
            if (mode := file.stat().st_mode) & 0o077:
                file.chmod(mode & 0o700)


def give_to_owner(path: Path, of: Path) -> None:
    """What root makes among a service's files must belong to the service."""
    if os.name == "posix" and os.geteuid() == 0:
        owner = of.stat()
        with suppress(PermissionError):  # Some disks have no owners.
            os.chown(path, owner.st_uid, owner.st_gid, follow_symlinks=False)
