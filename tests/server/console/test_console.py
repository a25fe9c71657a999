import asyncio
import json
import re
import sqlite3
import time
from contextlib import closing

import pytest

from paiyou.store.engines import open_engine
from tests.support.commands import paiyou
from tests.support.console import admin, credential_for, signed_in

DAY = 86_400_000


@pytest.fixture
def either_server(serve, place):
    """On each kind of database."""
    return serve(database=place if isinstance(place, str) else None)


async def rows(operator, path):
    return (await operator.call("GET", f"/console/{path}"))["rows"]


async def logged(operator):
    return [
        (row["action"], row["player"] or row["subject"], row["detail"]) for row in await rows(operator, "log")
    ]


async def all_pages(operator, path):
    pages = [await operator.call("GET", f"/console/{path}")]
    while pages[-1]["before"]:
        pages.append(await operator.call("GET", f"/console/{path}?before={pages[-1]['before']}"))
    return [page["rows"] for page in pages]


def test_admin_says_which_database_it_used_and_makes_none(tmp_path):
    assert "start the server there first" in paiyou("admin", "--data", tmp_path / "data").stderr
    assert not (tmp_path / "data").exists()
    open_engine(tmp_path / "data").dispose()
    told = paiyou("admin", "阿芳", "--data", tmp_path / "data").stderr
    assert f"{tmp_path / 'data'}, with 0 players and 0 matches" in told
    assert "阿芳\tissued 20" in paiyou("admin", "--list", "--data", tmp_path / "data").stdout
    for arguments, told in {("Bo", "--revoke"): "The operators are: 阿芳", (" ",): "visible"}.items():
        result = paiyou("admin", *arguments, "--data", tmp_path / "data")
        assert (result.exit_code, told in result.stderr) == (1, True)


async def test_credentials_and_sessions(server, guest):
    ann, bo = await guest(server), await guest(server)
    assert await ann.error("GET", "/console/session") == "console_off"
    assert await ann.error("POST", "/console/session", {"credential": ""}) == "console_off"
    credential = credential_for(server, "Ann")
    assert await ann.error("GET", "/console/session") == "not_operator"
    url, typed = f"{server.url}/api/console/session", {"credential": f" {credential.lower()} "}
    async with ann.http.post(url, json=typed) as response:
        cookie = response.cookies["paiyou_console"]
    assert (cookie["httponly"], cookie["samesite"], cookie["path"]) == (True, "Strict", "/api/console")
    stored = b"".join(file.read_bytes() for file in server.data.iterdir())
    assert [secret for secret in (credential, cookie.value) if secret.encode() in stored] == []

    server.restart()
    assert (await ann.call("GET", "/console/session"))["operator"] == "Ann"
    await ann.call("DELETE", "/console/session")
    assert await bo.error("GET", "/console/log", cookies={cookie.key: cookie.value}) == "not_operator"
    await ann.call("POST", "/console/session", typed)
    await signed_in(bo, "Bo")
    assert "no longer works" in admin(server, "Ann")
    assert await ann.error("GET", "/console/log") == "not_operator"
    guesses = [await ann.error("POST", "/console/session", typed) for _ in range(11)]
    assert guesses == ["not_operator"] * 10 + ["too_fast"]
    admin(server, "Ann", "--revoke")
    assert [action for action, *_ in await logged(bo)][:4] == ["revoke", "issue", "sign_in", "issue"]

    server.restart(now=time.time() * 1000 + 8 * DAY)
    assert await bo.error("GET", "/console/log") == "not_operator"
    assert "The console is off" in admin(server, "Bo", "--revoke")
    assert await bo.error("GET", "/console/log") == "console_off"


async def test_tables_are_shown_without_secrets_and_closed(either_server, guest, table):
    server = either_server
    code, (host, friend) = await table(server, 2)
    operator = await signed_in(await guest(server))
    [shown] = await rows(operator, "tables")
    assert (shown["code"], shown["state"]["phase"], shown["state"]["hand_number"]) == (code, "playing", 1)
    assert shown["state"]["seats"] == host.room["seats"]
    assert shown["state"].keys() == {"settings", "phase", "hand_number", "seats", "totals", "presence"}
    overview = await operator.call("GET", "/console/overview")
    assert (overview["open_rooms"], overview["players"], overview["servers"][0]["online"]) == (1, 2, 2)
    everything = [await operator.call("GET", f"/console/{path}") for path in ("tables", "players", "log")]
    tile_secret_or_token = r'"[1-9]+[mpsz]\b|[\w-]{40}'
    assert re.search(tile_secret_or_token, json.dumps(host.hand))
    assert not re.search(tile_secret_or_token, json.dumps([overview, everything]))
    found = [len(await rows(operator, f"tables?search={each}")) for each in (code[:4], "p1", "%25", "P2")]
    assert found == [1, 1, 0, 0]

    await operator.call("DELETE", f"/console/tables/{code}")
    await friend.until(lambda: friend.closed == "closed_by_operator")
    assert await friend.error("GET", f"/rooms/{code}") == "closed_by_operator"
    assert await operator.error("DELETE", f"/console/tables/{code}") == "no_room"
    assert (await rows(operator, "tables"), (await host.call("GET", "/me"))["cards"]) == ([], 30)
    assert (await logged(operator))[:2] == [("close_table", code, ""), ("sign_in", "", "")]


