"""`setup` from end to end, with a real server under a stand-in for systemd."""

import gzip
import json
import re
import socket
import sqlite3
import ssl
import sys
from contextlib import closing

import pytest

from tests.support.commands import ROOT
from tests.support.machine import Machine, script
from tests.support.pebble import Pebble
from tests.support.ports import free_ports

CREDENTIAL = r"(?m)^ +(\w{4}(?:-\w{4}){3})$"
ENGLISH_SENTENCE = r"\b[A-Za-z][a-z]+ (the|is|a|to|and|of) "


@pytest.fixture
def machine(tmp_path):
    machine = Machine(tmp_path / "machine")
    yield machine
    machine.run("systemctl", "stop")


def on_loopback(machine):
    machine.settings.parent.mkdir(parents=True)
    machine.settings.write_text(f"# Mine.\nPAIYOU_HOST=127.0.0.1\nPAIYOU_PORT={machine.port}\n")


def dump(file):
    with closing(sqlite3.connect(file)) as connection:
        return list(connection.iterdump())


async def test_a_host_who_reads_chinese_installs_upgrades_and_removes_it(machine, guest, tmp_path):
    with Pebble(tmp_path) as authority:
        flags = [each for each in authority.flags if each != "--agree-tos"]
        first = machine.setup(*flags, "--port", machine.port, answers="1\n１２７。０。０。１\ny\n\n\n")
    assert first.returncode == 0, first.stdout
    assert not re.search(ENGLISH_SENTENCE, first.stdout)
    machine.url, _, invitation = first.stdout.split()[-1].partition("/i/")
    assert machine.url == f"https://127.0.0.1:{machine.port}"
    assert "█" in first.stdout
    assert "--system" in (machine.root / "run/users").read_text()
    assert (machine.root / "run/enabled").exists()
    assert machine.settings.stat().st_mode & 0o777 == 0o600

    host = await guest(machine, ssl=ssl.create_default_context(cafile=authority.root))
    assert await host.error("POST", "/me", {"name": "二舅"}) == "not_invited"
    await host.call("POST", "/me", {"name": "二舅", "invitation": invitation})
    await host.call("POST", "/console/session", {"credential": re.search(CREDENTIAL, first.stdout)[1]})
    assert host.status == 200
    code = await host.create()
    for _ in range(3):
        await host.ask("add_bot", "steady")
    await host.send("start")
    await host.until(lambda: host.prompt)
    await host.connect(code)
    hand = host.hand
    await host.disconnect()

    doctor = machine.paiyou("doctor")
    assert (doctor.returncode, "【正常】证书" in doctor.stdout) == (0, True), doctor.stdout
    assert not re.search(ENGLISH_SENTENCE, doctor.stdout)
    assert "admin" in machine.paiyou("admin", "--list").stdout
    assert machine.paiyou("backup", "kept.db").returncode == 0

    settings = machine.settings.read_text()
    second = machine.setup(release=machine.release("2"), answers="\n")
    assert second.returncode == 0, second.stdout
    assert (second.stdout.split()[-1], machine.settings.read_text()) == (first.stdout.split()[-1], settings)
    assert not re.search(CREDENTIAL, second.stdout)
    assert (machine.root / "opt/paiyou/current").resolve().name == "2"
    assert len(list(machine.data.glob("backups/before-setup-*.db"))) == 1
    assert len((machine.root / "run/users").read_text().splitlines()) == 1
    await host.connect(code)
    assert host.hand == hand

    assert machine.paiyou("setup", "--remove", "--yes").returncode == 0
    assert set(machine.files()) == {"etc/paiyou/env", "etc/paiyou/acme-ca.pem"}
    assert "二舅" in "".join(dump(machine.data / "paiyou.db"))
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.1", machine.port))


async def test_a_version_that_does_not_come_up_is_undone_and_a_good_one_takes_over(machine, guest):
    """The earlier install is by deploy/paiyou.service, with the data of the release that had schema 0003."""
    released = ROOT / "tests/data/released/0003"
    database = machine.data / "paiyou.db"
    machine.data.mkdir(parents=True)
    database.write_bytes(gzip.decompress((released / "paiyou.db.gz").read_bytes()))
    on_loopback(machine)
    machine.unit.parent.mkdir(parents=True)
    machine.unit.write_text((ROOT / "deploy/paiyou.service").read_text())
    script(machine.root / "opt/paiyou/bin/paiyou", "exec sleep 600")
    for verb in ("enable", "start"):
        machine.run("systemctl", verb)
    files, data = machine.files(), dump(database)

    harm = (
        f"import sqlite3; sqlite3.connect('{database}').executescript('DROP TABLE entries'); exit('no start')"
    )
    failed = machine.setup(
        "--yes", "--lang", "zh", release=machine.release("bad", f'{sys.executable} -c "{harm}"')
    )
    assert failed.returncode == 1
    assert all(each in failed.stdout for each in ("已经退回", "服务没能正常启动", "no start"))
    assert (machine.files(), dump(database)) == (files, data)
    assert dump(machine.data / "failed-upgrade.db") != data
    assert "ActiveState=active" in machine.run("systemctl", "show").stdout

    upgraded = machine.setup("--yes")
    assert upgraded.returncode == 0, upgraded.stdout
    assert machine.settings.read_text().startswith("# Mine.\n")
    seen = json.loads((released / "seen.json").read_text("utf-8"))
    player = await guest(machine, headers={"Cookie": f"paiyou={seen['tokens'][0]}"})
    assert (await player.call("GET", f"/matches/{seen['match']}")) and player.status == 200


def test_a_new_server_starts_from_another_ones_backup(machine, evening):
    on_loopback(machine)
    moved = machine.setup("--yes", "--no-https", "--restore", evening / "paiyou.db")
    assert moved.returncode == 0, moved.stdout
    assert "Rooms: 3" in machine.paiyou("audit").stdout

    (machine.root / "letter.txt").write_text("Dear all, " * 100)
    refused = machine.setup("--yes", "--lang", "zh", "--restore", "letter.txt")
    assert (refused.returncode, "备份文件用不了" in refused.stdout) == (1, True)
    socket.create_connection(("127.0.0.1", machine.port)).close()
    assert "Ann" in "".join(dump(machine.data / "paiyou.db"))


def test_a_port_that_another_program_has_is_named_and_nothing_is_left(machine):
    with socket.create_server(("127.0.0.1", machine.port)):
        done = machine.setup(
            "--yes", "--lang", "zh", "--behind-proxy", "https://a.test", "--port", machine.port
        )
    assert (done.returncode, machine.files()) == (1, {})
    assert f"{machine.port} 端口被别的程序占用了" in done.stdout


def test_with_no_certificate_it_stays_installed_and_says_why(machine):
    with socket.socket() as unopened:
        unopened.bind(("127.0.0.1", 0))
        flags = ["--acme-url", f"https://127.0.0.1:{unopened.getsockname()[1]}/dir", "--agree-tos"]
        ports = ["--port", machine.port, "--http-port", *free_ports(1)]
        done = machine.setup("--yes", "--lang", "zh", "--https", "127.0.0.1", *flags, *ports)
    assert (done.returncode, machine.unit.exists()) == (1, True)
    assert "先别急着发" in done.stdout
    assert "连不上证书机构" in done.stdout
