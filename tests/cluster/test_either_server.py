"""Cookies take no notice of ports, so one client can go to either server."""

import asyncio
import copy
import time

from tests.support.client import PATIENCE
from tests.support.commands import paiyou

HERE = {"latitude": 24.29, "longitude": 102.75, "accuracy": 20}


def at(server, client):
    visitor = copy.copy(client)
    visitor.server = server
    return visitor


async def eventually(ask, holds):
    async with asyncio.timeout(PATIENCE):
        while not holds(answer := await ask()):  # noqa: ASYNC110
            await asyncio.sleep(0.05)
    return answer


def names(client):
    return [seat["name"] for seat in client.room["seats"] if seat]


async def test_players_can_do_everything_on_either_server(trial):
    one, other = servers = await trial.two_servers()
    host, friend = await trial.guest(one, "Host"), await trial.guest(other, "Friend")
    cards = (await host.call("GET", "/me"))["cards"]

    # Asked of both at once, a room is paid for once and a reward is given once.
    room = {"rules": "jiangchuan", "length": "4-hands"}
    await asyncio.gather(*(at(server, host).call("POST", "/rooms", room) for server in servers))
    gains = await asyncio.gather(*(at(server, host).call("POST", "/rewards/check-in") for server in servers))
    nothing, gain = sorted(each["prize"]["cards"] for each in gains)
    assert nothing == 0 < gain
    assert (await at(other, host).call("GET", "/me"))["cards"] == cards - 2 + gain

    code = await host.create(listed=True)
    await host.ask("locate", HERE)
    [nearby] = await eventually(lambda: friend.call("POST", "/nearby", HERE), bool)
    assert nearby["invitation"]["code"] == code
    await at(other, host).call("PATCH", "/me", {"name": "Auntie"})
    await host.until(lambda: names(host) == ["Auntie"] or host.closed)
    assert not host.closed, "searching and renaming take no table away"

    await friend.join(code)
    await host.until(lambda: host.closed == "unavailable")
    await host.connect(code)
    assert names(host) == ["Auntie", "Friend"]

    assert await host.ask("start") is None
    assert await friend.error("POST", "/rooms", room) == "seated_elsewhere"
    assert await host.ask("say", "text", "still mine") is None
    assert not host.closed
    await trial.audit()


async def test_the_console_rules_every_server_from_either(trial):
    database = trial.postgres().new_database()
    one, other = servers = await trial.two_servers(database)
    credential = paiyou("admin", "--database", database).stdout.splitlines()[2].strip()
    operator, host = await trial.guest(other), await trial.guest(one, "Host")
    await at(one, operator).call("POST", "/console/session", {"credential": credential})
    cards, now = (await host.call("GET", "/me"))["cards"], int(time.time() * 1000)

    plan = {"kind": "free_rooms", "title": "Festival", "starts_at": now - 1000, "ends_at": now + 3_600_000}
    await operator.call("POST", "/console/events", plan)
    assert [event["plan"]["title"] for event in await host.call("GET", "/events")] == ["Festival"]
    code = await host.create()

    [player] = (await operator.call("GET", "/console/players"))["rows"]
    path, grant = f"/console/players/{player['id']}", {"amount": 7, "occasion": "the-same-one"}
    await asyncio.gather(*(at(server, operator).call("POST", f"{path}/cards", grant) for server in servers))
    assert (await host.call("GET", "/me"))["cards"] == cards + 7

    await eventually(
        lambda: operator.call("GET", "/console/overview"),
        lambda overview: [server["sockets"] for server in overview["servers"]] == [0, 1],
    )
    assert [row["code"] for row in (await operator.call("GET", "/console/tables"))["rows"]] == [code]
    assert await host.ask("say", "text", "still mine") is None
    assert not host.closed

    await operator.call("DELETE", f"/console/tables/{code}")
    await host.until(lambda: host.closed)
    await host.connect(code)
    assert host.closed == "closed_by_operator"

    await host.create()
    await operator.call("PUT", f"{path}/ban", {"banned": True})
    await host.until(lambda: host.closed)
    assert await host.error("POST", "/rooms", {"rules": "koudian"}) == "banned"
    await trial.audit()
