"""Starts the server, and stops it on a signal."""

import asyncio
import errno
import os
import signal
import socket
import ssl
import sys
from collections.abc import Callable
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass
from ipaddress import ip_address
from pathlib import Path

from aiohttp import web

from paiyou.live.alarms import Pace
from paiyou.process import raise_file_limit, run_on_fast_loop
from paiyou.server.addresses import Addresses, lan_addresses
from paiyou.server.app import create_app
from paiyou.server.config.values import Config
from paiyou.server.context import SERVICES
from paiyou.server.pages import CLIENT, Pages
from paiyou.server.telemetry.logs import set_up_logging
from paiyou.store.database import Database
from paiyou.store.engines import CannotOpen

_BACKLOG = 4096  # After a restart every phone comes back at once.
_KEEP_ALIVE_SECONDS = 150  # Longer than Caddy keeps an idle connection.
_LISTENING_HANDLES = 64


class CannotStart(Exception):
    """Its message is one line for whoever ran the command."""


@dataclass(frozen=True)
class Reach:
    """Where a started server can be opened."""

    local_url: str
    lan_urls: list[str]


def run(
    config: Config, on_ready: Callable[[Reach], None], pace: Pace | None = None, client: Path = CLIENT
) -> None:
    set_up_logging(config.log_format)
    raise_file_limit()
    # The thread that commits needs the interpreter for many short moments, and every table waits for it.
    sys.setswitchinterval(0.0002)
    with suppress(KeyboardInterrupt):
        run_on_fast_loop(_serve(config, on_ready, pace or Pace(), client))


async def _serve(config: Config, on_ready: Callable[[Reach], None], pace: Pace, client: Path) -> None:
    try:
        pages = Pages(client)
    except FileNotFoundError:
        raise CannotStart("the web client is not built: run `make build` in the source folder") from None
    tls = _tls_context(*config.tls) if config.tls else None
    async with AsyncExitStack() as stack:
        listener = stack.enter_context(_listen(config.host, config.port, "--host", "--port"))
        watch = config.metrics and stack.enter_context(_listen(*config.metrics, "--metrics", "--metrics"))
        reach = _reach(listener, "https" if tls else "http")
        try:
            database = Database(config.place)
        except CannotOpen as error:
            advice = ". Choose another with --data" if isinstance(config.place, Path) else ""
            raise CannotStart(f"{error}{advice}") from None
        addresses = Addresses(config.public_url, next(iter(reach.lan_urls), None), config.trusted_proxies)
        app = create_app(config, database, pages, addresses, pace)
        await _start(stack, app, listener, tls)
        if watch:
            from paiyou.server.telemetry.metrics import metrics_app

            await _start(stack, metrics_app(app[SERVICES].fleet), watch, None)
        stop = asyncio.Event()
        with suppress(NotImplementedError):
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stop.set)
        on_ready(reach)
        await stop.wait()


async def _start(
    stack: AsyncExitStack, app: web.Application, listener: socket.socket, tls: ssl.SSLContext | None
) -> None:
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=3, keepalive_timeout=_KEEP_ALIVE_SECONDS)
    await runner.setup()
    stack.push_async_callback(runner.cleanup)
    # uvloop accepts one connection a handle in each turn of its loop, and a busy turn is long.
    for _ in range(1 if sys.platform == "win32" else _LISTENING_HANDLES):
        await web.SockSite(runner, listener.dup(), ssl_context=tls, backlog=_BACKLOG).start()
    listener.close()


def _listen(host: str, port: int, host_flag: str, port_flag: str) -> socket.socket:
    try:
        family, *_, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        return socket.create_server(address, family=family, dualstack_ipv6=host == "::")
    except (socket.gaierror, UnicodeError):
        raise CannotStart(f"cannot listen on {host!r}: no such host. Check {host_flag}") from None
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CannotStart(f"port {port} is already in use. Choose another with {port_flag}") from None
        raise CannotStart(f"cannot listen on {host} port {port}: {os.strerror(error.errno or 0)}") from None


def _reach(listener: socket.socket, scheme: str) -> Reach:
    host, port = listener.getsockname()[:2]
    address = ip_address(host)
    if address.is_unspecified:
        return Reach(
            f"{scheme}://localhost:{port}", [f"{scheme}://{each}:{port}" for each in lan_addresses()]
        )
    url = f"{scheme}://{f'[{host}]' if address.version == 6 else host}:{port}"
    return Reach(url, [] if address.is_loopback else [url])


def _tls_context(certificate: Path, key: Path) -> ssl.SSLContext:
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    try:
        context.load_cert_chain(certificate, key, password="")
    except ssl.SSLError:
        raise CannotStart(
            f"{certificate} and {key} are not a PEM certificate and its unencrypted key"
        ) from None
    except OSError as error:
        raise CannotStart(f"cannot read {certificate} or {key}: {error.strerror}") from None
    return context
