"""What tables of one person and three `expert` bots cost a server. Linux only."""

import argparse
import asyncio
import os
import re
import tempfile
import time
from collections import Counter
from contextlib import AsyncExitStack, contextmanager
from pathlib import Path
from urllib.request import urlopen

from prometheus_client.parser import text_string_to_metric_families

from bench.capacity import LOAD_CORES, cpu_seconds, on_server_core
from paiyou.advice.bots import BOTS
from paiyou.arena.simulation import play_hand
from paiyou.games import GAMES, rules_for
from paiyou.loadtest.figures import Tally
from paiyou.loadtest.routes import CannotLoad
from paiyou.loadtest.running import Load, allow_sockets, run_lightly
from paiyou.records.record import record_of
from tests.support.client import Client
from tests.support.postgres import free_port
from tests.support.processes import children_of
from tests.support.server import QUICK, Server

PACE = 2
SETTLING_SECONDS = 6
"""Bots wait for the first deal's ceremony."""
GROWTH = 1.25
MOST_SIMPLER, MOST_P99_MS = 0.01, 100
EVERY_GAME = [rules_for(game) for game in GAMES]


@contextmanager
def serving(asked, pace):
    with tempfile.TemporaryDirectory(dir=asked.folder) as folder:
        port = free_port()
        server = Server(Path(folder, "data"), pace=pace, flags=["--no-rate-limits", "--metrics", port])
        server.metrics_url = f"http://127.0.0.1:{port}/metrics"
        try:
            yield server
        finally:
            server.kill()
            print(server.log[-2000:], end="")


def totals(server):
    """The server's counters, and the CPU that it and its workers have used."""
    sums = Counter(server_cpu=cpu_seconds(server.process.pid), time=time.monotonic())
    sums["worker_cpu"] = sum(map(cpu_seconds, children_of(server.process.pid)))
    for family in text_string_to_metric_families(urlopen(server.metrics_url).read().decode()):
        for sample in family.samples:
            sums[sample.name] += sample.value
    return sums


async def measure(server, loads, seconds):
    """The p99 at the tables of `loads`, and the share of all bots' moves that were played more simply."""
    await asyncio.sleep(SETTLING_SECONDS)
    before, together = await asyncio.to_thread(totals, server), Tally()
    for load in loads:
        load.tally.restart()
    await asyncio.sleep(seconds)
    for load in loads:
        together.latencies += load.tally.latencies
    used, report = await asyncio.to_thread(totals, server) - before, together.report(0)
    simpler = used["paiyou_bot_fallbacks_total"] / max(1, used["paiyou_bot_moves_total"])
    print(
        f"  p50 {report.p50_ms} ms, p99 {report.p99_ms} ms, over {len(together.latencies):,} discards. "
        f"Bots chose {used['paiyou_bot_moves_total'] / used['time']:.0f} moves a second, "
        f"{simpler:.1%} of them more simply\n"
        f"  Of a core: the server {used['server_cpu'] / used['time']:.0%}, "
        f"workers {used['worker_cpu'] / used['time']:.0%}, the load test {report.own_cpu:.0%}"
    )
    return report.p99_ms, simpler


async def finish(loads):
    reports = await asyncio.gather(*(load.finish() for load in loads))
    errors = sum((Counter(report.error_kinds) for report in reports), Counter())
    lost = sum(report.lost_moves for report in reports)
    print(f"  Lost moves: {lost}. Errors: {errors.total()} {dict(errors) or ''}")
    return not (lost or errors)


def with_bots(server, tables, pace=PACE):
    return Load(server.url, tables, pace, EVERY_GAME, bots="expert")


