"""A real HAProxy on loopback, with the configuration that is shipped."""

import os
import shutil
import socket
import subprocess

from tests.support.commands import ROOT


class HAProxy:
    def __init__(self, folder, server_ports):
        program = shutil.which("haproxy") or shutil.which("/usr/sbin/haproxy")
        assert program, "the tests need HAProxy: see scripts/install_test_tools.sh"
        self._log = folder / "haproxy.log"
        # It is handed a listening socket, so callers queue there while it starts.
        with socket.create_server(("127.0.0.1", 0), backlog=4096) as listener, self._log.open("w") as log:
            self.url = f"http://127.0.0.1:{listener.getsockname()[1]}"
            addresses = {f"PROXY_SERVER_{n}": f"127.0.0.1:{port}" for n, port in enumerate(server_ports, 1)}
            self._process = subprocess.Popen(
                [program, "-db", "-f", ROOT / "deploy/haproxy.cfg"],
                env=os.environ | addresses | {"PROXY_LISTEN": f"fd@{listener.fileno()}"},
                pass_fds=[listener.fileno()],
                stderr=log,
            )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._process.kill()
        self._process.wait()

    def is_up(self, number):
        """Whether it sends players to this server, counted from 0."""
        log = self._log.read_text()
        return log.rfind(f"paiyou{number + 1} is UP") >= log.rfind(f"paiyou{number + 1} is DOWN")
