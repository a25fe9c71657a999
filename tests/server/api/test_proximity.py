import asyncio
import json
import ssl
import subprocess
import sys
from types import SimpleNamespace

import pytest

from tests.support.caddy import Caddy, self_signed
from tests.support.server import QUICK

HERE = {"latitude": 24.287654, "longitude": 102.753210, "accuracy": 10}


async def pair_seen_by(host, friend):
    await friend.join(await host.create())
    await host.settle()
    [(*_, network)] = host.room["proximity"]["pairs"]
    return network


@pytest.mark.parametrize(("proxies", "network"), [([], "unknown"), (["127.0.0.0/8"], "apart")])
async def test_forwarded_addresses_count_only_from_a_trusted_proxy(serve, guest, proxies, network):
    server = serve(proxies=proxies)
    host = await guest(server, "A", headers={"X-Forwarded-For": "192.0.2.1, 198.51.100.1"})
    friend = await guest(server, "B", headers={"X-Forwarded-For": "192.0.2.1, 203.0.113.1"})
    assert await pair_seen_by(host, friend) == network


async def test_behind_caddy_players_keep_their_own_addresses_and_cannot_forge_others(serve, guest, tmp_path):
    with Caddy(tmp_path, serve(proxies=["127.0.0.1"]).port) as caddy:
        how = {
            "ssl": ssl.create_default_context(cafile=caddy.certificate),
            "headers": {"X-Forwarded-For": "192.0.2.1"},
        }
        host = await guest(caddy, "A", local_addr=("127.0.1.2", 0), **how)
        for address, network in (("127.0.1.2", "unknown"), ("127.0.1.3", "subnet"), ("127.0.2.2", "apart")):
            assert (
                await pair_seen_by(host, await guest(caddy, "B", local_addr=(address, 0), **how)) == network
            )


async def test_it_serves_https_itself_and_links_to_its_public_url(guest, tmp_path):
    certificate, key = self_signed(tmp_path)
    flags = [
        "--tls-cert",
        certificate,
        "--tls-key",
        key,
        "--public-url",
        "https://Paiyou.test:443/",
        "--data",
        tmp_path,
    ]
    command = [sys.executable, "-m", "paiyou", "serve", "--host", "127.0.0.1", "--port", "0", *flags]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:  # noqa: ASYNC220
        try:
            server = SimpleNamespace(url=process.stdout.readline().split()[-1])
            trust = ssl.create_default_context(cafile=certificate)
            host = await guest(server, "A", ssl=trust, headers={"Origin": "https://paiyou.test"})
            code = await host.create()
            assert (await host.call("GET", f"/rooms/{code}"))["link"] == f"https://paiyou.test/r/{code}"
        finally:
            process.kill()


async def test_positions_reach_no_player_no_watcher_and_no_disk(server, table, guest):
    code, (host, friend) = await table(server, people=2, watchable=True)
    watcher = await guest(server)
    await watcher.connect(code)
    await host.ask("locate", HERE)
    await friend.ask("locate", HERE | {"latitude": 25})
    assert friend.room["proximity"]["pairs"] == [[0, 1, "far", 100, "unknown"]]
    await watcher.settle()
    assert watcher.room["proximity"]["pairs"] == []
    assert await host.ask("locate", HERE | {"latitude": 91}) == "bad_request"
    everything = json.dumps(friend.frames).encode() + b"".join(
        file.read_bytes() for file in server.data.iterdir()
    )
    assert b"102.75" not in everything + server.log.encode()


async def test_a_room_that_requires_location_or_refuses_close_pairs_holds_to_it(server, table, guest):
    code, (host,) = await table(server, people=1, start=False, require_location=True)
    friend = await guest(server, "B")
    assert await friend.error("POST", f"/rooms/{code}/join") == await host.ask("start") == "needs_location"
    await friend.join(code, position=HERE)
    await host.ask("locate", HERE)
    assert await host.ask("start") is None


async def test_a_room_that_refuses_near_pairs_asks_everyone_where_they_are(server, table, guest):
    code, (host,) = await table(server, people=1, start=False, refuse_close=True)
    friend, join = await guest(server, "B"), f"/rooms/{code}/join"
    assert await friend.error("POST", join) == await host.ask("start") == "needs_location"
    await host.ask("locate", HERE)
    assert await friend.error("POST", join, {"position": HERE}) == "too_close"
    await friend.join(code, position=HERE | {"latitude": 25})
    assert await host.ask("start") is None


async def test_behind_a_proxy_that_says_nothing_players_are_not_taken_to_be_together(server, table):
    _, (host, friend) = await table(server, people=2, start=False)
    await host.ask("locate", HERE)
    await friend.ask("locate", HERE)
    shown = friend.room["proximity"]
    assert (shown["pairs"], shown["home_network"]) == ([[0, 1, "near", None, "unknown"]], False)
    assert server.log.count("--trusted-proxy") == 1


async def test_a_listing_is_its_founders_and_outlasts_her_socket(serve, table, guest):
    server = serve(pace=QUICK | {"unload": 0})
    code, (host,) = await table(server, people=1, start=False, listed=True)
    await host.ask("locate", HERE)
    await host.disconnect()
    seeker = await guest(server, "S")
    await asyncio.sleep(0.2)  # If the table is not dropped by then, the test only proves less.
    [found] = await seeker.call("POST", "/nearby", HERE)
    assert (found["invitation"]["code"], found["invitation"]["listed"]) == (code, True)
    server = serve()
    code, (host, friend) = await table(server, people=2, start=False, listed=True)
    for client in (host, friend):
        await client.ask("locate", HERE)
    assert friend.room["listed"]
    await host.ask("leave")
    await friend.ask("locate", HERE)
    assert (friend.room["listed"], await friend.call("POST", "/nearby", HERE)) == (False, [])


async def test_only_listed_waiting_rooms_are_nearby(server, table, guest):
    rooms = [
        await table(server, people=1, start=start, listed=listed)
        for listed, start in ((True, False), (False, False), (True, True))
    ]
    for _, (host,) in rooms:
        await host.ask("locate", HERE)
    seeker = await guest(server, "S")
    [found] = await seeker.call("POST", "/nearby", HERE | {"latitude": 24.42})
    assert (found["invitation"]["code"], found["within_km"]) == (rooms[0][0], 20)
    assert await seeker.call("POST", "/nearby", HERE | {"latitude": 26}) == []
