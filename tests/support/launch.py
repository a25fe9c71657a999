"""The real server, at a pace and with tiles that a test chooses: `python -m tests.support.launch JSON`."""

import json
import sys
from ipaddress import ip_network
from pathlib import Path

from paiyou.records.proof import Proof
from paiyou.server.running import Config, run
from paiyou.tables import room
from paiyou.tables.alarms import Pace
from tests.support.staging import stage


def rig(hands, **wall):
    """Deal these tiles whatever the shuffle says, with seat 0 dealing. This is a server that cheats."""
    honest = Proof.deal
    Proof.deal = lambda proof, dealer: (
        stage("jiangchuan", *hands, dealer=dealer, **wall).deal,
        honest(proof, dealer)[1],
    )
    room.roll_for_dealer = lambda chance: (0, [[(6, 6), (1, 2), (3, 4), (5, 1)]])


if __name__ == "__main__":
    asked = json.loads(sys.argv[1])
    if asked["rig"]:
        rig(**asked["rig"])
    config = Config(
        "127.0.0.1",
        asked["port"],
        Path(asked["data"]),
        trusted_proxies=tuple(map(ip_network, asked["proxies"])),
        pace=Pace(**asked["pace"]),
        client=Path(asked["client"]),
    )
    run(config, lambda reach: print(reach.local_url, flush=True))
