import csv
import io
import json
import secrets
from datetime import datetime
from zoneinfo import ZoneInfo

from paiyou.records.proof import digest
from tests.support.client import everyone_plays
from tests.support.commands import paiyou
from tests.support.server import QUICK

PATIENT = QUICK | {"disclosure": 600_000}
HEAVENLY = {"hands": ["123789m345p123s11z"]}


async def committed(clients):
    values = [secrets.token_hex(32) for _ in clients]
    for client, value in zip(clients, values, strict=True):
        await client.ask("commit", 0, digest(value))
    return values


async def fetch(client, path):
    async with client.http.get(f"{client.server.url}/api{path}") as response:
        return await response.read()


async def test_a_crash_in_the_deal_keeps_the_secret_and_the_values_and_the_export_verifies(serve, table):
    server = serve(pace=PATIENT)
    code, clients = await table(server, people=2, start=False)
    (host, friend), promised = clients, clients[0].room["secret_hash"]
    values = await committed(clients)
    await host.ask("start")
    await friend.ask("commit", 0, "00" * 32)
    await friend.ask("disclose", "00" * 32)
    await host.ask("disclose", values[0])
    assert (host.hand, host.room["commitments"]) == (None, [*map(digest, values), None, None])
    assert values[0] not in json.dumps(friend.frames)
    server.restart()
    await friend.connect(code)
    await friend.ask("disclose", values[1])
    await host.connect(code)
    await everyone_plays(clients, lambda client: client.room["proof"])
    proof = host.room["proof"]
    assert (proof["secret_hash"], proof["values"]) == (promised, [*values, None, None])
    assert sum(proof["secret"] in json.dumps(frame) for frame in host.frames) == 1
    assert (
        paiyou(
            "verify", "-", stdin=await fetch(host, f"/matches/{host.room['match']}/records.jsonl")
        ).exit_code
        == 0
    )


async def test_neither_an_absent_nor_a_silent_player_holds_up_the_deal(serve, table):
    for pace, leaves in ((PATIENT, True), (QUICK | {"disclosure": 50}, False)):
        _, (host, friend) = await table(serve(pace=pace), people=2, start=False)
        await committed([friend])
        if leaves:
            await friend.disconnect()
        await host.send("start")
        await host.until(lambda host=host: host.room["deals"])
        assert len(host.hand["tiles"]) >= 13


async def test_a_deal_waits_for_a_newcomer_who_has_promised_a_value(serve, table, guest):
    server = serve(pace=PATIENT)
    code, (host,) = await table(server, people=1, start=False)
    slow = await guest(server, "B")
    await slow.call("POST", f"/rooms/{code}/join", {"will_commit": True})
    assert [await host.ask("start") for _ in range(2)] == [None, None]
    assert (host.room["dealing"], host.room["commitments"]) == (True, None)
    await slow.connect(code)
    [value] = await committed([slow])
    assert slow.room["commitments"] == [None, digest(value), None, None]
    await host.ask("commit", 0, "00" * 32)
    await slow.ask("disclose", value)
    await everyone_plays([host, slow], lambda client: client.room["proof"])
    assert host.room["proof"]["commitments"] == [None, digest(value), None, None]


async def test_a_promise_that_is_not_kept_holds_up_the_deal_only_for_a_while(serve, table, guest):
    server = serve(pace=QUICK | {"disclosure": 500})
    code, (host,) = await table(server, people=1, start=False)
    await (await guest(server, "B")).call("POST", f"/rooms/{code}/join", {"will_commit": True})
    await host.send("start")
    await host.until(lambda: host.room["deals"])
    assert len(host.hand["tiles"]) >= 13


async def test_a_replay_opens_once_its_hand_has_ended_and_to_others_once_shared(serve, table, guest):
    server = serve(rig=HEAVENLY)
    _, (player,) = await table(server, people=1)
    match, stranger = f"/matches/{player.room['match']}", await guest(server, "Eve")
    assert await player.error("GET", f"{match}/hands/1") == "not_found"
    await player.play("win")
    await player.ask("ready", 1)
    assert (await player.call("GET", f"{match}/hands/1"))["record"]["moves"] == ["0 win"]
    assert (
        await player.error("GET", f"{match}/hands/2")
        == await player.error("POST", f"{match}/hands/2/share")
        == "not_found"
    )
    assert len((await fetch(player, f"{match}/records.jsonl")).splitlines()) == 1
    for path in ("", "/hands/1", "/records.jsonl", "/scores.csv"):
        assert await stranger.error("GET", match + path) == "not_found"
    assert await stranger.error("POST", f"{match}/hands/1/share") == "not_found"
    shared = await player.call("POST", f"{match}/hands/1/share")
    assert await player.call("POST", f"{match}/hands/1/share") == shared
    assert (await stranger.call("GET", f"/shared/{shared['code'].lower()}"))["players"][0]["name"] == "P0"


async def test_matches_come_in_pages_and_scores_open_safely_in_a_spreadsheet(serve, guest):
    player = await guest(serve(rig=HEAVENLY), '=阿芳,"1"')
    played = []
    for _ in range(12):
        await player.create(length="4-hands")
        await player.ask("start")
        await player.play("win")
        await player.ask("propose", "dissolve")
        played.insert(0, player.room["match"])
    first = await player.call("GET", "/matches")
    second = await player.call("GET", f"/matches?before={first['before']}")
    assert [match["sheet"]["match"] for match in first["matches"] + second["matches"]] == played
    assert (len(first["matches"]), second["before"]) == (10, None)
    assert await player.error("GET", "/matches?before=soon") == "bad_request"
    text = (await fetch(player, f"/matches/{played[0]}/scores.csv?language=zh")).decode()
    name, started = '\'=阿芳,"1"', first["matches"][0]["started_at"] / 1000
    when = f"{datetime.fromtimestamp(started, ZoneInfo('Asia/Shanghai')):%Y-%m-%d %H:%M}"
    assert list(csv.reader(io.StringIO(text.removeprefix("\ufeff")))) == [
        ["局", name, "电脑小梅", "电脑小兰", "电脑小竹", "胡牌", "牌型", "点炮", "托管", "开始时间", "房号"],
        ["1", "36", "-12", "-12", "-12", name, "天胡", "自摸", "", when, player.room["code"]],
        ["合计", "36", "-12", "-12", "-12", *[""] * 6],
    ]
    assert text.startswith("\ufeff")


async def test_bad_files_and_reviews_are_refused(server, guest):
    client = await guest(server)
    assert await client.error("POST", "/replays", data=b"\xff\x00junk") == "bad_record"
    assert await client.error("POST", "/replays", data=b"x\n" * 501) == "too_large"
    assert await client.error("POST", "/replays", data=io.BytesIO(bytes(2**20 + 1))) == "too_large"
    assert await client.error("POST", "/reviews", {"record": {}, "seat": 0}) == "bad_record"


async def test_a_review_of_a_seat_that_the_hand_lacks_is_refused(serve, table):
    _, clients = await table(serve(rig=HEAVENLY), 2, options={"seats": 2})
    await everyone_plays(clients, lambda client: client.room["phase"] == "between")
    client = clients[0]
    record = json.loads(await fetch(client, f"/matches/{client.room['match']}/records.jsonl"))
    assert "error" not in await client.call("POST", "/reviews", {"record": record, "seat": 1})
    refusal = await client.call("POST", "/reviews", {"record": record, "seat": 2})
    assert (client.status, refusal["message"]) == (400, "this hand has only the seats 0 to 1")
    for seat in (-1, 4, "0"):
        assert "seat" in (await client.call("POST", "/reviews", {"record": record, "seat": seat}))["message"]
