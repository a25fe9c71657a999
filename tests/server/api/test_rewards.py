"""Whole flows on a real server."""

import asyncio
import json
import re
import sqlite3
from contextlib import closing

from paiyou.server.api import rankings, rewards
from tests.support.client import everyone_plays
from tests.support.club import DAY, NOON

HEAVENLY = {"hands": ["123789m345p123s11z"]}
BODIES = {"PATCH": {}, "PUT": {"listed": True}}


def stored(server, statement):
    with closing(sqlite3.connect(server.data / "paiyou.db")) as connection, connection:
        return [row[0] for row in connection.execute(statement)]


async def play_out(player):
    """Auto-play makes the same moves for everyone."""
    await player.ask("start")
    await player.ask("auto", True)
    await player.until(lambda: player.room["phase"] == "over")


async def test_who_may_call_and_with_what(server, guest):
    visitor, banned = await guest(server), await guest(server, "Banned")
    stored(server, "UPDATE players SET banned = 1")
    ann = await guest(server, "Ann")
    for route in [*rewards.routes, *rankings.routes]:
        path = re.sub(r"\{id.*\}", "7", route.path).replace("{game}", "koudian").removeprefix("/api")
        statuses = []
        for client in (visitor, banned, ann):
            await client.call(route.method, path, BODIES.get(route.method))
            statuses.append(client.status)
        wanted = [200, 200, 200] if path == "/rewards/today" else [401, 403, 404 if "7" in path else 200]
        assert statuses == wanted, path

    for method, path, body, error in [
        ("GET", "/leaderboards/chess", None, "not_found"),
        ("POST", "/challenges/chess", None, "not_found"),
        ("GET", "/leaderboards/koudian?page=0", None, "bad_request"),
        ("GET", "/leaderboards/koudian?period=next", None, "bad_request"),
        ("GET", "/me/cards?before=soon", None, "bad_request"),
        ("PATCH", "/me/looks", {"hat": "jade"}, "bad_request"),
        ("PATCH", "/me/looks", {"frame": "gold\0"}, "not_earned"),
        ("PUT", "/me/listing", {}, "bad_request"),
    ]:
        assert await ann.error(method, path, body) == error, path
    taps = [await ann.call("POST", "/rewards/check-in") for _ in range(25)]
    assert "too_fast" in [tap.get("error") for tap in taps]

    host = await guest(server, "Host")
    for _ in range(10):
        await host.call("POST", "/rooms", {"rules": "koudian"})
    await host.call("POST", "/rewards/check-in")
    first = await host.call("GET", "/me/cards")
    second = await host.call("GET", f"/me/cards?before={first['before']}")
    assert (len(first["lines"]), first["cards"], first["held"]) == (20, 26, 5)
    assert ([line["reason"] for line in second["lines"]], second["before"]) == (["welcome"], None)


async def test_an_evening_of_four_brings_feats_looks_and_ranks(serve, table, guest):
    server = serve(rig=HEAVENLY, now=NOON)
    _, four = await table(server, length="4-hands")
    ann, bo, *_ = four
    await everyone_plays(four, lambda client: client.room["phase"] == "over")

    page = await ann.call("GET", "/rewards")
    link = next(each["replay"] for each in page["achievements"] if each["id"] == "heavenly")
    replay = await ann.call("GET", f"/matches/{link['match']}/hands/{link['hand']}")
    assert (replay["number"], replay["record"]["moves"]) == (1, ["0 win"])
    assert (await ann.call("POST", "/rewards/achievements/heavenly"))["cards"] == 30 - 2 + 10
    await ann.call("PATCH", "/me/looks", {"title": "heavenly"})
    await bo.until(lambda: bo.room["seats"][0].get("looks") == {"title": "heavenly"})

    board = await bo.call("GET", "/leaderboards/jiangchuan")
    best = board["standings"][0]
    assert (best["player"], best["points"], best["is_you"]) == (
        bo.room["seats"][0],
        bo.room["totals"][0],
        False,
    )
    assert (board["players"], board["own"]["rank"], board["own"]["hands"]) == (4, 2, 4)
    assert not [each for each in stored(server, "SELECT id FROM players") if each in json.dumps(board)]

    async def names_seen_by(viewer):
        return [
            each["player"]["name"]
            for each in (await viewer.call("GET", "/leaderboards/jiangchuan"))["standings"]
        ]

    stranger = await guest(server, "Stranger")
    await bo.call("PUT", "/me/listing", {"listed": True, "to_strangers": False})
    assert await names_seen_by(stranger) == []
    await bo.call("PUT", "/me/listing", {"listed": True})
    assert await names_seen_by(stranger) == ["P1"]
    (server.data / "paiyou.toml").write_text("public = true")
    server.restart()
    assert sorted(await names_seen_by(stranger)) == ["P0", "P1", "P2", "P3"]

    await ann.call("PUT", "/me/listing", {"listed": False})
    assert (await bo.call("GET", "/leaderboards/jiangchuan"))["own"]["rank"] == 1
    profile = await ann.call("GET", "/me/profile")
    career = profile["careers"][0]
    assert (profile["listed"], career["wins"], career["firsts"], len(career["trend"])) == (False, 4, 1, 1)


