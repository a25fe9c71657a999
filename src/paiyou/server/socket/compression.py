"""Compresses what a socket sends (RFC 7692) and keeps 1 KiB for it, where a zlib stream would keep 100.

aiohttp inflates what a socket receives. That keeps up to 41 kB more.
"""

import zlib
from functools import lru_cache
from typing import Self

from aiohttp import hdrs, web

_WINDOW_BITS = 10
_LOOKAHEAD = 262  # Of its window, zlib never looks back into this much.
_MEMORY_LEVEL = 1
_FLUSH_MARKER = 4
_LONG = 256


class Deflater:
    """Messages repeat the last few, so those are all that it remembers."""

    __slots__ = ("_bits", "_keeps", "_sent")

    def __init__(self, bits: int, keeps: bool) -> None:
        self._bits, self._keeps, self._sent = bits, keeps, b""

    @classmethod
    def agreed_in(cls, socket: web.WebSocketResponse) -> Self | None:
        if not socket.compress:
            return None
        terms = socket.headers[hdrs.SEC_WEBSOCKET_EXTENSIONS]
        return cls(min(socket.compress, _WINDOW_BITS), keeps="server_no_context_takeover" not in terms)

    def deflate(self, message: bytes) -> bytes:
        recent = self._sent
        if self._keeps:
            self._sent = (recent + message)[_LOOKAHEAD - (1 << self._bits) :]
        if len(message) > _LONG:
            return _deflated_alone(message, self._bits)
        return _deflated(message, self._bits, recent)


def _deflated(message: bytes, bits: int, recent: bytes = b"") -> bytes:
    stream = zlib.compressobj(
        zlib.Z_BEST_SPEED, zlib.DEFLATED, -bits, _MEMORY_LEVEL, zlib.Z_DEFAULT_STRATEGY, recent
    )
    return (stream.compress(message) + stream.flush(zlib.Z_SYNC_FLUSH))[:-_FLUSH_MARKER]


# A long message has little in common with those before it, and a whole table is often sent the same one.
_deflated_alone = lru_cache(4)(_deflated)
