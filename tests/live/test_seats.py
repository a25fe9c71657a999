"""Taking a seat never costs another unasked, nor for nothing."""

import asyncio

from tests.support.client import everyone_plays
from tests.support.console import signed_in

KEEP = "?old_seat=keep"
PRACTICE = {"rules": "koudian", "practice": True}


async def room_of(client):
    return (await client.call("GET", "/me"))["room"]


async def test_each_thing_that_would_be_given_up_is_named_and_kept(server, table, guest):
    code, (host, friend) = await table(server, people=2, start=False)
    assert await friend.error("POST", f"/rooms{KEEP}", PRACTICE) == "would_leave_seat"
    await friend.create(practice=True)
    await friend.ask("start")
    assert await friend.error("POST", f"/rooms/{code}/join{KEEP}") == "would_end_practice"
    assert await host.error("POST", f"/challenges/koudian{KEEP}") == "would_close_room"
    assert (await room_of(host), host.closed, friend.closed) == (code, None, None)
    challenge = (await host.call("POST", "/challenges/koudian?old_seat=give_up"))["code"]
    assert await host.error("POST", "/rooms", PRACTICE) == "in_challenge"
    assert await room_of(host) == challenge
    await host.call("POST", "/rooms?old_seat=give_up", PRACTICE)
    assert host.status == 201


async def test_asking_again_for_the_same_room_gives_the_same_room(server, guest):
    host = await guest(server, "Ann")
    answers = await asyncio.gather(
        *(host.call("POST", f"/rooms{KEEP}", {"rules": "koudian"}) for _ in range(3))
    )
    assert answers == [{"code": await room_of(host)}] * 3


async def test_those_who_lose_the_race_for_a_last_seat_keep_their_own(server, table):
    code, _ = await table(server, people=3, start=False)
    rooms = [await table(server, people=1, start=False) for _ in range(6)]
    await asyncio.gather(*(client.call("POST", f"/rooms/{code}/join") for _, (client,) in rooms))
    losers = [(own, client) for own, (client,) in rooms if client.status != 200]
    assert len(losers) == 5
    assert [(await room_of(client), client.closed) for _, client in losers] == [
        (own, None) for own, _ in losers
    ]


async def test_two_joins_at_once_and_two_players_who_swap_rooms_disconnect_nobody(server, table, guest):
    (one, (first, a)), (other, (second, b)) = [await table(server, people=2, start=False) for _ in range(2)]
    both = await guest(server, "Both")
    joins = [(both, one), (both, other), (a, other), (b, one)]
    answers = await asyncio.gather(*(client.call("POST", f"/rooms/{code}/join") for client, code in joins))
    assert answers == [{"code": code} for _, code in joins]
    for host in (first, second):
        await host.settle()
    assert (first.closed, second.closed, await room_of(a), await room_of(b)) == (None, None, other, one)


async def test_a_challenge_that_the_operator_closes_can_be_tried_again(server, guest):
    operator, player = await signed_in(await guest(server)), await guest(server, "Ann")
    code = (await player.call("POST", "/challenges/jiangchuan"))["code"]
    await player.connect(code)
    await player.send("start")
    await everyone_plays([player], lambda client: client.room["phase"] == "between")
    await operator.call("DELETE", f"/console/tables/{code}")
    await player.until(lambda: player.closed == "closed_by_operator")
    assert {game["state"] for game in (await player.call("GET", "/challenges"))["games"]} == {"open"}
    assert (await player.call("POST", "/challenges/jiangchuan"))["code"] != code
