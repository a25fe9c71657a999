"""What a backup and a restore do about removals, owners, odd disks and being killed."""

import os
import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from sqlalchemy import select

from paiyou.hosting.backups import restoring, saving
from paiyou.hosting.backups.copies import disposing
from paiyou.hosting.backups.scratch import scratch_file
from paiyou.store import accounts
from paiyou.store.engines import open_engine, writing
from paiyou.store.schema.play import players
from tests.support.data_commands import at, contents, done, refused

NOBODY = 65534


def delete_account(place, name):
    with disposing(open_engine(place)) as engine, writing(engine) as connection:
        player = connection.scalar(select(players.c.id).filter_by(name=name))
        accounts.erase(connection, player, 1)
        return player


def credentials(place):
    return {row.name: row.credential_hash for row in contents(place)["operators"]}


def test_a_restore_brings_back_no_deleted_account_and_no_revoked_credential(evening, place, tmp_path):
    file = tmp_path / "backup.db"
    for name in ("kept", "revoked", "replaced"):
        done("admin", name, "--data", evening)
    assert f"{evening}, with 3 players and 1 match" in done("backup", file, "--data", evening)
    assert "since the backup is back" in done("restore", file, *at(place))
    gone = {delete_account(place, "Ann"), delete_account(place, "Bo")}  # Bo has a seat in the backup.
    for arguments in (["revoked", "--revoke"], ["replaced"], ["new"]):
        done("admin", *arguments, *at(place))
    valid = credentials(place)
    for _ in range(2):
        told = done("restore", file, "--force", *at(place))
        assert "deleted accounts 2, revoked or replaced console credentials 2" in told
        rows = contents(place)
        assert {player.name for player in rows["players"]} == {"", "Cai"}
        assert gone.isdisjoint(row.player_id for table in ("tokens", "counts") for row in rows[table])
        assert credentials(place) == valid
    assert "All is in order" in done("audit", *at(place))


def test_a_database_with_no_players_is_not_saved_over_a_backup(tmp_path):
    open_engine(tmp_path).dispose()
    (tmp_path / "backup.db").write_text("the last good one")
    assert "holds no players" in refused("backup", tmp_path / "backup.db", "--force", "--data", tmp_path)
    assert (tmp_path / "backup.db").read_text() == "the last good one"


def test_a_folder_may_have_a_gbk_name(evening, tmp_path):
    folder = tmp_path / os.fsdecode("牌友 100%?".encode("gbk"))
    shutil.copytree(evening, folder)
    saving.back_up(folder, folder / "backup.db", force=False)
    restoring.restore(folder / "backup.db", folder, force=True)
    assert contents(folder) == contents(evening)


def test_data_that_cannot_be_written_to_is_backed_up_and_restored_with_its_log(evening, tmp_path):
    disk = tmp_path / "disk"
    with closing(sqlite3.connect(evening / "paiyou.db")) as connection:
        with connection:
            connection.execute("UPDATE players SET name = 'Late'")
        shutil.copytree(evening, disk, ignore=shutil.ignore_patterns("*-shm"))
    # Root may write anywhere, but SQLite follows no link: it cannot make its index, as on a read-only disk.
    (disk / "paiyou.db-shm").symlink_to(tmp_path / "absent/index")
    done("backup", tmp_path / "backup.db", "--data", disk)
    for number, file in enumerate([tmp_path / "backup.db", disk / "paiyou.db"]):
        done("restore", file, "--data", tmp_path / str(number))
        assert {player.name for player in contents(tmp_path / str(number))["players"]} == {"Late"}


def test_what_is_restored_belongs_to_the_folders_owner(evening, tmp_path):
    owner = os.geteuid() or NOBODY
    (home := tmp_path / "home").mkdir()
    os.chown(home, owner, -1)
    for _ in range(2):
        done("restore", evening / "paiyou.db", "--force", "--data", home / "share/paiyou")
    assert {path.stat().st_uid for path in home.rglob("*")} == {owner}


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGKILL])
def test_a_killed_backup_leaves_no_copy_for_long(evening, tmp_path, stop):
    (folder := tmp_path / "kept").mkdir()
    killed_half_way = (
        "import os; from paiyou.cli import main; from paiyou.hosting.backups import copies;"
        f"copies.check = lambda *_: os.kill(os.getpid(), {stop:d}); main()"
    )
    command = [sys.executable, "-c", killed_half_way, "backup", folder / "a.db", "--data", evening]
    assert subprocess.run(command, check=False).returncode in (-stop, 128 + stop)
    assert len([*folder.iterdir()]) == (stop == signal.SIGKILL)
    with scratch_file(folder) as in_use:
        done("backup", folder / "b.db", "--data", evening)
        assert {*folder.iterdir()} == {in_use.parent, folder / "b.db"}
