"""What sending a move costs with the server's own frames, and with aiohttp's `send_frame`. Linux only.

A move is two messages to each of four seats: the discard, and then the next draw. The variants take turns in
one process. Only the sending is timed, in processor time.
"""

import argparse
import asyncio
import random
import socket
import time
from contextlib import ExitStack, suppress
from pathlib import Path
from statistics import median

import msgspec
from aiohttp import WSMsgType, web

from paiyou.process import raise_file_limit, run_on_fast_loop
from paiyou.server.listening import listen, serving
from paiyou.server.socket.outbox import Outbox
from paiyou.server.socket.pool import SocketPool

TABLES_A_TURN = 40  # About as many as share one commit at 2,500 tables.
TILES = [f"{number}{suit}" for suit in "mps" for number in range(1, 10)]
HANDSHAKE = (
    "GET / HTTP/1.1\r\nHost: bench\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
    "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n{}\r\n"
)
DEFLATE = "Sec-WebSocket-Extensions: permessage-deflate\r\n"


def messages_of_a_move(chance):
    """For the discard and for the draw, what each seat is told."""
    seat, left = chance.randrange(4), chance.randrange(80)
    prompt = [1000 + left, {"discard": sorted(chance.sample(TILES, 11))}]
    discards = [["play", [["discard", (seat - 1) % 4, chance.choice(TILES)]]]] * 4
    draws = [["play", [["draw", seat, None, left]], 30_000]] * 4
    draws[seat] = ["play", [["draw", seat, chance.choice(TILES), left]], 30_000, prompt]
    return [list(map(msgspec.json.encode, each)) for each in (discards, draws)]


async def send_own(pool, batch):
    for (_, outbox), message in batch:
        outbox.send(message)
    pool.flush()


async def send_by_aiohttp(_, batch):
    """Its cheapest use: no queue or task for each socket, which a real server would need as well."""
    for (response, _), message in batch:
        await response.send_frame(message, WSMsgType.TEXT)


VARIANTS = {
    "aiohttp, uncompressed": (send_by_aiohttp, ""),
    "Paiyou's frames": (send_own, DEFLATE),
    "aiohttp, compressed": (send_by_aiohttp, DEFLATE),
}


def resident_kb():
    return int(Path("/proc/self/statm").read_text().split()[1]) * 4.096


async def play_round(send, pool, seats, phones, chance):
    """One move at every table. Microseconds and bytes a move."""
    tables = [seats[start : start + 4] for start in range(0, len(seats), 4)]
    chance.shuffle(tables)
    spent = 0
    for start in range(0, len(tables), TABLES_A_TURN):
        moves = [(table, messages_of_a_move(chance)) for table in tables[start : start + TABLES_A_TURN]]
        for step in (0, 1):
            batch = [pair for table, told in moves for pair in zip(table, told[step], strict=True)]
            started = time.process_time()
            await send(pool, batch)
            await asyncio.sleep(0)  # uvloop writes at the end of its turn.
            spent += time.process_time() - started
    return 1e6 * spent / len(tables), sum(map(drain, phones)) / len(tables)


def drain(phone):
    with suppress(BlockingIOError):
        return len(phone.recv(2**16))
    return 0


async def main(asked):
    pool, arrivals, chance, done = SocketPool(), asyncio.Queue(), random.Random(1), asyncio.Event()

    async def connect(request):
        response = web.WebSocketResponse()
        await response.prepare(request)
        outbox = Outbox(response, request.transport, pool)
        with pool.watching(outbox):
            arrivals.put_nowait((response, outbox))
            await done.wait()
        request.transport.abort()
        return response

    app, listener = web.Application(), listen("127.0.0.1", 0, "", "")
    app.router.add_get("/", connect)
    async with serving(app, listener):
        with ExitStack() as stack:
            stack.callback(done.set)
            games, memory, rounds = {}, {}, {name: [] for name in VARIANTS}
            for name, (send, offer) in VARIANTS.items():
                before, seats, phones = resident_kb(), [], []
                for _ in range(4 * asked.tables):
                    phones.append(stack.enter_context(socket.create_connection(listener.getsockname())))
                    phones[-1].sendall(HANDSHAKE.format(offer).encode())
                    phones[-1].setblocking(False)
                    seats.append(await arrivals.get())
                games[name] = send, pool, seats, phones, chance
                await pool.heartbeat()
                for _ in range(5):
                    await play_round(*games[name])
                memory[name] = (resident_kb() - before) / len(seats)
            for _ in range(asked.rounds):
                for name, game in games.items():
                    rounds[name].append(await play_round(*game))
    for name, results in rounds.items():
        cost, size = map(median, zip(*results, strict=True))
        print(f"{name:22} {cost:4.0f} µs and {size:3.0f} bytes a move, {memory[name]:3.0f} kB a socket")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=600, help="for each variant")
    parser.add_argument("--rounds", type=int, default=21)
    raise_file_limit()
    run_on_fast_loop(main(parser.parse_args()))
