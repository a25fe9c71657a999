"""How long one table waits for the server while other people's reviews keep it thinking."""

import asyncio
import json
import tempfile
import time
from pathlib import Path
from statistics import quantiles

from paiyou.advice.bots import BOTS
from paiyou.arena.simulation import play_hand
from paiyou.games import rules_for
from paiyou.records.record import record_of
from tests.support.client import Client
from tests.support.server import Server

REVIEWS = 8


async def round_trips(player, done):
    times = []
    while not done(times):
        started = time.perf_counter()
        await player.settle()
        times.append(1000 * (time.perf_counter() - started))
        await asyncio.sleep(0.06)
    return {
        "round_trips": len(times),
        "median_ms": round(quantiles(times)[1], 1),
        "worst_ms": round(max(times), 1),
    }


async def main(server):
    player, asker = Client(server), Client(server)
    await player.call("POST", "/me", {"name": "Ann"})
    await player.create()
    hands = (
        play_hand(rules_for("koudian"), [BOTS["casual"]] * 4, 0, number).hand for number in range(REVIEWS)
    )
    bodies = [{"record": record_of(hand), "seat": 0} for hand in hands]
    print("idle:", json.dumps(await round_trips(player, lambda times: len(times) == 50)))
    reviews = asyncio.gather(*(asker.call("POST", "/reviews", body) for body in bodies))
    print(
        "during reviews:",
        json.dumps(await round_trips(player, lambda times: reviews.done() and len(times) > 1)),
    )
    assert all("costly" in review for review in await reviews)
    for client in (player, asker):
        await client.http.close()


with tempfile.TemporaryDirectory() as folder:
    running = Server(Path(folder, "data"))
    try:
        asyncio.run(main(running))
    finally:
        running.kill()
