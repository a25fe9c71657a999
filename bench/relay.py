"""The baseline of `capacity`: a bare aiohttp server that sends each message on to a room's four sockets.

It has the server's event loop, and no game, account, database, heartbeat or compression.
"""

import asyncio
import socket
import subprocess
import sys
import time
from collections import defaultdict
from contextlib import asynccontextmanager, contextmanager

import uvloop
from aiohttp import web

from paiyou.loadtest.figures import Tally
from paiyou.loadtest.link import Link
from paiyou.loadtest.routes import Routes
from paiyou.loadtest.running import allow_sockets
from tests.support.commands import ROOT
from tests.support.trial import until


@contextmanager
def relay_process():
    """The process, and its URL."""
    command = [sys.executable, "-m", "bench.relay"]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process, process.stdout.readline().strip()
        finally:
            process.kill()


@asynccontextmanager
async def relay_load(url, tables, pace):
    """As many sockets and moves as the load test makes. Gives their tally."""
    allow_sockets(4 * tables)
    routes, tally, tasks, first_seats = Routes(url), Tally(), [], []
    try:
        for number in range(tables):
            seats = [_Seat(routes, number, tally) for _ in range(4)]
            first_seats.append(seats[0])
            tasks += [asyncio.create_task(seat.link.run()) for seat in seats]
            tasks.append(asyncio.create_task(_take_turns(seats, pace, pace * number / tables)))
            if number % 25 == 24 or number == tables - 1:
                await until(lambda seats=seats: all(seat.greeted for seat in seats))
        await until(lambda: all(seat.has_heard_a_move for seat in first_seats))
        tally.restart()
        yield tally
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)
        await routes.http.close()


class _Seat:
    def __init__(self, routes, code, tally):
        self.link, self._tally = Link(routes, code, "", self), tally
        self.greeted = self.has_heard_a_move = False
        self.sent_at = None

    def connecting(self):
        self._tally.reconnects += self.greeted

    def lost(self):
        self._tally.errors["the relay dropped a socket"] += 1

    async def hear(self, message, now):
        self.greeted, self.has_heard_a_move = True, message[0] == "move"
        if self.sent_at and self.has_heard_a_move:
            self._tally.moves += 1
            self._tally.latencies.append(now - self.sent_at)
            self.sent_at = None


async def _take_turns(seats, pace, phase):
    for turn in range(sys.maxsize):
        # Half a pace first, since a timer may ring a little early.
        await asyncio.sleep((phase - time.monotonic() - pace / 2) % pace + pace / 2)
        seats[(turn + 1) % 4].sent_at = time.monotonic()
        await seats[turn % 4].link.send("move", 1000 + turn // 4, f"discard {turn % 9 + 1}p")


def _serve():
    rooms = defaultdict(set)

    async def connect(request):
        seat, room = web.WebSocketResponse(compress=False), rooms[request.match_info["code"]]
        await seat.prepare(request)
        await seat.send_str('["state"]')
        room.add(seat)
        try:
            async for message in seat:
                for each in list(room):
                    await each.send_str(message.data)
        finally:
            room.discard(seat)
        return seat

    app = web.Application()
    app.router.add_get("/api/rooms/{code}/socket", connect)
    listener = socket.create_server(("127.0.0.1", 0))
    url = f"http://127.0.0.1:{listener.getsockname()[1]}"
    web.run_app(
        app,
        sock=listener,
        backlog=1024,
        access_log=None,
        loop=uvloop.new_event_loop(),
        print=lambda _: print(url, flush=True),
    )


if __name__ == "__main__":
    _serve()
