"""What rooms cost. The deal is rigged so that the dealer wins at once."""

import asyncio

from tests.support.client import everyone_plays

HEAVENLY = {"hands": ["123789m345p123s11z"]}


async def ledger(client):
    changes = (await client.call("GET", "/me/cards"))["lines"][::-1]
    assert changes[-1]["balance"] == (await client.call("GET", "/me"))["cards"]
    return [(each["reason"], each["amount"]) for each in changes]


async def test_cards_are_held_then_returned_or_spent_and_a_crash_changes_nothing(serve, guest):
    server = serve(rig=HEAVENLY)
    host = await guest(server, "Ann")
    await host.create(practice=True)
    await host.create(length="16-hands")
    code = await host.create(length="8-hands")
    await host.ask("start")
    server.restart()
    await host.connect(code)
    so_far = [("welcome", 30), ("held", -5), ("returned", 5), ("held", -3)]
    assert await ledger(host) == so_far
    await host.play("win")
    await host.ask("propose", "dissolve")
    await host.ask("leave")
    assert await ledger(host) == [*so_far, ("spent", 0)]


async def test_a_rematch_costs_the_host_again_and_nobody_else(serve, table, monkeypatch):
    monkeypatch.setenv("PAIYOU_CARDS_WELCOME", "5")
    _, clients = await table(serve(rig=HEAVENLY), people=2, length="4-hands")
    host, friend = clients
    for match in (1, 2):
        await everyone_plays(clients, lambda client: client.room["phase"] == "over")
        await friend.ask("rematch", 4 * match)
        assert friend.room["payer"] == host.seat
        refusals = [await host.ask("rematch", 4 * match) for _ in range(2)]
        assert refusals == ([None] * 2 if match == 1 else ["no_cards"] * 2)
        if match == 1:
            await friend.until(lambda: friend.room["deals"] == 5)
    assert await ledger(host) == [("welcome", 5), *[("held", -2), ("spent", 0)] * 2]
    assert await ledger(friend) == [("welcome", 5)]


async def test_rooms_made_at_once_never_overdraw_and_a_refusal_costs_no_seat(
    serve, guest, table, monkeypatch
):
    monkeypatch.setenv("PAIYOU_CARDS_WELCOME", "4")
    server = serve()
    host = await guest(server, "Ann")
    settings = {"rules": "jiangchuan", "length": "8-hands"}
    await asyncio.gather(*(host.call("POST", "/rooms", settings) for _ in range(12)))
    assert (await host.call("GET", "/me"))["cards"] == 1
    code, _ = await table(server, people=1, start=False)
    await host.join(code)
    assert await host.error("POST", "/rooms", settings | {"length": "16-hands"}) == "no_cards"
    me = await host.call("GET", "/me")
    assert (me["room"], me["cards"]) == (code, 4)


async def test_with_cards_turned_off_rooms_cost_nothing(serve, guest, monkeypatch):
    monkeypatch.setenv("PAIYOU_CARDS_ENABLED", "false")
    monkeypatch.setenv("PAIYOU_CARDS_WELCOME", "0")
    host = await guest(serve(), "Ann")
    await host.create(length="16-hands")
    assert (await host.call("GET", "/me"))["cards"] is None
    assert {length["cards"] for game in await host.call("GET", "/games") for length in game["lengths"]} == {0}


async def test_a_host_who_leaves_has_her_cards_back_and_whoever_starts_pays(server, table):
    _, (host, friend) = await table(server, people=2, start=False, length="4-hands")
    assert friend.room["payer"] is None
    await host.create(practice=True)
    assert await ledger(host) == [("welcome", 30), ("held", -2), ("returned", 2)]
    await friend.settle()
    assert friend.room["payer"] == friend.seat
    await friend.ask("start")
    assert await ledger(friend) == [("welcome", 30), ("held", -2)]


async def test_leaving_and_coming_back_starts_no_unpaid_rematch(serve, table):
    code, clients = await table(serve(rig=HEAVENLY), people=2, length="4-hands")
    host, friend = clients
    await everyone_plays(clients, lambda client: client.room["phase"] == "over")
    await friend.ask("rematch", 4)
    await host.ask("leave")
    await host.join(code)
    assert host.room["phase"] == "over"
    await friend.ask("start")
    assert (friend.room["deals"], (await ledger(friend))[1]) == (5, ("held", -2))
