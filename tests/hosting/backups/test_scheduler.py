import asyncio
import sqlite3
from contextlib import closing
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from paiyou.hosting.backups import copies, job, restoring, scheduler
from paiyou.hosting.backups.failures import CannotDo
from paiyou.hosting.backups.folder import backup_status
from paiyou.hosting.backups.scheduler import Backups
from paiyou.players.accounts import Accounts
from paiyou.players.cards import CardRules
from paiyou.store.database import Database
from paiyou.store.engines import engine_as_it_is, make_folder, writing
from paiyou.store.upgrading import REVISION, migrate

ZONE = ZoneInfo("Asia/Shanghai")


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "kept"


@pytest.fixture
def at(monkeypatch):
    """Sets the clock of a server that has been up for a while."""
    monkeypatch.setattr(scheduler, "SECONDS_AFTER_START", 0)

    def set_clock(time):
        now = int(datetime.fromisoformat(time).replace(tzinfo=ZONE).timestamp() * 1000)
        monkeypatch.setattr(scheduler, "now_ms", lambda: now)

    set_clock("2026-12-29 19:00")
    return set_clock


def names_in(folder):
    return sorted(file.name for file in folder.glob("*.db"))


async def test_servers_that_share_a_folder_make_one_backup_a_day(database, place, folder, at, caplog):
    caplog.set_level("INFO")
    servers = [Backups(database, place, folder, ZONE) for _ in range(2)]
    await servers[0].back_up_if_due()
    assert not folder.exists()
    await Accounts(database, CardRules()).create("Ann")
    for time, days in {"12-29 19:00": [29], "12-30 03:59": [29], "12-30 04:00": [29, 30]}.items():
        at(f"2026-{time}")
        await asyncio.gather(*(server.back_up_if_due() for server in servers))
        assert names_in(folder) == [f"paiyou-2026-12-{day}.db" for day in days]
    assert caplog.messages.count("Made the daily backup") == 2
    newest, _, failure = backup_status(folder)
    assert (newest.name, newest.stat().st_mode & 0o777, failure) == ("paiyou-2026-12-30.db", 0o600, None)
    assert restoring.restore(newest, folder / "again", force=False).contents.players == 1


async def test_a_backup_of_damaged_data_is_not_kept_and_is_tried_again_later(
    tmp_path, folder, at, monkeypatch
):
    def edit(statement):
        with closing(sqlite3.connect(tmp_path / "paiyou.db")) as connection, connection:
            connection.execute(statement)

    database = Database(tmp_path)
    await Accounts(database, CardRules()).create("Ann")
    edit("INSERT INTO seats (player_id, room_id) VALUES ('nobody', 1)")
    server = Backups(database, tmp_path, folder, ZONE)
    await server.back_up_if_due()
    edit("DELETE FROM seats")
    await server.back_up_if_due()
    assert (names_in(folder), backup_status(folder).failure.cause) == ([], "damaged")
    await Backups(database, tmp_path, folder, ZONE).back_up_if_due()
    assert (len(names_in(folder)), backup_status(folder).failure) == (1, None)
    await database.close()


async def test_a_backup_never_takes_the_room_that_play_needs(database, place, tmp_path, monkeypatch):
    monkeypatch.setattr(job, "_ROOM_FOR_PLAY", 2**60)
    with pytest.raises(CannotDo, match="MB free on its disk") as caught:
        job._back_up_if_there_is_room(place, tmp_path / "backup.db")
    assert (caught.value.cause, names_in(tmp_path)) == ("disk_full", [])


async def test_a_server_backs_up_by_itself_unless_told_not_to(serve, guest, monkeypatch):
    off, on = serve(), serve()
    (off.data / "paiyou.toml").write_text("[backups]\nenabled = false")
    for server in (off, on):
        await guest(server, "Ann")
        server.asked["backs_up"] = True
        server.restart()
    async with asyncio.timeout(60):
        while not backup_status(on.data / "backups").newest:  # noqa: ASYNC110
            await asyncio.sleep(0.1)
    assert not (off.data / "backups").exists()


def test_a_server_migrates_nothing_until_it_has_a_backup(serve, place, tmp_path, folder, monkeypatch):
    url = place if isinstance(place, str) else None
    place = url or tmp_path / "data0"
    make_folder(tmp_path / "data0")
    with copies.disposing(engine_as_it_is(place)) as engine, writing(engine) as connection:
        migrate(connection, "0001")
        connection.exec_driver_sql(
            "INSERT INTO players (id, name, avatar, created_at) VALUES ('a', 'Ann', 0, 0)"
        )
    monkeypatch.setenv("PAIYOU_BACKUPS_FOLDER", str(folder))
    monkeypatch.setenv("PAIYOU_BACKUPS_ENABLED", "false")
    folder.write_text("in the way")
    with pytest.raises(AssertionError, match="must be backed up before it is upgraded"):
        serve(database=url)
    assert copies.describe(place).revision == "0001"
    folder.unlink()
    serve(database=url).kill()
    assert copies.describe(place).revision == REVISION
    with closing(sqlite3.connect(folder / "before-upgrade-from-0001.db")) as backup:
        assert backup.execute("SELECT version_num, name FROM alembic_version, players").fetchall() == [
            ("0001", "Ann")
        ]
