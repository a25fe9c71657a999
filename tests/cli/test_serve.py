import os
import re
import signal
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing
from itertools import takewhile
from urllib.error import HTTPError
from urllib.request import urlopen

import pytest

from paiyou.server.addresses import lan_addresses

SERVE = [sys.executable, "-m", "paiyou", "serve"]


def one_line_from(*flags):
    result = subprocess.run(
        [*SERVE, *map(str, flags)], capture_output=True, text=True, timeout=60, check=False
    )
    assert (result.returncode, result.stderr.count("\n")) == (1, 1), result.stderr
    return result.stderr


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_it_prints_its_address_and_a_qr_code_serves_and_stops_quietly(tmp_path, stop):
    command = [*SERVE, "--port", "0", "--data", tmp_path]
    # A shell's background job would pass on that it ignores Ctrl+C.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as server:
        try:
            url, reach = server.stdout.readline().split()[-1], server.stdout.readline()
            assert "Phones on the same network" in reach if lan_addresses() else "Only this computer" in reach
            assert urlopen(f"{url}/healthz").status == 200
            assert b"<title>" in urlopen(f"{url}/r/123456").read()
            with pytest.raises(HTTPError, match="404"):
                urlopen(f"{url}/assets/../../app.py")
        finally:
            server.send_signal(stop)
        assert "▀" in server.stdout.read()
        assert (server.stderr.read(), server.wait()) == ("", 0)


def test_a_chinese_console_is_told_in_chinese_with_a_qr_code_that_it_can_draw(tmp_path):
    chinese = os.environ | {"LANGUAGE": "zh_CN", "PYTHONIOENCODING": "cp936"}
    command = [*SERVE, "--host", "127.0.0.1", "--port", "0", "--data", tmp_path]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="cp936", env=chinese) as server:
        try:
            started, _, *picture = takewhile(lambda line: "数据保存在" not in line, server.stdout)
            command[command.index("0")] = started.rpartition(":")[2].strip()
            second = subprocess.run(command, capture_output=True, encoding="cp936", env=chinese, check=False)
        finally:
            server.kill()
    assert started.startswith("牌友已启动") and "端口已被别的程序占用" in second.stderr
    # Nothing but coloured spaces, two to a module, in a square.
    assert {re.sub(r"\x1b\[\d+m", "", line) for line in picture} == {"  " * len(picture) + "\n"}


def test_a_taken_port_gets_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "already in use" in one_line_from("--port", taken.getsockname()[1], "--data", tmp_path)


def test_a_folder_that_cannot_be_used_gets_one_line(tmp_path, serve):
    (tmp_path / "file").touch()
    (tmp_path / "paiyou.db").write_text("not a database, but long enough to be read as one")
    newer = serve()
    assert "another Paiyou server" in one_line_from("--port", 0, "--data", newer.data)
    newer.kill()
    with closing(sqlite3.connect(newer.data / "paiyou.db")) as database, database:
        database.execute("update alembic_version set version_num = '9999'")
    causes = {
        tmp_path / "file": "is a file",
        tmp_path / "file/in": "file is a file",
        tmp_path: "not a database",
    }
    for folder, cause in (causes | {newer.data: "newer Paiyou"}).items():
        assert cause in one_line_from("--port", 0, "--data", folder)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--tls-cert", "cert.pem"], "go together"),
        (["--tls-cert", __file__, "--tls-key", __file__], "not a PEM certificate"),
        (["--tls-cert", "absent", "--tls-key", "absent"], "No such file"),
        (["--trusted-proxy", "caddy"], "--trusted-proxy"),
        (["--public-url", "https://example.test/mahjong"], "with no path"),
    ],
)
def test_a_wrong_flag_gets_one_line(tmp_path, flags, cause):
    assert cause in one_line_from("--port", 0, "--data", tmp_path, *flags)