def beside(asked):
    """The p99 at tables of people, alone and then beside bots. Server and workers share one core."""

    async def run(server, bot_tables):
        async with AsyncExitStack() as stack:
            loads = [await stack.enter_async_context(Load(server.url, asked.tables, PACE))]
            if bot_tables:
                loads.append(await stack.enter_async_context(with_bots(server, bot_tables)))
            p99, _ = await measure(server, loads[:1], asked.seconds)
            return p99, await finish(loads)

    allow_sockets(4 * asked.tables + asked.bot_tables)
    outcomes = []
    # A new server for each, so that both are measured in the same part of their hands.
    for bot_tables in (0, asked.bot_tables):
        print(f"{asked.tables:,} tables of people, and {bot_tables:,} with bots")
        with on_server_core(), serving(asked, pace={}) as server:
            os.sched_setaffinity(0, LOAD_CORES)
            outcomes.append(run_lightly(run(server, bot_tables)))
    (alone, with_them), went_well = zip(*outcomes, strict=True)
    print(f"The people's p99 beside bots: {with_them / alone:.2f} x")
    return all(went_well)


def most(asked):
    """Add tables with bots until they are too many. Server, workers and load test share all cores."""

    async def run(server):
        loads, held, tables = [], 0, asked.first
        async with AsyncExitStack() as stack:
            while tables <= asked.last:
                print(f"{tables:,} tables with bots")
                try:
                    loads.append(await stack.enter_async_context(with_bots(server, tables - held)))
                except CannotLoad as error:
                    print(f"  {error}")
                    break
                p99, simpler = await measure(server, loads, asked.seconds)
                has_errors = any(load.tally.errors or load.tally.lost_moves for load in loads)
                if has_errors or simpler > MOST_SIMPLER or not p99 or p99 > MOST_P99_MS:
                    break
                held, tables = tables, max(tables + 1, round(tables * GROWTH))
            print(f"Held: {held:,} tables" + (", and no more were tried" if tables > asked.last else ""))
            return await finish(loads)

    os.environ["PAIYOU_LIMITS_BOT_WORKERS"] = str(asked.workers)
    with serving(asked, pace={}) as server:
        return run_lightly(run(server))


def family(asked):
    """The memory of a server and its workers, after four tables have played flat out and had reviews."""

    async def run(server):
        async with with_bots(server, len(EVERY_GAME), pace=0) as load:
            client = Client(server)
            for number, rules in enumerate(EVERY_GAME * 4):
                hand = play_hand(rules, [BOTS["casual"]] * 4, 0, number).hand
                await client.call("POST", "/reviews", {"record": record_of(hand), "seat": 0})
                assert client.status == 200
            await client.http.close()
            await asyncio.sleep(asked.seconds)
            print(f"After {load.tally.hands} hands and 16 reviews, in MB")
            pids = [server.process.pid, *children_of(server.process.pid)]
            for name, file, field in (
                ("Resident", "status", "VmRSS"),
                ("Resident at each one's peak", "status", "VmHWM"),
                ("With shared pages divided", "smaps_rollup", "Pss"),
            ):
                own, *workers = sizes = [megabytes(pid, file, field) for pid in pids]
                each = " + ".join(f"{size:.0f}" for size in workers)
                print(f"  {name}: {sum(sizes):.0f} (the server {own:.0f}, workers {each})")
            return await finish([load])

    with serving(asked, QUICK) as server:
        return run_lightly(run(server))


def megabytes(pid, file, field):
    return int(re.search(rf"{field}:\s+(\d+)", Path(f"/proc/{pid}/{file}").read_text())[1]) * 1024 / 1e6


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parts = parser.add_subparsers(required=True)
    for part, seconds, numbers in (
        (beside, 40, {"tables": 1000, "bot-tables": 100}),
        (most, 12, {"first": 250, "last": 2000, "workers": len(LOAD_CORES) + 1}),
        (family, 40, {}),
    ):
        flags = parts.add_parser(part.__name__, help=part.__doc__)
        for name, default in ({"seconds": seconds} | numbers).items():
            flags.add_argument(f"--{name}", type=int, default=default, help="default: %(default)s")
        flags.add_argument("--folder", default="/var/tmp", help="for the SQLite database: on a real disk")
        flags.set_defaults(part=part)
    asked = parser.parse_args()
    if not LOAD_CORES:
        parser.error("this needs two cores")
    raise SystemExit(not asked.part(asked))
