"""Pebble, Let's Encrypt's authority for tests, on loopback."""

import json
import os
import shutil
import ssl
import subprocess
from urllib.request import urlopen

from tests.support.caddy import self_signed
from tests.support.ports import free_ports, wait_for_port


class Pebble:
    def __init__(self, folder):
        self._folder = folder / "pebble"
        self._folder.mkdir()
        self._port, self._management_port, self.http_port, tls_port = free_ports(4)
        self.url = f"https://127.0.0.1:{self._port}/dir"
        self.ca_file, key = self_signed(self._folder)
        self.flags = ["--agree-tos", "--http-port", self.http_port]
        self.flags += ["--acme-url", self.url, "--acme-ca", self.ca_file]
        settings = {
            "listenAddress": f"127.0.0.1:{self._port}",
            "managementListenAddress": f"127.0.0.1:{self._management_port}",
            "certificate": str(self.ca_file),
            "privateKey": str(key),
            "httpPort": self.http_port,
            "tlsPort": tls_port,
            "domainBlocklist": ["blocked.test"],
        }
        (self._folder / "pebble.json").write_text(json.dumps({"pebble": settings}))

    def __enter__(self):
        steady = {"PEBBLE_VA_NOSLEEP": "1", "PEBBLE_WFE_NONCEREJECT": "0", "PEBBLE_AUTHZREUSE": "0"}
        with (self._folder / "log").open("w") as log:
            self.process = subprocess.Popen(
                [shutil.which("pebble"), "-config", "pebble.json"],
                cwd=self._folder,
                env={"PATH": os.environ["PATH"], **steady},
                stdout=log,
                stderr=log,
            )
        for port in (self._port, self._management_port):
            wait_for_port(port, self.process)
        context = ssl.create_default_context(cafile=self.ca_file)
        self.root = self._folder / "root.pem"
        """What the certificates that it issues are checked against."""
        with urlopen(f"https://127.0.0.1:{self._management_port}/roots/0", context=context) as answer:
            self.root.write_bytes(answer.read())
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
