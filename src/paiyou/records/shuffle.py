"""Chance that can be run again: every tile and die of a hand follows from one seed."""

from hashlib import sha256

SEED_BYTES = 32


class SeededChance:
    """Unbiased small numbers from the bytes of SHA-256(seed ‖ purpose ‖ block number)."""

    def __init__(self, seed: bytes, purpose: str) -> None:
        self._prefix = seed + purpose.encode("ascii")
        self._blocks = 0
        self._bytes = iter(b"")

    def randrange(self, stop: int, /) -> int:
        # Bytes past the last whole multiple of `stop` would favour the low numbers, so they are skipped.
        limit = 256 - 256 % stop
        while True:
            for byte in self._bytes:
                if byte < limit:
                    return byte % stop
            self._bytes = iter(sha256(self._prefix + self._blocks.to_bytes(4, "big")).digest())
            self._blocks += 1
