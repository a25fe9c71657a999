"""Socket compression that is cheap enough to leave on.

Messages repeat the last few, so a 1 KiB window halves a hand's bytes. zlib's usual settings would take
over 100 KB a socket for little more. A sender may always use a smaller window than was agreed.
"""

import zlib
from typing import Any

import aiohttp

_WINDOW_BITS = 10
_MEMORY_LEVEL = 2


class _FrugalZlib:
    def compressobj(self, level: int = zlib.Z_BEST_SPEED, wbits: int = zlib.MAX_WBITS, **rest: Any) -> Any:
        if wbits > 0:  # Not a socket's raw stream.
            return zlib.compressobj(level, wbits=wbits, **rest)
        return zlib.compressobj(level, wbits=max(wbits, -_WINDOW_BITS), memLevel=_MEMORY_LEVEL)

    def __getattr__(self, name: str) -> Any:
        return getattr(zlib, name)


def compress_frugally() -> None:
    aiohttp.set_zlib_backend(_FrugalZlib())  # type: ignore[arg-type]
