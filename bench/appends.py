"""The CPU of a move with its append made by SQLAlchemy, against hand-made statements run by the driver."""

import argparse
import asyncio
import statistics
import sys
import tempfile
import time
from collections import deque
from itertools import chain
from pathlib import Path

from sqlalchemy import insert

from bench.commits import MOVE
from paiyou.store import logs
from paiyou.store.database import Database
from paiyou.store.engines import is_sqlite
from paiyou.store.schema.play import rooms
from tests.support.postgres import Postgres

TABLES = 2500


def append_directly(connection, appends):
    """What `logs.append` does when every lease holds."""

    def run(statement, rows):
        marks = ",".join(["?" if is_sqlite(connection) else "%s"] * len(rows[0]))
        text = statement.format(",".join([f"({marks})"] * len(rows)))
        return connection.connection.cursor().execute(text, tuple(chain.from_iterable(rows))).rowcount

    advanced = run(
        "UPDATE rooms SET next_seq = new.column4, touched_at = new.column5 FROM (VALUES {}) AS new "
        "WHERE id = new.column1 AND epoch = new.column2 AND next_seq = new.column3",
        [(*lease, lease.next_seq + 1, at) for lease, at, _ in appends],
    )
    assert advanced == len(appends)
    run(
        "INSERT INTO entries (room_id, seq, at, body) VALUES {}",
        [(lease.room_id, lease.next_seq, at, bodies[0]) for lease, at, bodies in appends],
    )
    return [logs.Lease(room, epoch, seq + 1) for (room, epoch, seq), _, _ in appends]


def rest_of_a_move():
    """Keeps the event loop busy while a commit runs, so that the two threads compete as in a server."""
    return sum(number * number for number in range(5000))


async def cpu_of(database, append, leases, batch):
    """Microseconds of this process's CPU for each move of one commit."""
    started = time.process_time()
    lines = [logs.Lines(leases.popleft(), 0, [MOVE]) for _ in range(batch)]
    written = asyncio.gather(*(database.write_together(append, each) for each in lines))
    for _ in lines:
        await asyncio.sleep(0)
        rest_of_a_move()
    leases.extend(await written)
    return (time.process_time() - started) / batch * 1e6


async def compare(name, place, batches, rounds):
    database = Database(place)
    leases = deque(logs.Lease(number, 0, 0) for number in range(1, TABLES + 1))
    rows = [{"id": lease.room_id, "epoch": 0, "next_seq": 0, "touched_at": 0} for lease in leases]
    await database.write(lambda connection: connection.execute(insert(rooms), rows))
    for batch in batches:
        times = [
            [await cpu_of(database, append, leases, batch) for append in (logs.append, append_directly)]
            for _ in range(rounds)
        ]
        # The machine's speed wanders, so each commit is compared with the one next to it.
        low, saved, high = statistics.quantiles(ours - direct for ours, direct in times)
        ours = statistics.median(ours for ours, _ in times)
        print(f"{name:11} {batch:16} {ours:7.0f} µs {saved:11.0f} µs {low:7.0f} to {high:.0f}", flush=True)
    await database.close()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--batches", type=int, nargs="+", default=[40], help="appends in each commit")
    parser.add_argument("--rounds", type=int, default=400)
    asked = parser.parse_args()
    sys.setswitchinterval(0.0002)  # As the server does.
    print("Database    Appends a commit     A move   Direct saves   Quartiles")
    with tempfile.TemporaryDirectory() as folder, Postgres() as postgres:
        for name, place in (("SQLite", Path(folder)), ("PostgreSQL", postgres.new_database())):
            asyncio.run(compare(name, place, asked.batches, asked.rounds))
