"""All open sockets. One round a second finds the dead ones, for less than a timer on each would cost."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Protocol

_ROUNDS_TO_PING, _ROUNDS_TO_GIVE_UP = 15, 21
_BUSY_SOCKETS = 2000
_WORTH_DEFLATING_WHEN_BUSY = 64


class Line(Protocol):
    heard_in_round: int

    def ping(self) -> None: ...

    def cut_off(self) -> None: ...


class Switchboard:
    def __init__(self) -> None:
        self.round = 0
        self.least_to_deflate = 0
        """In bytes. Compressing the short messages too saves a third of the traffic, if there is time."""
        self._lines: set[Line] = set()

    @contextmanager
    def watching(self, line: Line) -> Iterator[None]:
        self._lines.add(line)
        try:
            yield
        finally:
            self._lines.remove(line)

    async def make_round(self) -> None:
        self.round += 1
        self.least_to_deflate = _WORTH_DEFLATING_WHEN_BUSY if len(self._lines) > _BUSY_SOCKETS else 0
        quiet_since = self.round - _ROUNDS_TO_PING
        for line in [line for line in self._lines if line.heard_in_round <= quiet_since]:
            if line.heard_in_round == quiet_since:
                line.ping()
            elif line.heard_in_round <= self.round - _ROUNDS_TO_GIVE_UP:
                line.cut_off()
