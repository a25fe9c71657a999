"""A real Caddy on loopback, with a certificate made on the spot."""

import os
import socket
import subprocess


def self_signed(folder):
    certificate, key = folder / "cert.pem", folder / "key.pem"
    command = [
        "openssl",
        "req",
        "-x509",
        "-newkey",
        "rsa:2048",
        "-nodes",
        "-days",
        "2",
        "-subj",
        "/CN=paiyou.test",
    ]
    names = "subjectAltName=DNS:paiyou.test,IP:127.0.0.1"
    subprocess.run(
        [*command, "-addext", names, "-out", certificate, "-keyout", key], check=True, capture_output=True
    )
    return certificate, key


class Caddy:
    def __init__(self, folder, upstream_port):
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.url, self._folder = f"https://127.0.0.1:{self.port}", folder
        self.certificate, key = self_signed(folder)
        (folder / "Caddyfile").write_text(f"""
            {{
                admin off
                auto_https off
            }}
            https://:{self.port} {{
                bind 127.0.0.1
                tls {self.certificate} {key}
                reverse_proxy 127.0.0.1:{upstream_port}
            }}
        """)

    def __enter__(self):
        homes = dict.fromkeys(("XDG_CONFIG_HOME", "XDG_DATA_HOME"), str(self._folder))
        self._process = subprocess.Popen(
            ["caddy", "run"], cwd=self._folder, env=os.environ | homes, stderr=subprocess.PIPE, text=True
        )
        assert any("serving initial configuration" in line for line in self._process.stderr), (
            "Caddy did not start"
        )
        return self

    def __exit__(self, *_):
        self._process.kill()
        self._process.communicate()
