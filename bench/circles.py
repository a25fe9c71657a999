"""A circle of 500 members, 50 tables and 100,000 hands, beside one of 14 members, 3 tables and 96 hands.

It times the page and the totals, and counts what an idle page sends. `--postgres` runs on PostgreSQL.
The sheets and totals are made up. The hands' records and logs are left out: these routes read neither.
"""

import asyncio
import random
import re
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from statistics import median
from zoneinfo import ZoneInfo

import aiohttp
import msgspec
from sqlalchemy import insert

from paiyou.clock import now_ms
from paiyou.engine.match import SheetLine
from paiyou.history.summary import Summary
from paiyou.players.codes import hashed
from paiyou.protocol.settings import Settings, completed
from paiyou.rewards.calendar import Calendar
from paiyou.rooms.seating import Identity
from paiyou.server.context import COOKIE
from paiyou.store.circle_totals import Sums
from paiyou.store.engines import open_engine, writing
from paiyou.store.schema import circles, play
from tests.support.commands import ROOT
from tests.support.postgres import Postgres
from tests.support.server import Server

SIZES = {"small": (14, 3, 96), "large": (500, 50, 100_000)}
GAMES, HANDS_A_MATCH, DAYS = ("jiangchuan", "koudian"), 8, 365
ROUNDS, IDLE_SECONDS = 20, 120
BUDGET_MS, BUDGET_BYTES = 50, 1000
PACKET_HEADERS = 52
EVER = "first=2000-01-01&last=2100-01-01"
ROUTES = {
    "totals, this week": "totals",
    "totals, all days": f"totals?{EVER}",
    "totals, all days of one game": f"totals?{EVER}&game=koudian",
    "matches, last week": "matches?period=last_week",
}


