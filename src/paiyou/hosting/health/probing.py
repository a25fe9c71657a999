"""Asks the server on this machine how it is."""

import errno
import socket
import ssl
from contextlib import closing
from dataclasses import dataclass
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from typing import Literal

from paiyou.hosting.words import HostingError, Words

_SECONDS = 5
_LOOPBACK = {"0.0.0.0": "127.0.0.1", "": "127.0.0.1", "::": "::1"}


@dataclass(frozen=True)
class ProbeResult:
    state: Literal["healthy", "unhealthy", "other_program", "closed"]
    undeclared_proxy: str | None = None


@dataclass(frozen=True)
class HttpListener:
    """Where the server is set to listen."""

    host: str
    port: int
    has_tls: bool = False
    http_port: int | None = None
    """That of a server which gets its own certificate. It answers even before there is one."""

    @property
    def ports(self) -> list[int]:
        return [self.http_port, self.port] if self.http_port else [self.port]

    def probe(self) -> ProbeResult:
        with closing(self._connection()) as connection:
            try:
                connection.connect()
            except OSError as error:
                return ProbeResult("other_program" if isinstance(error, ssl.SSLError) else "closed")
            try:
                connection.request("GET", "/healthz")
                answer = connection.getresponse()
            except TimeoutError:
                return ProbeResult("unhealthy")
            except (OSError, HTTPException):
                return ProbeResult("other_program")
        if answer.getheader("Server") != "Paiyou":
            return ProbeResult("other_program")
        state: Literal["healthy", "unhealthy"] = "healthy" if answer.status == 200 else "unhealthy"
        return ProbeResult(state, answer.getheader("Paiyou-Undeclared-Proxy"))

    def taken_port(self) -> int | None:
        for port in self.ports:
            try:
                family = socket.AF_INET6 if ":" in self.host else socket.AF_INET
                socket.create_server((self.host, port), family=family).close()
            except OSError as error:
                if error.errno == errno.EADDRINUSE:
                    return port
        return None

    def check_ports_are_free(self) -> None:
        if port := self.taken_port():
            raise HostingError(port_is_taken(port))

    def _connection(self) -> HTTPConnection:
        host = _LOOPBACK.get(self.host, self.host)
        if self.http_port or not self.has_tls:
            return HTTPConnection(host, self.http_port or self.port, timeout=_SECONDS)
        # The certificate is for the public name, and not for the address that is dialled here.
        unchecked = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        unchecked.check_hostname, unchecked.verify_mode = False, ssl.CERT_NONE
        return HTTPSConnection(host, self.port, timeout=_SECONDS, context=unchecked)


def port_is_taken(port: int) -> Words:
    return Words(
        f"Another program has port {port}. `sudo ss -ltnp` names it. Stop it, or, if it is a web server that "
        "you need, put Paiyou behind it with `setup --behind-proxy https://YOUR.DOMAIN`.",
        f"{port} 端口被别的程序占用了（常见的是宝塔面板、nginx）。"
        "运行 sudo ss -ltnp 可以看到是哪个，请先把它停掉。"
        "如果那个网站还要用，可以让它转发给牌友，安装时加上 --behind-proxy https://你的域名。",
    )