async def test_a_table_whose_log_is_broken_is_listed_and_closed(server, guest):
    code = (await (await guest(server, "Ann")).call("POST", "/rooms", {"rules": "koudian"}))["code"]
    with closing(sqlite3.connect(server.data / "paiyou.db")) as database, database:
        database.execute("update entries set body = '?'")
    operator = await signed_in(await guest(server))
    assert [row["state"] for row in await rows(operator, "tables")] == [None]
    await operator.call("DELETE", f"/console/tables/{code}")
    assert (await rows(operator, "tables"), (await logged(operator))[0][0]) == ([], "close_table")


async def test_players_are_found_granted_cards_and_banned(either_server, guest, table):
    server = either_server
    names = [f"100%_{number}" for number in range(20)]
    for name in names:
        await (await guest(server, name)).call("POST", "/rooms", {"rules": "koudian"})
    code, (host, friend) = await table(server, 2)
    operator = await signed_in(await guest(server))
    first, second = await all_pages(operator, "players")
    assert (len(first), sorted(row["name"] for row in first + second)) == (20, [*sorted(names), "P0", "P1"])
    assert [len(page) for page in await all_pages(operator, "tables")] == [20, 1]
    [player] = await rows(operator, "players?search=p1")
    path, searches = f"/console/players/{player['id']}", (code, player["id"], "%25_1", "1_0")
    assert [len(await rows(operator, f"players?search={each}")) for each in searches] == [2, 1, 11, 0]
    for wrong in ("players?search=%00", "players?among=some", "tables?before=99999999999", "log?before=x"):
        assert await operator.error("GET", f"/console/{wrong}") == "bad_request"

    gift = {"amount": 7, "occasion": "double-tap", "note": "新年好"}
    answers = await asyncio.gather(*(operator.call("POST", f"{path}/cards", gift) for _ in range(3)))
    assert [answer["cards"] for answer in answers] == [37] * 3
    assert (await friend.call("GET", "/me/cards"))["lines"][0]["detail"] == "新年好"
    for wrong in ({"amount": -1}, {"amount": 10_001}, {"occasion": ""}, {"note": "长" * 61}):
        assert await operator.error("POST", f"{path}/cards", gift | wrong) == "bad_request"
    assert await operator.error("POST", "/console/players/nobody/cards", gift) == "not_found"

    for _ in range(2):
        await operator.call("PUT", f"{path}/ban", {"banned": True, "note": "rude"})
    await friend.until(lambda: friend.closed == "banned")
    await host.until(lambda: host.room["seats"][friend.seat]["bot"])
    assert [row["name"] for row in await rows(operator, "players?among=banned")] == ["P1"]
    await operator.call("PUT", f"{path}/ban", {"banned": False})
    await friend.join(code)
    assert friend.room["code"] == code
    assert (await logged(operator))[:4] == [
        *[("unban", "P1", ""), ("ban", "P1", "rude"), ("grant", "P1", "+7 新年好"), ("sign_in", "", "")]
    ]

    await operator.call("DELETE", f"/console/tables/{code}")
    await friend.call("DELETE", "/me")
    assert "P1" not in json.dumps([await all_pages(operator, each) for each in ("log", "players")])


async def test_events_are_managed_and_only_what_happened_is_logged(server, guest):
    operator, player, now = (
        await signed_in(await guest(server)),
        await guest(server, "Ann"),
        int(time.time() * 1000),
    )
    plan = {"kind": "free_rooms", "title": "春节", "starts_at": now - 1000, "ends_at": now + DAY}
    path = f"/console/events/{(await operator.call('POST', '/console/events', plan))['id']}"
    await player.create()
    assert (await player.call("GET", "/me"))["cards"] == 30
    assert await operator.error("PUT", path, plan | {"ends_at": 0}) == "bad_request"
    for number in range(19):
        await operator.call("PUT", path, plan | {"title": f"第 {number} 天"})
    assert [event["plan"]["title"] for event in await player.call("GET", "/events")] == ["第 18 天"]
    await operator.call("DELETE", path)
    assert await operator.error("DELETE", path) == "event_over"
    assert await operator.error("DELETE", "/console/events/999999999") == "not_found"
    assert [event["state"] for event in await rows(operator, "events")] == ["cancelled"]
    actions = [row["action"] for page in await all_pages(operator, "log") for row in page]
    assert actions == ["cancel_event", *["change_event"] * 19, "create_event", "sign_in", "issue"]


async def test_the_console_reaches_a_table_on_another_server(serve, postgres, guest, table):
    url = postgres.new_database()
    playing, watching = serve(database=url), serve(database=url)
    code, (host, friend) = await table(playing, 2)
    operator = await signed_in(await guest(playing))
    operator.server = watching
    [shown] = await rows(operator, "tables")
    assert (shown["state"]["phase"], shown["state"]["presence"]) == ("playing", None)
    assert (await host.ask("propose", "pause"), host.closed) == (None, None)
    [player] = await rows(operator, "players?search=P1")
    await operator.call("PUT", f"/console/players/{player['id']}/ban", {"banned": True})
    await friend.until(lambda: friend.closed == "banned")
    await operator.call("DELETE", f"/console/tables/{code}")
    await host.until(lambda: host.closed)
    assert await host.error("GET", f"/rooms/{code}") == "closed_by_operator"
