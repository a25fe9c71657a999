"""How long one table, and the page, wait for the server while one caller asks it for heavy work."""

import asyncio
import gzip
import json
import tempfile
import time
from pathlib import Path
from statistics import median

from paiyou.advice.bots import BOTS
from paiyou.arena.simulation import play_hand
from paiyou.games import rules_for
from paiyou.records.record import record_of
from tests.support.client import Client
from tests.support.server import Server


async def waits(ask, work):
    """In milliseconds, until the work is done."""
    times = []
    while not (times and work.done()):
        started = time.perf_counter()
        await ask()
        times.append(1000 * (time.perf_counter() - started))
        await asyncio.sleep(0.06)
    return f"median {median(times):.1f} ms, worst {max(times):.1f} ms"


async def fetch(client, path, method="GET", **how):
    async with client.http.request(method, client.server.url + path, **how) as answer:
        await answer.read()
        return answer.status


def heavy_requests(code):
    hands = (play_hand(rules_for("koudian"), [BOTS["casual"]] * 4, 0, number).hand for number in range(8))
    records = list(map(record_of, hands))
    file = "\n".join([json.dumps(records[0])] * 500)
    inflating = {"data": gzip.compress(bytes(300_000_000)), "headers": {"Content-Encoding": "gzip"}}
    return {
        "8 reviews": [("/api/reviews", "POST", {"json": {"record": each, "seat": 0}}) for each in records],
        "100 QR codes": [(f"/api/rooms/{code}/qr.svg", "GET", {})] * 100,
        "A body that inflates to 300 MB": [("/api/tally", "POST", inflating)],
        "14 files of 500 records": [("/api/replays", "POST", {"data": file})] * 14,
    }


async def show(name, player, work):
    table, page = await asyncio.gather(waits(player.settle, work), waits(lambda: fetch(player, "/"), work))
    print(f"{name}: the table {table}; the page {page}")


async def main(server):
    player, asker = Client(server), Client(server, local_addr=("127.0.0.2", 0))
    await player.call("POST", "/me", {"name": "Ann"})
    requests = heavy_requests(await player.create())
    await show("Idle", player, asyncio.create_task(asyncio.sleep(3)))
    for name, batch in requests.items():
        answers = asyncio.gather(*(fetch(asker, path, method, **how) for path, method, how in batch))
        await show(name, player, answers)
        print(f"  Answered with {sorted(set(answers.result()))}")
    for client in (player, asker):
        await client.http.close()


with tempfile.TemporaryDirectory() as folder:
    running = Server(Path(folder, "data"))
    try:
        asyncio.run(main(running))
    finally:
        running.kill()
