"""Durable appends a second through `paiyou.store`, one to a commit and batched, from one process or more."""

import argparse
import asyncio
import multiprocessing
import tempfile
import time
from pathlib import Path

from paiyou.players.accounts import Accounts
from paiyou.players.cards import CardRules
from paiyou.rooms import entries
from paiyou.store import logs
from paiyou.store.database import Database
from tests.support.postgres import Postgres

MOVE = entries.encode(entries.Moved(0, "discard 5p", "player"))


async def appends_a_second(place, first_code, tables, seconds, all_ready):
    async def new_room(code):
        host, _ = await Accounts(database, CardRules()).create("Host")
        await database.write(
            logs.create_room, code, 0, [MOVE], logs.Effects("waiting", 3, sat_down=[host.id])
        )
        return await database.write_together(logs.take_over, code)

    async def append_until(lease, end):
        first = lease.next_seq
        while time.monotonic() < end:
            lease = await database.write_together(logs.append, logs.Lines(lease, 0, [MOVE]))
        return lease.next_seq - first

    database = Database(place)
    leases = await asyncio.gather(*(new_room(str(first_code + number)) for number in range(tables)))
    all_ready.wait()
    started = time.monotonic()
    appends = await asyncio.gather(*(append_until(lease, started + seconds) for lease in leases))
    rate = sum(appends) / (time.monotonic() - started)
    await database.close()
    return rate


def writer(*arguments):
    return asyncio.run(appends_a_second(*arguments))


def measure(place, servers, tables, seconds):
    with multiprocessing.Manager() as manager, multiprocessing.Pool(servers) as pool:
        all_ready = manager.Barrier(servers)
        work = [(place, 100_000 + number * tables, tables, seconds, all_ready) for number in range(servers)]
        return sum(pool.starmap(writer, work, chunksize=1))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=5)
    parser.add_argument("--servers", type=int, nargs="+", default=[1, 2], help="processes on PostgreSQL")
    parser.add_argument("--folder", default="/var/tmp", help="for the databases: on a real disk")
    asked = parser.parse_args()
    tempfile.tempdir = asked.folder
    print("Database    Servers  Tables writing at once  Appends a second  To one at a time")
    with tempfile.TemporaryDirectory() as folder, Postgres() as postgres:
        for name, servers in [("SQLite", 1), *(("PostgreSQL", count) for count in asked.servers)]:
            rates = {}
            for tables in (1, 16, 256):
                place = Path(folder, str(tables)) if name == "SQLite" else postgres.new_database()
                rates[tables] = rate = measure(place, servers, tables, asked.seconds)
                print(
                    f"{name:11} {servers:7} {tables:23} {rate:17,.0f} {rate / rates[1]:15.1f} x", flush=True
                )
