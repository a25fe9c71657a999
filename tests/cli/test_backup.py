import asyncio
import sqlite3
from contextlib import closing

import psycopg
import pytest
from sqlalchemy import insert

from paiyou.hosting.backups.copies import disposing
from paiyou.store.copying import revision_of
from paiyou.store.database import lock_folder
from paiyou.store.engines import open_engine, writing
from paiyou.store.schema.play import players
from paiyou.store.sqlite import sqlite_engine
from paiyou.store.upgrading import migrate
from tests.support.data_commands import at, contents, done, refused


def edit(file, script):
    with closing(sqlite3.connect(file)) as database:
        database.executescript(script)


@pytest.fixture
def backup(evening, tmp_path):
    done("backup", tmp_path / "backup.db", "--data", evening)
    return tmp_path / "backup.db"


async def test_a_backup_made_during_play_goes_on_elsewhere(serve, table, guest, place, tmp_path):
    url = place if isinstance(place, str) else None
    server, file = serve(database=url), tmp_path / "kept/backup.db"
    file.parent.mkdir()
    code, [player] = await table(server, 1)
    await player.send("auto", True)
    await player.until(lambda: player.room["deals"] == 2)
    await asyncio.to_thread(done, "backup", file, *at(url or server.data))
    assert ([*file.parent.iterdir()], file.stat().st_mode & 0o777) == ([file], 0o600)
    assert "server" in await asyncio.to_thread(refused, "restore", file, "--force", *at(url or server.data))
    server.kill()
    done("restore", file, "--force", *at(url or server.data))
    done("audit", *at(url or server.data))
    server.start()
    await player.connect(code)
    deals = player.room["deals"]
    await player.until(lambda: player.room["deals"] > deals)
    # New rows are numbered after the restored ones.
    await (await guest(server, "Newcomer")).create()
    assert "Rooms: 2" in await asyncio.to_thread(done, "audit", *at(url or server.data))


def test_every_row_comes_back_and_nothing_is_overwritten_unasked(evening, backup, place, tmp_path):
    bytes_before = backup.read_bytes()
    done("restore", backup, *at(place))
    assert contents(place) == contents(evening)
    assert "--force" in refused("restore", backup, *at(place))
    assert "--force" in refused("backup", backup, *at(place))
    assert backup.read_bytes() == bytes_before
    done("backup", backup, "--force", *at(place))
    done("restore", backup, "--data", tmp_path / "again")
    assert contents(tmp_path / "again") == contents(evening)


def test_a_bad_file_changes_nothing(evening, backup, place, tmp_path):
    done("restore", backup, *at(place))
    whole, file = backup.read_bytes(), tmp_path / "bad.db"
    spoiled = {b"": "not Paiyou's", b"words " * 100: "not a database", whole[: len(whole) // 2]: "malformed"}
    for data, cause in spoiled.items():
        file.write_bytes(data)
        assert cause in refused("restore", file, "--force", *at(place))
    for script, cause in {
        "delete from rooms": "refers to one that rooms lacks",
        "drop table holds": "lacks the table holds",
        "update alembic_version set version_num = '9999'": "newer Paiyou",
    }.items():
        file.write_bytes(whole)
        edit(file, script)
        assert cause in refused("restore", file, "--force", *at(place))
    assert "no such file" in refused("restore", tmp_path / "absent", "--force", *at(place))
    assert contents(place) == contents(evening)


def test_a_restore_that_postgresql_refuses_half_way_loses_nothing(evening, backup, postgres):
    url = postgres.new_database()
    done("restore", backup, "--database", url)
    edit(backup, "update players set name = 'Other'; update hands set number = number + 99999999999")
    assert "out of range" in refused("restore", backup, "--force", "--database", url)
    assert contents(url) == contents(evening)
    with psycopg.connect(url) as connection:
        assert connection.execute("select nextval('rooms_id_seq')").fetchone() == (4,)


def test_a_replaced_database_is_kept_even_if_it_is_damaged(evening, backup):
    (evening / "paiyou.db").write_bytes(b"ruined" * 100)
    assert "replaced-1.db" in done("restore", backup, "--force", "--data", evening)
    edit(evening / "paiyou.db", "update players set name = 'Later'")
    done("restore", backup, "--force", "--data", evening)
    assert (evening / "replaced-1.db").read_bytes() == b"ruined" * 100
    done("restore", evening / "replaced-2.db", "--force", "--data", evening)
    assert {player.name for player in contents(evening)["players"]} == {"Later"}


def test_older_data_is_left_as_it_is_and_its_backup_is_migrated(place, tmp_path):
    old = tmp_path / "old"
    old.mkdir()
    with disposing(sqlite_engine(old / "paiyou.db")) as engine:
        with writing(engine) as connection:
            migrate(connection, "0001")
            connection.execute(insert(players).values(id="a", name="Ann", avatar=0, created_at=0))
        done("backup", tmp_path / "old.db", "--data", old)
        assert "Card ledgers: 1" in done("audit", "--data", old)
        with engine.connect() as connection:
            assert "older version's" in refused("admin", "--data", old)
            assert revision_of(connection) == "0001"
    done("restore", tmp_path / "old.db", *at(place))
    assert [(player.name, player.cards) for player in contents(place)["players"]] == [("Ann", 30)]


def test_a_place_with_no_data_is_an_error_and_stays_empty(place, tmp_path):
    for command in (["admin"], ["backup", tmp_path / "file"], ["admin", "--list"], ["audit"]):
        assert "holds no Paiyou data" in refused(*command, *at(place))
    assert [*tmp_path.iterdir()] == []


def test_a_backup_goes_only_where_it_can(evening, tmp_path):
    for file, cause in {
        evening / "paiyou.db": "the database itself",
        tmp_path: "is not a file",
        tmp_path / "absent/backup.db": "No such file",
    }.items():
        assert cause in refused("backup", file, "--force", "--data", evening)


def test_copying_into_postgresql(evening, postgres):
    url = postgres.new_database()
    assert "--database" in refused("copy", "--data", evening)
    with lock_folder(evening) as lock:
        assert "another Paiyou server" in refused("copy", "--data", evening, "--database", url)
        lock.release(force=True)
    open_engine(url).dispose()
    done("copy", "--data", evening, "--database", url)
    assert contents(url) == contents(evening)
    assert "Hands: 8" in done("audit", "--database", url)
    assert "--force" in refused("copy", "--data", evening, "--database", url)
