import asyncio
import os
import sqlite3
import threading
from contextlib import closing

import pytest
from sqlalchemy import Engine, event, insert

from paiyou.store.database import Database
from paiyou.store.engines import CannotOpen, open_engine, writing
from paiyou.store.schema.play import players


def add_player(connection, name):
    connection.execute(insert(players).values(id=name[:20], name=name, avatar=0, created_at=0))


def could_commit(file):
    with closing(sqlite3.connect(file, timeout=0, isolation_level=None)) as outsider:
        try:
            outsider.execute("BEGIN IMMEDIATE")
        except sqlite3.OperationalError:
            return False
        return True


async def test_a_checkpoint_is_the_writers_and_nobody_can_commit_meanwhile(tmp_path):
    file, checkpoints = tmp_path / "paiyou.db", []

    def watch(_connection, _cursor, statement, *_):
        if "wal_checkpoint" in statement:
            checkpoints.append((threading.current_thread(), could_commit(file)))

    database = Database(tmp_path)
    event.listen(Engine, "before_cursor_execute", watch)
    try:
        writer = await database.write(lambda _: threading.current_thread())
        await database.write(add_player, "Ann")
        async with asyncio.timeout(30):
            while file.stat().st_size <= 4096:  # noqa: ASYNC110
                await asyncio.sleep(0.05)
        await database.write(add_player, "Bo")
    finally:
        await database.close()
        event.remove(Engine, "before_cursor_execute", watch)
    assert set(checkpoints) == {(writer, False)}


async def test_a_command_beside_a_server_never_checkpoints(tmp_path):
    database = Database(tmp_path)
    size = (tmp_path / "paiyou.db").stat().st_size
    engine = open_engine(tmp_path)
    with writing(engine) as connection:
        add_player(connection, "x" * 40_000_000)
    engine.dispose()
    assert (tmp_path / "paiyou.db").stat().st_size == size
    await database.close()


async def test_commits_are_flushed_through_the_drives_cache(tmp_path):
    database = Database(tmp_path)
    for pragma, value in {"synchronous": 2, "fullfsync": 1}.items():
        query = f"PRAGMA {pragma}"
        assert await database.write(lambda db, query=query: db.exec_driver_sql(query).scalar()) == value
    await database.close()


async def test_the_files_are_private_in_a_folder_that_is_not(tmp_path):
    def modes():
        return {file.name: file.stat().st_mode & 0o777 for file in tmp_path.glob("*.db*")}

    tmp_path.chmod(0o755)
    mask = os.umask(0o022)
    database = Database(tmp_path)
    os.umask(mask)
    assert modes() == dict.fromkeys(["paiyou.db", "paiyou.db-wal", "paiyou.db-shm"], 0o600)
    (tmp_path / "replaced-1.db").touch()
    for name in modes():
        (tmp_path / name).chmod(0o644)
    open_engine(tmp_path).dispose()
    assert set(modes().values()) == {0o600}
    await database.close()


def test_an_old_sqlite_is_refused_with_what_to_do(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 31, 1))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.31.1")
    with pytest.raises(CannotOpen, match=r"SQLite 3\.31\.1, and Paiyou needs 3\.35 or newer\. Use"):
        Database(tmp_path)
    assert not (tmp_path / "paiyou.db").exists()
