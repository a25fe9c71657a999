"""Choices before play, and wins after which play goes on, at a real table."""

import json

import pytest

from paiyou.live.alarms import Alarms, Pace
from paiyou.protocol.settings import Settings, completed
from paiyou.rooms import entries as e
from paiyou.rooms.room import Room
from tests.server.socket.test_play import logged_moves, table_as_seen
from tests.support.commands import paiyou
from tests.support.server import QUICK
from tests.support.sichuan import ON_9S, ON_9S_TOO, opened
from tests.support.staging import play

THREE = {"rules": "sichuan", "people": 3, "hints": "none"}
TWO_WAIT = {"hands": ["9s", ON_9S, ON_9S_TOO], "front": "9s"}


async def restart(server, code, clients):
    for client in clients * 2:
        await client.settle()
    before = [table_as_seen(client) for client in clients]
    server.restart()
    for client in clients:
        await client.connect(code)
    assert [table_as_seen(client) for client in clients] == before


async def test_a_choice_outlives_a_crash_and_cannot_be_made_twice(serve, table):
    server = serve(rig=TWO_WAIT)
    code, clients = await table(server, **THREE, options={"seats": 3})
    first, prompt = clients[1], clients[1].prompt[0]
    await first.play("swap 123p")
    await restart(server, code, clients)
    assert (first.hand["chosen"], first.hand["choosing"], first.prompt) == ("swap 123p", [0, 2], None)
    assert await first.ask("move", prompt, "swap 456p") == "lapsed"


async def test_nobody_is_sent_anything_of_anothers_choice(serve, table):
    async def frames_of_the_others(move):
        _, (dealer, chooser, third) = await table(serve(rig=TWO_WAIT), **THREE, options={"seats": 3})
        await chooser.play(move)
        for client in (dealer, third):
            await client.until(lambda client=client: client.hand["choosing"] == [0, 2])
        return [[frame for frame in each.frames if frame[0] in ("hand", "play")] for each in (dealer, third)]

    frames = await frames_of_the_others("swap 123p")
    assert '["chose", 1, null]' in json.dumps(frames)
    assert frames == await frames_of_the_others("swap 456s")


async def test_the_clock_makes_the_suggested_choices_and_those_who_have_chosen_see_it(serve, table):
    server = serve(pace=QUICK | {"second": 100}, rig=TWO_WAIT)
    _, (dealer, slow) = await table(server, people=2, rules="sichuan", options={"seats": 2}, turn_seconds=15)
    suggested = slow.moves()[0]
    await dealer.play(dealer.moves()[0])
    assert dealer.clock is not None
    await slow.until(lambda: slow.prompt and "void" in slow.prompt[1])
    assert [1, suggested, "clock"] in logged_moves(server)


async def test_a_crash_between_two_wins_loses_neither(serve, table):
    server = serve(rig=TWO_WAIT)
    code, clients = await table(server, **THREE, options={"seats": 3, "swap": False})
    for client, move in zip(clients, ("void s", "void m", "void m"), strict=True):
        await client.play(move)
    for seat, move in ((0, "discard 9s"), (2, "pass"), (1, "win")):
        await clients[seat].play(move)
    await clients[2].until(lambda: clients[2].hand["drawn"])
    await restart(server, code, clients)
    await clients[2].play("win")
    await clients[0].until(lambda: clients[0].room["phase"] == "between")
    assert clients[0].room["totals"] == [-3, 1, 2]
    careers = [(await client.call("GET", "/me/profile"))["careers"] for client in clients]
    assert [sum(career["wins"] for career in each) for each in careers] == [0, 1, 1]


@pytest.mark.parametrize(("rules", "options"), [("sichuan", {"mode": "xueliu"}), ("hongzhong", {"seats": 3})])
async def test_auto_play_finishes_a_match_whose_records_verify(server, table, rules, options):
    _, (host,) = await table(server, people=1, rules=rules, options=options, length="4-hands")
    await host.ask("auto", True)
    await host.until(lambda: host.room["phase"] == "over")
    match = host.room["sheet"]["match"]
    async with host.http.get(f"{server.url}/api/matches/{match}/records.jsonl") as response:
        assert paiyou("verify", "-", stdin=await response.read()).exit_code == 0
    assert (await host.call("GET", f"/matches/{match}/hands/1"))["playback"]["error"] is None
    assert (len(host.room["sheet"]["lines"]), sum(host.room["totals"])) == (4, 0)
    assert paiyou("audit", "--data", server.data).exit_code == 0
    assert "Traceback" not in server.log


@pytest.mark.parametrize("game", ["sichuan", "hongzhong"])
async def test_the_daily_challenge_deals_alike_for_all_and_is_played_to_its_end(server, guest, game):
    players, records = [await guest(server, name) for name in ("Ann", "Bo")], []
    for player in players:
        await player.connect((await player.call("POST", f"/challenges/{game}"))["code"])
        await player.ask("start")
        await player.ask("auto", True)
    for player in players:
        await player.until(lambda player=player: player.room["phase"] == "over")
        records.append((await player.call("GET", f"/matches/{player.room['match']}/hands/4"))["record"])
    # Choices made at once may be listed in any order.
    assert len({(each["wall"], str(each.get("lots")), *sorted(each["moves"])) for each in records}) == 1


def test_a_win_in_mid_hand_adds_time_to_the_next_turn():
    room = Room(e.Opened("123456", completed(Settings("sichuan", {"seats": 3}, turn_seconds=15)), 1))
    for player in "abc":
        room.apply(e.Joined(player), 0)
    times = []
    for answer in ("pass", "win"):
        room.phase, alarms = "playing", Alarms(Pace())
        room.hand = play(opened("9s", ON_9S, voids="smm"), f"0 discard 9s, 1 {answer}")
        alarms.update(room, 0, {"a", "b", "c"}, True, None)
        times += alarms.time_outs.values()
    assert times == [15_000, 15_000 + Pace().opening]
