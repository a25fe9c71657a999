"""The faults of the tests, many times over. Each must end with no move lost and the audit passing."""

import argparse
import asyncio
import tempfile
import time
from pathlib import Path

from tests.support.faults import FAULTS
from tests.support.trial import Trial

ROUNDS = {"kills": 200, "frozen_owner": 10, "cut_off_server": 10, "rolling_upgrade": 10}
USUAL_ROUNDS = 20


async def run(name, rounds, asked):
    started = time.monotonic()
    with tempfile.TemporaryDirectory() as folder:
        async with Trial(Path(folder), asked.seed, asked.tables) as trial:
            await FAULTS[name](trial, rounds)
    report = trial.report
    print(
        f"{name:18} {rounds:6} {report.moves:8,} {report.hands:6,} {report.reconnects:10,} "
        f"{report.longest_still_s:11.1f} s {report.lost_moves:5} {time.monotonic() - started:5.0f} s",
        flush=True,
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=FAULTS, default=FAULTS)
    parser.add_argument("--rounds", type=int)
    parser.add_argument("--tables", type=int, default=20)
    parser.add_argument("--seed", type=int, default=1)
    asked = parser.parse_args()
    print(f"{'Fault':18} Rounds    Moves  Hands Reconnects Longest still  Lost    Took")
    for name in asked.only:
        asyncio.run(run(name, asked.rounds or ROUNDS.get(name, USUAL_ROUNDS), asked))