async def test_a_win_on_a_concealed_kongs_tile_is_told_from_a_plain_draw(serve, table):
    server = serve(rig={"hands": ["123999m45p123s117z"], "front": "777z9m", "back": "3p"})
    _, (ann,) = await table(server, people=1, rules="koudian")
    for move in ("ready 7z", "kong 9m", "win"):
        await ann.play(move)
    await ann.until(lambda: ann.room["phase"] == "between")
    earned = {each["id"] for each in (await ann.call("GET", "/rewards"))["achievements"] if each["replay"]}
    assert earned >= {"declared", "first_kong", "concealed_kong_win"}


async def test_the_daily_challenge(serve, guest):
    server = serve(now=NOON)
    everyone = ann, bo, late, quitter = [
        await guest(server, name) for name in ("Ann", "Bo", "Late", "Quitter")
    ]

    async def view(player):
        return (await player.call("GET", "/challenges"))["games"][0]

    for player in everyone:
        taps = await asyncio.gather(*(player.call("POST", "/challenges/jiangchuan") for _ in range(4)))
        assert taps == [{"code": (await view(player))["room"]}] * 4
        await player.connect(taps[0]["code"])
    assert await late.error("POST", "/rooms", {"rules": "koudian"}) == "in_challenge"
    await quitter.ask("start")
    await quitter.ask("leave")
    await asyncio.gather(play_out(ann), play_out(bo))
    assert [(await view(each))["state"] for each in everyone] == [
        "finished",
        "finished",
        "playing",
        "given_up",
    ]
    assert [await each.error("POST", "/challenges/jiangchuan") for each in (ann, quitter)] == [
        "already_tried"
    ] * 2

    anns, bos = await view(ann), await view(bo)
    assert (anns["points"], anns["rank"], anns["players"]) == (ann.room["totals"][0], 1, 2)
    hands = [
        await each.call("GET", f"/matches/{told['match']}/hands/4") for each, told in ((ann, anns), (bo, bos))
    ]
    assert hands[0]["record"] == hands[1]["record"]
    match = f"/matches/{anns['match']}"
    assert await ann.error("POST", f"{match}/hands/1/share") == "still_secret"
    assert await ann.error("GET", f"{match}/records.jsonl") == "still_secret"

    code = (await view(late))["room"]
    server.restart(now=NOON + DAY // 2)
    assert "code" in await ann.call("POST", f"{match}/hands/1/share")
    assert (
        await late.call("POST", "/challenges/jiangchuan")
        == {"code": (await view(late))["room"]}
        == {"code": code}
    )
    await late.connect(code)
    await play_out(late)
    yesterday = await late.call("GET", "/challenges/jiangchuan/ranking?period=previous")
    assert (yesterday["players"], yesterday["own"]["rank"]) == (3, 1)
    assert yesterday["standings"] == [yesterday["own"]]
    assert (await late.call("GET", "/me/cards"))["lines"][0]["reason"] == "challenge"
    assert (await view(ann))["state"] == "open"
    await ann.call("POST", "/challenges/jiangchuan")
    seeds = stored(server, "SELECT seed FROM challenge_seeds")
    assert len(set(seeds)) == 2
    assert not [seed for seed in seeds if seed in json.dumps([ann.frames, hands])]
