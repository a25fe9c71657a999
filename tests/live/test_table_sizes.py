"""Rooms of two and three seats, from the start to the audit."""

import pytest

from tests.support.client import everyone_plays
from tests.support.commands import paiyou


@pytest.mark.parametrize(
    ("rules", "options"), [("jiangchuan", {"seats": 2}), ("koudian", {"seats": 3, "wild": "any"})]
)
async def test_a_small_table_plays_a_match_and_a_rematch_through_a_crash(server, table, rules, options):
    code, (host,) = await table(server, people=1, rules=rules, options=options, length="4-hands")
    await host.ask("auto", True)
    await host.until(lambda: host.room["deals"] >= 2)
    server.restart()
    await host.connect(code)
    await host.until(lambda: host.room["phase"] == "over")
    totals = host.room["sheet"]["totals"]
    assert (len(totals), sum(totals)) == (options["seats"], 0)
    await host.ask("rematch", 4)
    assert (host.room["deals"], len(host.hand["seats"])) == (5, options["seats"])
    assert host.room["opening"]["reseating"]
    assert paiyou("audit", "--data", server.data).exit_code == 0


async def test_those_who_are_there_can_start_as_they_are(server, table):
    code, (host, gone, friend) = await table(server, people=3, start=False)
    await gone.ask("leave")
    await host.ask("start", "steady", False)
    await friend.until(lambda: friend.hand)
    assert (friend.seat, len(friend.room["seats"]), friend.room["settings"]["options"]["seats"]) == (1, 2, 2)
    await everyone_plays([host, friend], lambda client: client.room["deals"] == 2)
    totals = friend.room["totals"]
    server.restart()
    await friend.connect(code)
    assert (friend.seat, friend.room["totals"]) == (1, totals)
    await host.connect(code)
    await host.ask("propose", "dissolve")
    await friend.ask("vote", True)
    assert await host.ask("remove", 3) is None
    assert paiyou("audit", "--data", server.data).exit_code == 0


async def test_one_person_cannot_start_alone(server, table):
    _, (host,) = await table(server, people=1, start=False)
    assert await host.ask("start", "steady", False) == "too_few_players"
