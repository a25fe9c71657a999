"""Relays on loopback that misbehave on purpose."""

import asyncio
from contextlib import suppress

from tests.support.relay import Relay

_READY_OUTSIDE_A_TRANSACTION = b"Z\0\0\0\5I"


class SwitchingRelay(Relay):
    """Puts each new connection through to the port that `route` gives then. None refuses it."""

    def __init__(self, route):
        super().__init__(None)
        self.route = route
        self._callers = set()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def hang_up(self):
        self._loop.call_soon_threadsafe(lambda: [caller.close() for caller in self._callers])

    async def _connect(self, reader, writer):
        self._callers.add(writer)
        with suppress(OSError, asyncio.CancelledError):
            if port := self.route():
                far_reader, far_writer = await asyncio.open_connection("127.0.0.1", port)
                await self._join(reader, writer, far_reader, far_writer)
        self._callers.remove(writer)
        writer.close()

    async def _join(self, reader, writer, far_reader, far_writer):
        await asyncio.gather(_carry(reader, far_writer), _carry(far_reader, writer))


class CommitCutter(SwitchingRelay):
    """Stands before PostgreSQL, and cuts a connection so that the server cannot know if a move is stored."""

    def __init__(self, port):
        super().__init__(lambda: port)
        self.cut = None
        """Set to "before" or "after" the next commit of a discard. It is None again once that is done."""

    async def _join(self, reader, writer, far_reader, far_writer):
        storing = False

        def is_cut_before(query):
            nonlocal storing
            storing = storing or b"discard " in query
            return storing and self._takes("before")

        def is_cut_after(answer):
            nonlocal storing
            committed = storing and answer.endswith(_READY_OUTSIDE_A_TRANSACTION)
            storing = storing and not committed
            return committed and self._takes("after")

        await asyncio.gather(
            _carry(reader, far_writer, is_cut_before), _carry(far_reader, writer, is_cut_after)
        )

    def _takes(self, cut):
        due = self.cut == cut
        if due:
            self.cut = None
        return due


async def _carry(reader, writer, is_cut=lambda data: False):
    try:
        while (data := await reader.read(2**16)) and not is_cut(data):
            writer.write(data)
    finally:
        writer.close()
