"""A server in a process of its own, which a test may kill."""

import json
import os
import subprocess
import sys
import time

from paiyou.server.pages import CLIENT
from tests.support.commands import ROOT

QUICK = {
    "beat": (0, 0),
    "long_beat": (0, 0),
    "bot_turn": (0, 0),
    "bot_claim": (0, 0),
    "opening": 0,
    "result_unattended": 0,
    "disclosure": 20_000,
}
# It waits for each phone's part in the shuffle however long that takes, and for a tap after each result.
LINGERING = QUICK | {"disclosure": 10**7, "result_unattended": 10**7}


class Server:
    def __init__(
        self,
        data,
        pace=QUICK,
        rig=None,
        proxies=(),
        client=CLIENT,
        database=None,
        flags=(),
        now=None,
        source=ROOT,
    ):
        """`database` is a PostgreSQL URL, `flags` go to `paiyou serve`, and `now` sets the clock, in ms.

        `source` is the checkout whose code serves.
        """
        self.data, self._source = data, source
        self.asked = {
            "port": 0,
            "flags": [*(["--database", database] if database else []), "--data", str(data), *map(str, flags)],
            "pace": pace,
            "rig": rig,
            "clock_ahead": 0,
            "client": str(client),
        }
        self.asked["flags"] += [f"--trusted-proxy={proxy}" for proxy in proxies]
        self._set_clock(now)
        self._errors = data.with_name(data.name + ".log")
        self.start()

    @property
    def port(self):
        return self.asked["port"]

    @property
    def log(self):
        return self._errors.read_text()

    def start(self):
        with self._errors.open("a") as errors:
            command = [sys.executable, "-m", "tests.support.launch", json.dumps(self.asked)]
            variables = (
                None if self._source == ROOT else os.environ | {"PYTHONPATH": str(self._source / "src")}
            )
            self.process = subprocess.Popen(
                command, cwd=self._source, env=variables, stdout=subprocess.PIPE, stderr=errors, text=True
            )
        self.url = self.process.stdout.readline().strip()
        assert self.url, self.log
        self.asked["port"] = int(self.url.rpartition(":")[2])

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def restart(self, now=None):
        self.kill()
        self._set_clock(now)
        self.start()

    def _set_clock(self, now):
        if now is not None:
            self.asked["clock_ahead"] = now / 1000 - time.time()
