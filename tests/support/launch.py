"""The real server, at a pace and with tiles that a test chooses: `python -m tests.support.launch JSON`."""

import json
import math
import sys
import time
from pathlib import Path

from paiyou.cli import app
from paiyou.coach.staging import staged_deal
from paiyou.hosting.backups import scheduler
from paiyou.live.alarms import Pace
from paiyou.records.proof import Proof
from paiyou.rooms import room
from paiyou.server import running
from paiyou.server.socket import pool


def rig(hands, lots=None, **wall):
    """Deal these hands, the dealer's first, whatever the shuffle says. Seat 0 begins. This server cheats."""
    honest = Proof.deal

    def rigged(proof, setup, dealer):
        (deal, dice), seats = honest(proof, setup, dealer), setup.seats
        by_seat = [[*hands, "", "", ""][(seat - dealer) % seats] for seat in range(seats)]
        return staged_deal(setup, by_seat, dealer=dealer, lots=lots or deal.lots, **wall), dice

    Proof.deal = rigged
    room.roll_for_dealer = lambda seats, chance: (0, [[(6, 6), (1, 2), (3, 4), (5, 1)][:seats]])


if __name__ == "__main__":
    asked = json.loads(sys.argv[1])
    if asked["rig"]:
        rig(**asked["rig"])
    if asked["clock_ahead"]:
        true_time = time.time
        time.time = lambda: true_time() + asked["clock_ahead"]
    # A test that wants the daily backup asks for it, and does not wait.
    scheduler.SECONDS_AFTER_START = 0 if asked.get("backs_up") else math.inf
    pool.BUSY_SOCKETS = asked.get("busy_sockets", pool.BUSY_SOCKETS)
    run = running.run
    running.run = lambda config, *_, **__: run(
        config, lambda reach: print(reach.local_url, flush=True), Pace(**asked["pace"]), Path(asked["client"])
    )
    app(["serve", "--host", "127.0.0.1", "--port", str(asked["port"]), *asked["flags"]])