def stock(connection, circle, members, hands):
    """Any four members meet, which gives the most rows of totals that so many hands can."""
    chance, calendar, now = random.Random(0), Calendar(ZoneInfo("Asia/Shanghai")), now_ms()
    ids, rows, totals = [f"{circle}{n:011}" for n in range(members)], defaultdict(list), defaultdict(Sums)
    room = connection.scalar(
        insert(play.rooms)
        .values(epoch=0, next_seq=0, touched_at=0, phase="closed")
        .returning(play.rooms.c.id)
    )
    rows[circles.circles] = [{"id": circle, "name": circle, "code": circle, "approval": False, "version": 0}]
    for n, player in enumerate(ids):
        rows[play.players].append({"id": player, "name": f"亲友{n}", "avatar": n % 8, "created_at": 0})
        rows[play.tokens].append({"hash": hashed(player), "player_id": player})
        member = {"role": "member" if n else "owner", "joined_at": n, "family_name": f"表哥{n}"}
        rows[circles.members].append({"circle_id": circle, "player_id": player, **member})
    lines = [SheetLine(0, 0, None, [], [6, -2, -2, -2])] * HANDS_A_MATCH
    points = [delta * HANDS_A_MATCH for delta in lines[0].deltas]
    settings = {game: completed(Settings(game)) for game in GAMES}
    for n in range(hands // HANDS_A_MATCH):
        match, game, four = f"{circle}{n}", chance.choice(GAMES), chance.sample(ids, 4)
        at = now - n * DAYS * 86_400_000 * HANDS_A_MATCH // SIZES["large"][2]
        day = calendar.day_of(at).isoformat()
        summary = Summary(match, at, settings[game], [*map(Identity, four)], lines, points, True, False)
        rows[play.matches].append(
            {"id": match, "room_id": room, "summary": msgspec.json.encode(summary).decode()}
        )
        rows[circles.matches].append(
            {"match_id": match, "circle_id": circle, "day": day, "game": game, "started_at": at}
        )
        for player, gain in zip(four, points, strict=True):
            totals[player, day, game] = totals[player, day, game].plus(Sums(gain, 0, HANDS_A_MATCH, 0))
    rows[circles.totals] = [
        {"circle_id": circle, "player_id": player, "day": day, "game": game, **sums._asdict()}
        for (player, day, game), sums in totals.items()
    ]
    for table in play.metadata.sorted_tables:
        if rows[table]:
            connection.execute(insert(table), rows[table])


def as_member(circle, n=0):
    return {"Cookie": f"{COOKIE}={circle}{n:011}"}


async def fill_tables(http, circle, count):
    for table in range(count):

        async def post(path, body=None, seat=0, table=table):
            async with http.post(
                f"/api{path}", json=body, headers=as_member(circle, 3 * table + seat)
            ) as response:
                return await response.json()

        opened = await post(f"/circles/{circle}/tables", {"settings": {"rules": "koudian"}})
        room = await post(f"/circles/{circle}/tables/{opened['id']}/room")
        for seat in (1, 2):
            await post(f"/rooms/{room['code']}/join", {}, seat)


async def open_page(http, circle):
    socket = await http.ws_connect(f"/api/circles/{circle}/socket", headers=as_member(circle), compress=15)
    page = (await socket.receive_json())[1]
    assert (len(page["members"]), len(page["tables"])) == SIZES[circle][:2]
    return socket


def processor_ms(server):
    threads = Path(f"/proc/{server.process.pid}/task").glob("*/schedstat")
    return sum(int(file.read_text().split()[0]) for file in threads) / 1e6


async def time_routes(http, server):
    """By route and circle: the ms that each answer took, and the server's processor time for it."""
    times = defaultdict(lambda: defaultdict(list))

    @contextmanager
    def timing(name, circle):
        worked, started = processor_ms(server), time.perf_counter()
        yield
        times[name][circle].append((1000 * (time.perf_counter() - started), processor_ms(server) - worked))

    for _ in range(ROUNDS):
        await asyncio.sleep(1.1)  # The server forgets the page, which is then read anew.
        for circle in SIZES:
            with timing("the page", circle):
                socket = await open_page(http, circle)
            await socket.close()
            for name, path in ROUTES.items():
                with timing(name, circle):
                    async with http.get(
                        f"/api/circles/{circle}/{path}", headers=as_member(circle)
                    ) as response:
                        await response.read()
    return times


async def idle_packets(port):
    """The size of each packet that passes, either way, while a page pings as the client does."""
    source, sizes = (ROOT / "web/src/circle/live.svelte.ts").read_text("utf-8"), []
    quiet = int(re.search(r"QUIET = ([\d_]+)", source)[1]) / 1000

    async def pipe(reader, writer):
        while data := await reader.read(2**16):
            sizes.append(len(data))
            writer.write(data)
        writer.close()

    async def relay(reader, writer):
        from_server, to_server = await asyncio.open_connection("127.0.0.1", port)
        await asyncio.gather(pipe(reader, to_server), pipe(from_server, writer))
        relayed.set()

    relayed = asyncio.Event()
    counter = await asyncio.start_server(relay, "127.0.0.1", 0)
    async with (
        counter,
        aiohttp.ClientSession(f"http://127.0.0.1:{counter.sockets[0].getsockname()[1]}") as http,
    ):
        socket = await open_page(http, "large")
        sizes.clear()
        ends = time.monotonic() + IDLE_SECONDS
        while (left := ends - time.monotonic()) > 0:
            with suppress(TimeoutError):
                async with asyncio.timeout(min(quiet, left)):
                    await socket.receive()
                continue
            await socket.send_str('["ping"]')
        counted = list(sizes)
        await socket.close()
    await relayed.wait()
    return counted


async def measure(server):
    async with aiohttp.ClientSession(server.url, raise_for_status=True) as http:
        for circle, (_, tables, _) in SIZES.items():
            await fill_tables(http, circle, tables)
        return await time_routes(http, server), await idle_packets(server.port)


with ExitStack() as stack:
    data = Path(stack.enter_context(tempfile.TemporaryDirectory())) / "data"
    url = stack.enter_context(Postgres()).new_database() if "--postgres" in sys.argv else None
    engine, began = open_engine(url or data), time.process_time()
    with writing(engine) as connection:
        for name, (members, _, hands) in SIZES.items():
            stock(connection, name, members, hands)
        if url:
            connection.exec_driver_sql("ANALYZE")
    engine.dispose()
    print(f"Stocked in {time.process_time() - began:.1f} s of processor time")
    server = Server(data, database=url, flags=["--no-rate-limits"])
    stack.callback(server.kill)
    times, packets = asyncio.run(measure(server))

over = []
for name, by_circle in times.items():
    (took, worked), (_, base) = (
        map(median, zip(*by_circle[each], strict=True)) for each in ("large", "small")
    )
    print(
        f"{name}: {took:.1f} ms, with {worked:.1f} ms of processor time ({worked / base:.1f} x {base:.1f} ms)"
    )
    over += [name] * (took > BUDGET_MS)
# Each question and its answer are followed by one bare acknowledgement.
payload = sum(packets) * 60 / IDLE_SECONDS
on_the_wire = payload + 1.5 * len(packets) * PACKET_HEADERS * 60 / IDLE_SECONDS
print(f"an idle page: {payload:.0f} bytes a minute, or about {on_the_wire:.0f} with TCP's and IP's headers")
if over := over + ["an idle page"] * (on_the_wire > BUDGET_BYTES):
    sys.exit(f"Over budget: {'; '.join(over)}")
