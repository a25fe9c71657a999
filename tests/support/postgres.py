"""A real PostgreSQL on loopback, which a test may stop and start."""

import itertools
import os
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path

import psycopg

# PostgreSQL refuses to run as root.
_USER = "postgres" if os.geteuid() == 0 else None


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def _program(name):
    found = shutil.which(name) or max(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"), default=None)
    assert found, "the tests need PostgreSQL: see scripts/install_test_tools.sh"
    return str(found)


class Postgres:
    def __init__(self):
        self.port = free_port()
        self._folder = Path(tempfile.mkdtemp(prefix="paiyou-postgres"))
        self._names = (f"paiyou{number}" for number in itertools.count())
        if _USER:
            shutil.chown(self._folder, _USER)
        self._run("initdb", "--auth=trust", "--username=paiyou", "--encoding=UTF8", "--locale=C", "--no-sync")
        self.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        if (self._folder / "data/postmaster.pid").exists():
            self.stop()
        shutil.rmtree(self._folder)

    def url(self, name, port=None):
        return f"postgresql://paiyou@127.0.0.1:{port or self.port}/{name}"

    def new_database(self):
        """The URL of an empty one."""
        name = next(self._names)
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url(name)

    def start(self):
        options = f"-h 127.0.0.1 -p {self.port} -k {self._folder}"
        self._run("pg_ctl", "start", "--wait", "--options", options, "--log", str(self._folder / "log"))

    def stop(self, mode="immediate"):
        """By default as in a crash."""
        self._run("pg_ctl", "stop", "--wait", "--mode", mode)

    def _run(self, program, *arguments):
        command = [_program(program), "--pgdata", str(self._folder / "data"), *arguments]
        subprocess.run(command, user=_USER, cwd=self._folder, stdout=subprocess.DEVNULL, check=True)
