"""Listening sockets, and the loop that hands their connections to an app."""

import asyncio
import errno
import logging
import os
import socket
import ssl
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from aiohttp import hdrs, web

from paiyou.hosting.words import Words

_BACKLOG = 4096  # After a restart every phone comes back at once.
_ACCEPTS_A_TURN = 64  # A busy event loop turns slowly, so accepting one a turn would be too slow.
_KEEP_ALIVE_SECONDS = 150  # Longer than Caddy keeps an idle connection.
_OUT_OF_RESOURCES = (errno.EMFILE, errno.ENFILE, errno.ENOBUFS, errno.ENOMEM)

log = logging.getLogger(__name__)


class CannotStart(Exception):
    """One line for whoever ran the command."""

    def __init__(self, en: str, zh: str) -> None:
        super().__init__(en)
        self.words = Words(en, zh)


def listen(host: str, port: int, host_flag: str, port_flag: str) -> socket.socket:
    try:
        family, *_, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        return socket.create_server(address, family=family, backlog=_BACKLOG, dualstack_ipv6=host == "::")
    except (socket.gaierror, UnicodeError):
        raise CannotStart(
            f"cannot listen on {host!r}: no such host. Check {host_flag}",
            f"无法监听 {host!r}：找不到这个主机。请检查 {host_flag}",
        ) from None
    except PermissionError:
        raise CannotStart(
            f"this user may not use port {port}. Run `paiyou setup` as root, "
            f"or choose another with {port_flag}",
            f"当前用户无权使用 {port} 端口。请以 root 身份运行 paiyou setup，或用 {port_flag} 换一个端口",
        ) from None
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CannotStart(
                f"port {port} is already in use. Choose another with {port_flag}",
                f"{port} 端口已被别的程序占用。请停掉那个程序，或用 {port_flag} 换一个端口",
            ) from None
        why = os.strerror(error.errno or 0)
        raise CannotStart(
            f"cannot listen on {host} port {port}: {why}", f"无法监听 {host} 的 {port} 端口：{why}"
        ) from None


@asynccontextmanager
async def serving(
    app: web.Application, listener: socket.socket, tls: ssl.SSLContext | None = None
) -> AsyncIterator[None]:
    runner = web.AppRunner(
        app,
        access_log=None,
        shutdown_timeout=3,
        keepalive_timeout=_KEEP_ALIVE_SECONDS,
        # aiohttp would inflate the whole of a body that no route reads. `raw_body` stops at the limit.
        auto_decompress=False,
    )
    await runner.setup()
    assert runner.server
    _refuse_odd_expectations(runner.server)
    accepting = asyncio.create_task(_accept_for_ever(listener, runner.server, tls))
    try:
        yield
    finally:
        accepting.cancel()
        await asyncio.wait([accepting])
        listener.close()
        await runner.cleanup()


async def _accept_for_ever(listener: socket.socket, server: web.Server, tls: ssl.SSLContext | None) -> None:
    """asyncio's own loop on Windows closes the listener when one caller hangs up early (cpython#93821)."""
    loop = asyncio.get_running_loop()
    handshakes: set[asyncio.Task[None]] = set()

    async def shake_hands(connection: socket.socket) -> None:
        with suppress(OSError):
            await loop.connect_accepted_socket(server, connection, ssl=tls)

    def admit(connection: socket.socket) -> None:
        connection.setblocking(False)
        handshakes.add(task := asyncio.create_task(shake_hands(connection)))
        task.add_done_callback(handshakes.discard)

    listener.setblocking(False)
    while True:
        try:
            admit((await loop.sock_accept(listener))[0])
            for _ in range(_ACCEPTS_A_TURN - 1):
                admit(listener.accept()[0])
        except OSError as error:
            if error.errno in _OUT_OF_RESOURCES:
                log.error("A connection could not be accepted", extra={"cause": error.strerror})
                await asyncio.sleep(1)
        await asyncio.sleep(0)


def _refuse_odd_expectations(server: web.Server) -> None:
    """aiohttp reads `Expect` before any middleware runs, and fails to quote one that is not UTF-8."""
    handle = server.request_handler

    async def checked(request: web.BaseRequest) -> web.StreamResponse:
        if not request.headers.get(hdrs.EXPECT, "").isascii():
            raise web.HTTPExpectationFailed
        return await handle(request)

    server.request_handler = checked
