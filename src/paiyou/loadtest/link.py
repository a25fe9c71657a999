"""A room's socket, which mends itself as the web client's does."""

import asyncio
import time
from typing import Any, Protocol

import aiohttp
import msgspec

from paiyou.loadtest.routes import Routes, retry_delay

_QUIET_SECONDS = 4
_STILL_DOWN_SECONDS = 0.1
_CLOSED_WITH_REASON = 4000
_SMALLEST_WINDOW_BITS = 9
_BRIEF_GOODBYE = aiohttp.ClientWSTimeout(ws_close=0.1)
_TEXT = aiohttp.WSMsgType.TEXT

_decode = msgspec.json.Decoder().decode
_encode = msgspec.json.Encoder().encode


class LinkHandler(Protocol):
    def connecting(self) -> None: ...

    async def hear(self, message: list[Any], now: float) -> None: ...

    def lost(self) -> None: ...


class Link:
    def __init__(self, routes: Routes, code: str, cookie: str, listener: LinkHandler) -> None:
        self._routes = routes
        self._url = f"{routes.url}/api/rooms/{code}/socket"
        self._headers = {"Cookie": cookie}
        self._listener = listener
        self._socket: aiohttp.ClientWebSocketResponse | None = None
        self._patience: asyncio.Timeout | None = None
        self._heard_at = self._pinged_at = 0.0
        self._failures = 0

    async def run(self) -> str:
        """Keep a socket open until the server will not have us back, and give its reason."""
        while True:
            # Failed connections cost CPU, so after one phone's fails the others wait a moment.
            is_down = time.monotonic() < self._routes.unreachable_at + _STILL_DOWN_SECONDS
            reason = None if is_down else await self._try_once()
            if reason not in (None, "unavailable"):
                return reason
            await asyncio.sleep(retry_delay(self._failures))
            self._failures += 1

    async def send(self, *message: object) -> None:
        """What cannot be sent is dropped: the next `state` shows whether to send it again."""
        if self._socket is not None:
            try:
                # With `compress`, aiohttp keeps no compressor, which would take over 100 kB a socket.
                bits = _SMALLEST_WINDOW_BITS if self._socket.compress else None
                await self._socket.send_frame(_encode(message), _TEXT, compress=bits)
            except (aiohttp.ClientError, OSError):
                self.give_up()

    async def watch(self, now: float) -> None:
        """Ask a quiet server for a word, and give up on a silent one. Cheaper than a timer a message."""
        quiet = now - self._heard_at
        if quiet > 2 * _QUIET_SECONDS:
            self.give_up()
        elif quiet > _QUIET_SECONDS and self._pinged_at < self._heard_at:
            self._pinged_at = now
            await self.send("ping")

    def give_up(self) -> None:
        if self._patience and not self._patience.expired():
            self._patience.reschedule(0)

    async def _try_once(self) -> str | None:
        self._listener.connecting()
        self._heard_at = time.monotonic()
        try:
            async with asyncio.timeout(None) as self._patience:
                return await self._listen()
        except aiohttp.ClientConnectorError:
            self._routes.unreachable_at = time.monotonic()
        except (aiohttp.ClientError, OSError):
            pass
        finally:
            self._socket = self._patience = None
            self._listener.lost()
        return None

    async def _listen(self) -> str | None:
        hear, clock = self._listener.hear, time.monotonic
        async with self._routes.http.ws_connect(
            self._url, headers=self._headers, compress=15, timeout=_BRIEF_GOODBYE
        ) as socket:
            self._socket, self._heard_at = socket, clock()
            while True:
                frame = await socket.receive()
                if frame.type is _TEXT:
                    self._heard_at, self._failures = clock(), 0
                    await hear(_decode(frame.data), self._heard_at)
                elif frame.type is not aiohttp.WSMsgType.BINARY:
                    has_reason = frame.type is aiohttp.WSMsgType.CLOSE and frame.data == _CLOSED_WITH_REASON
                    return frame.extra if has_reason else None
