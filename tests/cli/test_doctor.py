import os
import re
import shutil
import socket
import time
from types import SimpleNamespace

import msgspec
import pytest

from paiyou.hosting.backups.folder import BackupFailure, record_outcome
from paiyou.hosting.certificates.status import CertificateFailure, CertificateStatus
from tests.support.caddy import self_signed
from tests.support.commands import paiyou
from tests.support.console import signed_in
from tests.support.machine import script
from tests.support.ports import free_ports

DAY = 86_400


@pytest.fixture
def doctor(tmp_path, monkeypatch):
    """Runs it on a folder with these settings, and gives each check's mark and words by its title."""
    script(tmp_path / "bin/timedatectl", "echo yes")
    monkeypatch.setenv("PATH", f"{tmp_path}/bin{os.pathsep}{os.environ['PATH']}")

    def run(folder, **settings):
        for key, value in ({"host": "127.0.0.1", "port": free_ports(1)[0]} | settings).items():
            monkeypatch.setenv(f"PAIYOU_{key.upper()}", str(value))
        result = paiyou("doctor", "--data", folder, "--lang", "zh")
        assert result.exit_code == ("【有问题】" in result.output)
        return {
            title: f"{mark} {words}"
            for mark, title, words in re.findall(r"【(.+)】(.+)\n +(.+)", result.output)
        }

    return run


async def test_a_sound_server_passes_and_its_console_shows_the_same(doctor, server, guest):
    operator = await guest(server)
    assert await operator.error("GET", "/console/health") == "console_off"
    checks = (await (await signed_in(operator)).call("GET", "/console/health"))["checks"]
    found = doctor(server.data, port=server.port)
    marks = {title: words.split()[0] for title, words in found.items()}
    assert marks == dict.fromkeys(("端口", "时间", "磁盘", "数据库", "代理"), "正常") | {
        "证书": "留意",
        "备份": "留意",
    }
    assert [check["title"][0] for check in checks] == list(found)
    assert all(
        check["text"][0] in found[check["title"][0]]
        for check in checks
        if check["id"] not in ("clock", "disk")
    )

    await (await guest(server, headers={"X-Forwarded-For": "203.0.113.9"})).call(
        "POST", "/me", {"name": "Ann"}
    )
    assert re.match("有问题.*PAIYOU_TRUSTED_PROXIES=127.0.0.1", doctor(server.data, port=server.port)["代理"])


def test_a_stopped_server_is_told_from_a_port_that_another_program_has(doctor, evening):
    assert re.match("有问题 服务没有在运行", doctor(evening)["端口"])
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        https = {"https": "a.test", "agree_tos": "true", "http_port": free_ports(1)[0]}
        assert re.match(f"有问题 {port} 端口被别的程序占用", doctor(evening, port=port, **https)["端口"])


@pytest.mark.parametrize(
    ("days_left", "cause", "told"),
    [
        (3, None, "正常 证书有效期到"),
        (3, "port_closed", "有问题 证书有效期到.*续期没有成功.*安全组"),
        (-1, None, "有问题 证书已在.*过期"),
        (None, "dns", "有问题 还没有拿到证书.*域名解析不到"),
    ],
)
def test_the_certificates_state_is_told_with_its_cause(doctor, evening, days_left, cause, told):
    expires = days_left and int((time.time() + days_left * DAY) * 1000)
    status = CertificateStatus(
        "a.test", expires_at=expires, failure=cause and CertificateFailure(cause, "", 0)
    )
    (evening / "https").mkdir()
    (evening / "https/status.json").write_bytes(msgspec.json.encode(status))
    assert re.match(
        told, doctor(evening, https="a.test", agree_tos="true", http_port=free_ports(1)[0])["证书"]
    )


def test_the_hosts_own_certificate_is_read_from_its_file(doctor, evening):
    certificate, key = self_signed(evening)
    assert "证书有效期到" in doctor(evening, tls_cert=certificate, tls_key=key)["证书"]
    assert re.match("有问题 读不出证书", doctor(evening, tls_cert=key, tls_key=key)["证书"])


def test_a_free_running_clock_and_a_full_disk_are_told(doctor, evening, tmp_path, monkeypatch):
    script(tmp_path / "bin/timedatectl", "echo no")
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=300_000_000))
    found = doctor(evening)
    assert re.match("留意.*set-ntp true", found["时间"])
    assert re.match("有问题 还剩 0.3 GB", found["磁盘"])


def test_a_damaged_or_missing_database_is_told_and_none_is_made(doctor, evening, tmp_path):
    with (evening / "paiyou.db").open("r+b") as file:
        file.seek(8192)
        file.write(b"\xff" * 20_000)
    assert re.match("有问题.*损坏.*--restore", doctor(evening)["数据库"])
    assert re.match("有问题 找不到", doctor(tmp_path / "nowhere")["数据库"])
    assert not (tmp_path / "nowhere").exists()


def test_a_backup_that_is_old_or_failed_is_a_problem(doctor, evening):
    (evening / "backups").mkdir(exist_ok=True)
    (file := evening / "backups/paiyou-2026-01-01.db").touch()
    assert re.match("正常 上次备份是", doctor(evening)["备份"])
    os.utime(file, (0, time.time() - 3 * DAY))
    assert re.match("有问题.*两天多", doctor(evening)["备份"])
    record_outcome(file.parent, BackupFailure("disk_full", "", 0))
    assert re.match("有问题.*磁盘满了", doctor(evening)["备份"])
