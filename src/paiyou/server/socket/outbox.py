"""The sending half of a room's socket.

It writes its own frames, because aiohttp's writer would need a task, a queue and a standing compressor for
each socket.
"""

import asyncio
import struct

from aiohttp import WSCloseCode, web

from paiyou import metrics
from paiyou.server.limits import MAX_UNSENT_BYTES
from paiyou.server.socket.compression import Deflater
from paiyou.server.socket.pool import SocketPool

_CLOSED_WITH_REASON = 4000
_TRY_AGAIN_LATER = ("not_saved", "too_many_sockets")
_CLOSING_SECONDS = 2

# A frame's first byte.
_TEXT, _BINARY, _PING, _PONG, _DEFLATED = 0x81, 0x82, 0x89, 0x8A, 0x40
_SHORT, _MEDIUM, _LONG = (struct.Struct(form).pack for form in ("!BB", "!BBH", "!BBQ"))


class Outbox:
    """It never waits. A phone that falls too far behind is cut off, and reconnects."""

    __slots__ = ("_closing", "_deflater", "_pool", "_socket", "_transport", "heard_in_round")

    def __init__(self, socket: web.WebSocketResponse, transport: asyncio.Transport, pool: SocketPool) -> None:
        self._socket, self._transport, self._pool = socket, transport, pool
        self._deflater = Deflater.agreed_in(socket)
        self._closing: asyncio.Task[None] | None = None
        self.heard_in_round = pool.round

    def send(self, text: bytes) -> None:
        self._pool.send_soon(self, _TEXT, text)

    def send_sound(self, clip: bytes) -> None:
        self._pool.send_soon(self, _BINARY, clip)

    def ping(self) -> None:
        self._pool.send_soon(self, _PING, b"")

    def pong(self, data: bytes) -> None:
        self._pool.send_soon(self, _PONG, data)

    def write(self, messages: list[tuple[int, bytes]]) -> None:
        transport = self._transport
        if self._closing or transport.is_closing():
            return
        if transport.get_write_buffer_size() > MAX_UNSENT_BYTES:
            self.cut_off()
            return
        frames: list[bytes] = []
        for kind, data in messages:
            if kind == _TEXT and self._deflater:
                kind, data = _TEXT | _DEFLATED, self._deflater.deflate(data)
            size = len(data)
            frames += _SHORT(kind, size) if size < 126 else _long_head(kind, size), data
        transport.write(b"".join(frames))

    def cut_off(self) -> None:
        metrics.sockets_cut_off.inc()
        self._transport.abort()

    def close(self, reason: str) -> asyncio.Task[None]:
        self._pool.flush()
        self._closing = self._closing or asyncio.create_task(self._close(reason))
        return self._closing

    async def _close(self, reason: str) -> None:
        code = WSCloseCode.TRY_AGAIN_LATER if reason in _TRY_AGAIN_LATER else _CLOSED_WITH_REASON
        try:
            async with asyncio.timeout(_CLOSING_SECONDS):
                await self._socket.close(code=code, message=reason.encode())
        except TimeoutError:
            self._transport.abort()
        if not self._transport.is_closing() or self._transport.get_write_buffer_size():
            # A closing transport waits for its buffer to drain, and a phone may never read.
            asyncio.get_running_loop().call_later(_CLOSING_SECONDS, self._transport.abort)


def _long_head(kind: int, size: int) -> bytes:
    return _MEDIUM(kind, 126, size) if size < 2**16 else _LONG(kind, 127, size)
