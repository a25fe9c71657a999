"""History, profile and leaderboard over HTTP with 100,000 stored hands, beside a nearly empty database.

Also what rewards add to the commit of a hand. `--postgres` runs on PostgreSQL, and `--no-logs` stocks faster.
"""

import asyncio
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from zoneinfo import ZoneInfo

import aiohttp

from bench.stocking import REGULAR, stock
from paiyou.clock import now_ms
from paiyou.players.cards import CardRules
from paiyou.rewards.amounts import Amounts
from paiyou.rewards.facts import HandFacts, MatchFacts
from paiyou.rewards.service import Rewards
from paiyou.server.context import COOKIE
from paiyou.store.database import Database
from tests.support.postgres import Postgres
from tests.support.server import Server

SIZES = [(50, 20), (100_000, 10_000)]
ROUNDS = 30
BUDGET_MS = 50


async def paths(get):
    ranked = (await get("/leaderboards/jiangchuan"))["players"]
    played = sum(career["hands"] for career in (await get("/me/profile"))["careers"])
    print(f"{ranked:,} players ranked this week, and a caller with {played:,} hands")
    return {
        "history": "/matches",
        "history, half a year back": f"/matches?before={now_ms() - 180 * 86_400_000}",
        "profile": "/me/profile",
        "leaderboard": "/leaderboards/jiangchuan",
        "leaderboard, last page": f"/leaderboards/jiangchuan?page={(ranked - 1) // 20 + 1}",
        "home": "/rewards/today",
        "rewards": "/rewards",
    }


async def time_routes(servers):
    """For each server, each route's times in ms. The servers are asked in turns."""
    async with aiohttp.ClientSession(
        headers={"Cookie": f"{COOKIE}={REGULAR}"}, raise_for_status=True
    ) as http:

        def getter(server):
            async def get(path):
                async with http.get(f"{server.url}/api{path}") as response:
                    return await response.json()

            return get

        asked = [(get, await paths(get), {}) for get in map(getter, servers)]
        for _ in range(ROUNDS):
            for get, routes, times in asked:
                for name, path in routes.items():
                    started = time.perf_counter()
                    await get(path)
                    times.setdefault(name, []).append(1000 * (time.perf_counter() - started))
        return [times for _, _, times in asked]


async def time_counting(place):
    database = Database(place)
    rewards = Rewards(database, Amounts(), CardRules(), 5, ZoneInfo("Asia/Shanghai"))
    match = MatchFacts(
        "match", "jiangchuan", [f"player{n}" for n in range(4)], False, None, 1, [0] * 4, False
    )
    hand = HandFacts("discard", 0, 1, [], 1, [4, -2, -1, -1], [["pung"], [], [], []], [False] * 4)

    def count(connection):
        started = time.perf_counter()
        rewards.hand_ended(connection, match, hand, now_ms())
        return 1000 * (time.perf_counter() - started)

    times = [await database.write(count) for _ in range(10 * ROUNDS)]
    await database.close()
    return times


with ExitStack() as stack:
    folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
    postgres = stack.enter_context(Postgres()) if "--postgres" in sys.argv else None
    servers, counting = [], []
    for hands, players in SIZES:
        data, url = folder / str(hands), postgres and postgres.new_database()
        started = time.perf_counter()
        stock(url or data, hands, players, with_logs="--no-logs" not in sys.argv)
        print(f"Stocked {hands:,} hands in {time.perf_counter() - started:.0f} s")
        counting.append(asyncio.run(time_counting(url or data)))
        servers.append(Server(data, database=url))
        stack.callback(servers[-1].kill)
    small, large = asyncio.run(time_routes(servers))

small["counting a hand"], large["counting a hand"] = counting
for name, times in large.items():
    usual, base = median(times), median(small[name])
    print(f"{name}: {usual:.2f} ms ({usual / base:.1f} x {base:.2f} ms), at worst {max(times):.1f} ms")
if slow := [name for name, times in large.items() if median(times) > BUDGET_MS]:
    sys.exit(f"Over {BUDGET_MS} ms: {'; '.join(slow)}")
