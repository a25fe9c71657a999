"""The sending half of a room's socket.

It writes its own frames, because aiohttp's writer would need a task, a queue and a standing compressor for
each socket: half of a player's memory, and a third of a move's time.
"""

import asyncio
import struct

import msgspec
from aiohttp import WSCloseCode, WSMsgType, web

from paiyou.metrics import counts
from paiyou.server.deflating import Deflater
from paiyou.server.limits import MAX_UNSENT_BYTES
from paiyou.tables.messages import ServerMessage

_CLOSED_WITH_REASON = 4000
_TRY_AGAIN_LATER = ("not_saved", "too_many_sockets")
_CLOSING_SECONDS = 2
_WORTH_DEFLATING = 48

_TEXT, _BINARY, _DEFLATED = 0x80 | WSMsgType.TEXT, 0x80 | WSMsgType.BINARY, 0x40
_SHORT, _MEDIUM, _LONG = (struct.Struct(form).pack for form in ("!BB", "!BBH", "!BBQ"))

_encode = msgspec.json.Encoder().encode


class Outbox:
    """It never waits. A phone that falls too far behind is cut off, and reconnects."""

    __slots__ = ("_closing", "_deflater", "_socket", "_transport")

    def __init__(self, socket: web.WebSocketResponse, transport: asyncio.Transport) -> None:
        self._socket, self._transport = socket, transport
        self._deflater = Deflater.agreed_in(socket)
        self._closing: asyncio.Task[None] | None = None

    def send(self, message: ServerMessage | bytes) -> None:
        transport = self._transport
        if self._closing or self._socket.closed or transport.is_closing():
            return
        if transport.get_write_buffer_size() > MAX_UNSENT_BYTES:
            counts.sockets_cut_off += 1
            transport.abort()
            return
        kind, data = (_BINARY, message) if isinstance(message, bytes) else (_TEXT, _encode(message))
        if self._deflater and kind == _TEXT and len(data) >= _WORTH_DEFLATING:
            kind, data = kind | _DEFLATED, self._deflater.deflate(data)
        size = len(data)
        head = (
            _SHORT(kind, size)
            if size < 126
            else _MEDIUM(kind, 126, size)
            if size < 2**16
            else _LONG(kind, 127, size)
        )
        transport.write(head + data)

    def close(self, reason: str) -> asyncio.Task[None]:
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
