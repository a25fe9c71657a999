"""A TCP relay on loopback that counts bytes, and can be slow or fall silent as a phone's network does."""

import asyncio
import threading
import time
from collections import Counter
from contextlib import suppress


class Relay:
    def __init__(self, upstream_port, bits_a_second=None, round_trip=0):
        self._upstream_port, self._rate, self._delay = upstream_port, bits_a_second, round_trip / 2
        self._era = 0
        self._busy_until = Counter()
        self.bytes = 0

    def __enter__(self):
        started = threading.Event()
        self._thread = threading.Thread(target=asyncio.run, args=[self._serve(started)])
        self._thread.start()
        started.wait()
        return self

    def __exit__(self, *_):
        self._loop.call_soon_threadsafe(self._stop.set)
        self._thread.join()

    def go_silent(self):
        """The open connections carry nothing more, not even their closing. New ones work."""
        self._era += 1

    async def _serve(self, started):
        self._loop, self._stop = asyncio.get_running_loop(), asyncio.Event()
        server = await asyncio.start_server(self._connect, "127.0.0.1", 0)
        self.port = server.sockets[0].getsockname()[1]
        started.set()
        await self._stop.wait()
        server.close()

    async def _connect(self, reader, writer):
        with suppress(OSError, asyncio.CancelledError):
            await asyncio.sleep(2 * self._delay)  # The handshake.
            far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self._upstream_port)
            await asyncio.gather(
                self._carry(reader, far_writer, "up"), self._carry(far_reader, writer, "down")
            )
            await self._stop.wait()

    async def _carry(self, reader, writer, direction):
        era = self._era
        while (data := await reader.read(1400)) and era == self._era:
            self.bytes += len(data)
            sent = max(time.monotonic(), self._busy_until[direction]) + (
                8 * len(data) / self._rate if self._rate else 0
            )
            self._busy_until[direction] = sent
            if self._rate:
                self._loop.call_at(sent + self._delay, writer.write, data)
            else:
                writer.write(data)
        if era == self._era:
            self._loop.call_at(self._busy_until[direction] + self._delay + 0.001, writer.close)
