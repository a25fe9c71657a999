"""One server core under the load test, beside a bare relay at the same sockets and rate. Linux only."""

import argparse
import asyncio
import os
import re
import subprocess
import tempfile
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import mean

from bench.relay import relay_load, relay_process
from bench.stocking import stock
from paiyou.loadtest.running import Load, allow_sockets, run_lightly
from tests.support.commands import ROOT
from tests.support.postgres import Postgres
from tests.support.server import Server

SERVER_CORE, *LOAD_CORES = sorted(os.sched_getaffinity(0))
RELAY_SECONDS = 15
RECOVERY_SECONDS = 120


@contextmanager
def on_server_core():
    """What this thread starts meanwhile stays on that core, with all its threads."""
    os.sched_setaffinity(0, [SERVER_CORE])
    try:
        yield
    finally:
        os.sched_setaffinity(0, LOAD_CORES)


def cpu_seconds(pid):
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def resident_kb(process):
    return 1.024 * int(re.search(r"VmRSS:\s+(\d+)", Path(f"/proc/{process.pid}/status").read_text())[1])


class Meter:
    """A process's costs from now on."""

    def __init__(self, process, tally):
        self._process, self._tally = process, tally
        self._cpu, self._moves, self._since = cpu_seconds(process.pid), tally.moves, time.monotonic()

    def read(self):
        """Microseconds a move, and the share of a core."""
        cpu = cpu_seconds(self._process.pid) - self._cpu
        return 1e6 * cpu / max(1, self._tally.moves - self._moves), cpu / (time.monotonic() - self._since)


def show(name, report, cost, grown_kb):
    print(
        f"  {name}: {report.moves / report.seconds:,.0f} moves a second, p50 {report.p50_ms} ms, "
        f"p99 {report.p99_ms} ms, {cost[0]:.0f} µs of CPU a move ({cost[1]:.0%} of the core), "
        f"{grown_kb / (4 * report.tables):.1f} kB a player"
    )


async def measure_relay(process, url, tables, asked):
    idle = resident_kb(process)
    async with relay_load(url, tables, asked.pace) as tally:
        meter = Meter(process, tally)
        await asyncio.sleep(min(asked.seconds, RELAY_SECONDS))
        cost = meter.read()
        show("Relay ", tally.report(tables), cost, resident_kb(process) - idle)
    return cost[0]


async def measure_server(server, tables, asked):
    idle, started = resident_kb(server.process), time.monotonic()
    async with Load(server.url, tables, asked.pace) as load:
        ramp, meter = time.monotonic() - started, Meter(server.process, load.tally)
        print(f"  Ramp-up: {ramp:.0f} s, with {cpu_seconds(server.process.pid):.0f} s of the server's CPU")
        await watch(server.process, load.tally, asked.seconds, asked.every)
        cost, report = meter.read(), load.tally.report(tables)
        show("Paiyou", report, cost, resident_kb(server.process) - idle)
        print(f"  {report.hands:,} hands, {report.reconnects:,} reconnects")
        print(f"  The load test used {report.own_cpu:.0%} of its own core")
        if asked.kill:
            await kill(server, load)
        report = await load.finish()
    print(f"  Lost moves: {report.lost_moves}. Errors: {report.errors} {report.error_kinds or ''}")
    return cost[0], not (report.lost_moves or report.errors)


async def watch(process, tally, seconds, every):
    if not every:
        await asyncio.sleep(seconds)
        return
    for elapsed in range(every, seconds + 1, every):
        meter = Meter(process, tally)
        await asyncio.sleep(every)
        memory = resident_kb(process) / 1000
        print(f"  {elapsed:6} s: {memory:6.1f} MB, {meter.read()[0]:4.0f} µs a move, {tally.hands:,} hands")


