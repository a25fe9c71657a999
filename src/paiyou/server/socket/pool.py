"""All open sockets. Their writes are batched, and one timer pings the quiet ones and drops the dead."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Protocol

_ROUNDS_TO_PING, _ROUNDS_TO_GIVE_UP = 15, 21
BUSY_SOCKETS = 2000

log = logging.getLogger(__name__)


class PooledSocket(Protocol):
    heard_in_round: int

    def write(self, messages: list[tuple[int, bytes]]) -> None: ...

    def ping(self) -> None: ...

    def cut_off(self) -> None: ...


class SocketPool:
    def __init__(self) -> None:
        self.round = 0
        self._sockets: set[PooledSocket] = set()
        self._unsent: dict[PooledSocket, list[tuple[int, bytes]]] = {}

    @property
    def is_busy(self) -> bool:
        return len(self._sockets) > BUSY_SOCKETS

    @contextmanager
    def watching(self, socket: PooledSocket) -> Iterator[None]:
        self._sockets.add(socket)
        try:
            yield
        finally:
            self._sockets.remove(socket)

    def send_soon(self, socket: PooledSocket, kind: int, data: bytes) -> None:
        """Queued until the loop's next turn: writing all sockets in one batch takes less CPU."""
        if not self._unsent:
            asyncio.get_running_loop().call_soon(self.flush)
        self._unsent.setdefault(socket, []).append((kind, data))

    def flush(self) -> None:
        unsent, self._unsent = self._unsent, {}
        for socket, messages in unsent.items():
            try:
                socket.write(messages)
            except Exception:
                log.exception("A socket could not be written to")
                socket.cut_off()

    async def heartbeat(self) -> None:
        """Called once a second. Counting rounds spares each socket a timer of its own."""
        self.round += 1
        quiet_since = self.round - _ROUNDS_TO_PING
        for socket in [socket for socket in self._sockets if socket.heard_in_round <= quiet_since]:
            if socket.heard_in_round == quiet_since:
                socket.ping()
            elif socket.heard_in_round <= self.round - _ROUNDS_TO_GIVE_UP:
                socket.cut_off()
