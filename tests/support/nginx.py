"""A real nginx on loopback, which ends HTTPS and sets the headers that it is given."""

import os
import shutil
import subprocess

from tests.support.caddy import self_signed
from tests.support.ports import free_ports, wait_for_port


class Nginx:
    def __init__(self, folder, upstream_port, headers):
        (self.port,) = free_ports(1)
        self.url, self._folder = f"https://127.0.0.1:{self.port}", folder
        self.certificate, key = self_signed(folder)
        headers = {"Upgrade": "$http_upgrade", "Connection": "$http_connection", **headers}
        kinds = "client_body", "proxy", "fastcgi", "uwsgi", "scgi"
        (folder / "nginx.conf").write_text(f"""
            daemon off;
            master_process off;
            pid nginx.pid;
            events {{}}
            http {{
                access_log off;
                {" ".join(f"{kind}_temp_path {kind};" for kind in kinds)}
                server {{
                    listen 127.0.0.1:{self.port} ssl;
                    ssl_certificate {self.certificate};
                    ssl_certificate_key {key};
                    location / {{
                        proxy_pass http://127.0.0.1:{upstream_port};
                        proxy_http_version 1.1;
                        {" ".join(f"proxy_set_header {name} {value};" for name, value in headers.items())}
                    }}
                }}
            }}
        """)

    def __enter__(self):
        nginx = shutil.which("nginx", path=f"{os.environ['PATH']}:/usr/sbin")
        self._process = subprocess.Popen([nginx, "-p", self._folder, "-c", "nginx.conf", "-e", "stderr"])
        wait_for_port(self.port, self._process)
        return self

    def __exit__(self, *_):
        self._process.kill()
        self._process.wait()
