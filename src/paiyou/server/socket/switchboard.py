"""All open sockets, and what costs less when it is done for them together: writing, and finding the dead."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Protocol

_ROUNDS_TO_PING, _ROUNDS_TO_GIVE_UP = 15, 21
_BUSY_SOCKETS = 2000
_WORTH_DEFLATING_WHEN_BUSY = 64

log = logging.getLogger(__name__)


class Line(Protocol):
    heard_in_round: int

    def write(self, messages: list[tuple[int, bytes]]) -> None: ...

    def ping(self) -> None: ...

    def cut_off(self) -> None: ...


class Switchboard:
    def __init__(self) -> None:
        self.round = 0
        self.least_to_deflate = 0
        """In bytes. Compressing the short messages too saves a third of the traffic, if there is time."""
        self._lines: set[Line] = set()
        self._unsent: dict[Line, list[tuple[int, bytes]]] = {}

    @property
    def is_busy(self) -> bool:
        return len(self._lines) > _BUSY_SOCKETS

    @contextmanager
    def watching(self, line: Line) -> Iterator[None]:
        self._lines.add(line)
        try:
            yield
        finally:
            self._lines.remove(line)

    def send_soon(self, line: Line, kind: int, data: bytes) -> None:
        """Compressing and writing cost less in one stretch than amid the tables' work."""
        if not self._unsent:
            asyncio.get_running_loop().call_soon(self.flush)
        self._unsent.setdefault(line, []).append((kind, data))

    def flush(self) -> None:
        unsent, self._unsent = self._unsent, {}
        for line, messages in unsent.items():
            try:
                line.write(messages)
            except Exception:
                log.exception("A socket could not be written to")
                line.cut_off()

    async def make_round(self) -> None:
        self.round += 1
        self.least_to_deflate = _WORTH_DEFLATING_WHEN_BUSY if self.is_busy else 0
        quiet_since = self.round - _ROUNDS_TO_PING
        for line in [line for line in self._lines if line.heard_in_round <= quiet_since]:
            if line.heard_in_round == quiet_since:
                line.ping()
            elif line.heard_in_round <= self.round - _ROUNDS_TO_GIVE_UP:
                line.cut_off()