async def kill(server, load):
    def restart():
        with on_server_core():
            server.restart()

    killed, own_cpu = time.monotonic(), time.process_time()
    await asyncio.to_thread(restart)
    listening = time.monotonic() - killed
    outcome = "every table had moved again" if await load.all_move(RECOVERY_SECONDS) else "SOME STOOD STILL"
    print(f"  kill -9: listening after {listening:.1f} s, {outcome} after {time.monotonic() - killed:.1f} s")
    own_cpu = time.process_time() - own_cpu
    print(
        f"  CPU meanwhile: the server {cpu_seconds(server.process.pid):.1f} s, the load test {own_cpu:.1f} s"
    )


def relay_cost(tables, asked):
    with ExitStack() as stack:
        with on_server_core():
            process, url = stack.enter_context(relay_process())
        return run_lightly(measure_relay(process, url, tables, asked))


def server_cost(tables, asked, source):
    with ExitStack() as stack:
        data = Path(stack.enter_context(tempfile.TemporaryDirectory(dir=asked.folder)), "data")
        database = stack.enter_context(Postgres()).new_database() if asked.postgres else None
        if asked.hands:
            stock(database or data, asked.hands, player_count=max(10, asked.hands // 10))
            os.sync()
            print(f"  The database already holds {asked.hands:,} hands")
        with on_server_core():
            server = Server(data, pace={}, database=database, flags=["--no-rate-limits"], source=source)
        stack.callback(server.kill)
        outcome = run_lightly(measure_server(server, tables, asked))
        print(server.log[-2000:], end="")
    return outcome


@contextmanager
def source_of(commit):
    """Its code runs on this checkout's libraries, so that nothing else differs."""
    with tempfile.TemporaryDirectory() as folder:
        files = subprocess.check_output(["git", "archive", commit, "src", "tests/support"], cwd=ROOT)
        subprocess.run(["tar", "-x"], input=files, cwd=folder, check=True)
        yield Path(folder)


def run(tables, asked, sources):
    print(f"{tables:,} tables ({4 * tables:,} sockets), a move every {asked.pace:g} s, for {asked.seconds} s")
    costs, is_sound, relay_after = [], True, relay_cost(tables, asked)
    for name, source in sources.items():
        print(f" {name}")
        cost, went_well = server_cost(tables, asked, source)
        # Before and after, since a machine's speed drifts.
        relay_before, relay_after = relay_after, relay_cost(tables, asked)
        costs.append((cost, cost / mean([relay_before, relay_after])))
        print(f"  CPU a move: {costs[-1][1]:.1f} x the relay's")
        is_sound &= went_well
    if asked.against:
        plain, by_relay = (ours / theirs for theirs, ours in zip(*costs, strict=True))
        print(f"CPU a move: {plain:.2f} x that of {asked.against}, or {by_relay:.2f} x going by the relay")
    return is_sound


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, nargs="+", default=[2500], help="one run for each")
    parser.add_argument("--seconds", type=int, default=110, help="a hand takes about 100 at the usual pace")
    parser.add_argument("--pace", type=float, default=2)
    parser.add_argument("--hands", type=int, default=0, help="store so many beforehand")
    parser.add_argument("--every", type=int, metavar="SECONDS", help="print the memory this often")
    parser.add_argument("--kill", action="store_true", help="end with a kill -9 under load")
    parser.add_argument("--postgres", action="store_true", help="it shares the load test's cores")
    parser.add_argument("--against", metavar="COMMIT", help="first measure the server of that commit")
    parser.add_argument("--folder", default="/var/tmp", help="for the SQLite database: on a real disk")
    asked = parser.parse_args()
    if not LOAD_CORES:
        parser.error("this needs two cores")
    if asked.against and asked.hands:
        parser.error("--hands stores this schema, which the server of --against may not open")
    allow_sockets(4 * max(asked.tables))
    with ExitStack() as stack:
        sources = {asked.against: stack.enter_context(source_of(asked.against))} if asked.against else {}
        outcomes = [run(tables, asked, sources | {"This checkout": ROOT}) for tables in asked.tables]
    raise SystemExit(not all(outcomes))
