"""Nobody blocks the table: an absent host, an absent player, and a seat that changes hands."""

import csv
import io

import pytest

from tests.support.client import everyone_plays
from tests.support.commands import paiyou
from tests.support.console import signed_in
from tests.support.server import QUICK


@pytest.fixture
def server(serve):
    return serve(pace=QUICK | {"absence": 0})


async def cards_of(client):
    return (await client.call("GET", "/me"))["cards"]


async def test_a_guest_starts_without_an_absent_host_and_plays_on_without_her(server, table):
    code, (host, friend) = await table(server, people=2, start=False)
    assert await friend.ask("start") == "not_host"
    await host.disconnect()
    await friend.until(lambda: friend.room["anyone_starts"])
    assert await friend.ask("remove", 0) == "not_host"
    assert await friend.ask("start") is None
    assert await friend.ask("auto", True, 0) is None
    await friend.play_on(lambda: friend.room["phase"] == "between")
    assert (await friend.call("GET", f"/rooms/{code}/sheet"))["auto"] == [[0]]
    await host.connect(code)
    await host.ask("auto", False)
    assert await friend.ask("auto", True, 0) == await friend.ask("propose", "replace", 0) == "not_absent"


async def test_whoever_starts_for_an_absent_host_who_has_not_paid_pays(server, table):
    _, (founder, host, friend) = await table(server, people=3, start=False)
    before = await cards_of(host)
    await founder.ask("leave")
    await host.disconnect()
    await friend.until(lambda: friend.room["anyone_starts"])
    assert await friend.ask("start", "steady", True, 0) == "price_changed"
    await friend.ask("start")
    assert await cards_of(friend) < before == await cards_of(host) == await cards_of(founder)


async def test_with_no_clock_a_player_who_is_online_but_never_moves_can_be_put_on_auto_play(serve, table):
    _, (dealer, friend) = await table(serve(pace=QUICK | {"overdue": 0}, rig={"hands": [""]}), people=2)
    assert friend.room["overdue"] == [0]
    assert await dealer.ask("auto", True, 1) == "not_absent"
    assert await friend.ask("auto", True, 0) is None
    await friend.until(lambda: friend.hand["seats"][0]["discards"])


async def test_each_person_has_the_points_and_replays_of_their_own_hands(server, table, guest):
    code, (host, leaver) = await table(server, people=2, length="4-hands", watchable=True)
    heir = await guest(server, "P0")
    await heir.connect(code)
    await leaver.ask("leave", True)
    await heir.until(lambda: heir.room["free_seats"] == [1])
    assert [each["name"] for each in heir.room["dealt_to"]] == ["P0", "P1", "", ""]
    await heir.join(code)
    assert (heir.seat, heir.hand["tiles"], heir.frames[-1][1]["next_seat"]) == (None, [], 1)
    assert await heir.ask("auto", True) == await heir.ask("move", 1001, "pass") == "not_seated"
    assert await leaver.error("POST", f"/rooms/{code}/join") == "started"
    await host.play_on(lambda: host.room["deals"] == 2)
    server.restart()
    for client in (host, heir):
        await client.connect(code)
        await client.ask("auto", True)
    await host.until(lambda: host.room["sheet"])

    sheet, match = host.room["sheet"], f"/matches/{host.room['match']}"
    columns = {column["player"]["name"]: column for column in sheet["columns"]}
    heirs_name, gains = host.room["seats"][1]["name"], [line["deltas"][1] for line in sheet["lines"]]
    assert {heirs_name, host.room["seats"][0]["name"]} == {"P0①", "P0②"}
    assert (columns["P1"]["seats"], columns["P1"]["total"]) == ([1, None, None, None], gains[0])
    assert (columns[heirs_name]["seats"], columns[heirs_name]["total"]) == ([None, 1, 1, 1], sum(gains[1:]))
    assert host.room["totals"][1] == sum(gains[1:])
    for client, own in ((leaver, [1, None]), (heir, [None, 1])):
        assert [(await client.call("GET", f"{match}/hands/{n}"))["seat"] for n in (1, 2)] == own
        careers = (await client.call("GET", "/me/profile"))["careers"]
        assert sum(career["hands"] for career in careers) == (1 if client is leaver else 3)
    async with heir.http.get(f"{server.url}/api{match}/scores.csv") as response:
        first, *_, total = csv.DictReader(io.StringIO(await response.text("utf-8-sig")))
    assert (first["P1"], first[heirs_name], total[heirs_name]) == (str(gains[0]), "", str(sum(gains[1:])))
    assert paiyou("audit", "--data", server.data).exit_code == 0


async def test_a_vote_replaces_an_absent_player_unless_she_comes_back(server, table):
    code, (absent, first, second) = await table(server, people=3)
    await absent.disconnect()
    await first.until(lambda: first.room["absent"] == [0])
    await first.ask("propose", "replace", 0)
    await absent.connect(code)
    await first.until(lambda: not first.room["vote"])
    await absent.disconnect()
    await second.until(lambda: second.room["absent"] == [0])
    await second.ask("propose", "replace", 0)
    await first.ask("vote", True)
    assert (first.room["seats"][0]["bot"], first.room["host"]) == ("steady", 1)
    assert (await absent.call("GET", "/me"))["room"] is None
    await absent.join(code)
    await everyone_plays([first, second], lambda client: client.room["deals"] == 2)
    await absent.until(lambda: absent.seat == 0)


async def test_leaving_in_the_first_hand_makes_no_match_free_and_pays_for_no_other(server, table):
    _, (founder, friend) = await table(server, people=2)
    await founder.ask("leave", True)
    assert await cards_of(founder) < await cards_of(friend)
    await friend.ask("propose", "dissolve")
    assert await cards_of(founder) == await cards_of(friend)


async def test_a_banned_player_loses_the_seat_and_one_who_waits_for_it_has_it_at_the_end(
    server, table, guest
):
    code, (host, banned) = await table(server, people=2)
    operator, heir = await signed_in(await guest(server)), await guest(server, "Heir")
    [player] = (await operator.call("GET", "/console/players?search=P1"))["rows"]
    await operator.call("PUT", f"/console/players/{player['id']}/ban", {"banned": True})
    await host.until(lambda: host.room["free_seats"] == [1])
    assert (await banned.call("GET", "/me"))["room"] is None
    await heir.join(code)
    await host.ask("propose", "dissolve")
    await heir.until(lambda: heir.seat == 1 and heir.room["phase"] == "over")
