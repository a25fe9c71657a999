import asyncio
import re

import pytest

from paiyou.loadtest.routes import CannotLoad, Routes
from tests.support.console import admin, signed_in


async def test_a_nickname_makes_an_account_held_by_a_cookie_that_is_stored_hashed(server, guest):
    client = await guest(server)
    assert await client.call("GET", "/me") is None
    async with client.http.post(f"{server.url}/api/me", json={"name": "  阿\u202e芳\n"}) as response:
        cookie = response.cookies["paiyou"]
    assert (cookie["httponly"], cookie["samesite"], cookie["secure"]) == (True, "Lax", "")
    assert (await client.call("GET", "/me"))["name"] == "阿芳"
    code = (await client.call("POST", "/me/recovery-code"))["code"]
    stored = b"".join(file.read_bytes() for file in server.data.iterdir())
    assert "阿芳".encode() in stored
    assert cookie.value.encode() not in stored
    assert code.encode() not in stored


async def test_bad_bodies_are_refused_with_their_cause(server, guest):
    client = await guest(server)
    for name in ("", "   ", "x" * 17, "\u200b\u3164"):
        assert await client.error("POST", "/me", {"name": name}) == "bad_name"
    for body in (b"{", b"\xff", b'{"name": 5}', b'{"name": "\\ud800"}', b'{"x": ' + b"[" * 4000):
        assert await client.error("POST", "/me", data=body) == "bad_request"
    assert (
        await client.error("POST", "/me", data=b"plain", headers={"Content-Encoding": "gzip"})
        == "bad_request"
    )
    assert await client.error("GET", "/me", headers={"Host": "ÿ"}) == "bad_request"
    assert await client.error("POST", "/me", data=b" " * 5000) == "too_large"


async def test_a_recovery_code_moves_the_account_until_it_is_replaced(server, guest):
    owner, phone, thief = await guest(server, "Ann"), await guest(server), await guest(server)
    old = (await owner.call("POST", "/me/recovery-code"))["code"]
    room = await owner.create()
    me = await phone.call("POST", "/me/recover", {"code": old.lower().replace("-", " ")})
    assert (me["name"], me["room"]) == ("Ann", room)
    new = (await phone.call("POST", "/me/recovery-code"))["code"]
    errors = [await thief.error("POST", "/me/recover", {"code": code}) for code in [old] * 5 + [new]]
    assert errors == ["wrong_code"] * 5 + ["too_fast"]


async def test_a_new_name_and_avatar_show_at_the_table(server, table):
    _, (host, friend) = await table(server, people=2)
    await friend.call("PATCH", "/me", {"name": "<b>Bo</b>", "avatar": 12})
    await host.until(lambda: host.room["seats"][1] == {"name": "<b>Bo</b>", "avatar": 12, "bot": None})
    assert await friend.error("PATCH", "/me", {"avatar": 20}) == "bad_request"


async def test_a_deleted_account_leaves_no_name_and_no_way_in(server, table, guest):
    _, (host, friend) = await table(server, people=2)
    code = (await friend.call("POST", "/me/recovery-code"))["code"]
    assert await friend.error("DELETE", "/me") == "seated_elsewhere"
    await host.ask("propose", "dissolve")
    await friend.ask("vote", True)
    cookies = {cookie.key: cookie.value for cookie in friend.http.cookie_jar}
    await friend.call("DELETE", "/me")
    await host.until(lambda: host.room["sheet"] and host.room["sheet"]["players"][1]["name"] == "")
    other = await guest(server)
    assert await other.call("GET", "/me", cookies=cookies) is None
    assert await other.error("POST", "/me/recover", {"code": code}) == "wrong_code"


@pytest.mark.parametrize("origin", ["http://elsewhere.test", "null", "http://127.0.0.1:1"])
async def test_posts_and_sockets_from_another_sites_page_are_refused(server, guest, origin):
    client = await guest(server, "Ann", headers={"Origin": server.url})
    code = await client.create()
    assert await client.error("PATCH", "/me", {"name": "Eve"}, headers={"Origin": origin}) == "bad_origin"
    upgrade = {"Origin": origin, "Connection": "Upgrade", "Upgrade": "websocket"}
    assert await client.error("GET", f"/rooms/{code}/socket", headers=upgrade) == "bad_origin"


async def test_many_right_recovery_codes_at_once_pass_and_wrong_ones_do_not(server, guest):
    owner, phones = await guest(server, "Ann"), [await guest(server) for _ in range(12)]

    async def all_try(code):
        answers = await asyncio.gather(*(phone.call("POST", "/me/recover", code) for phone in phones))
        return sorted(answer.get("name") or answer["error"] for answer in answers)

    assert await all_try(await owner.call("POST", "/me/recovery-code")) == ["Ann"] * 12
    assert await all_try({"code": "wrong"}) == ["too_fast"] * 7 + ["wrong_code"] * 5


async def test_a_repeated_key_makes_no_other_recovery_code_and_renames_nobody(server, guest):
    ann, key = await guest(server, "Ann"), {"Idempotency-Key": "k" * 32}
    codes = [await ann.call("POST", "/me/recovery-code", headers=headers) for headers in (key, {}, key)]
    assert codes[0] == codes[2] != codes[1]
    assert (await ann.call("POST", "/me", {"name": "Guest"}, headers=key))["name"] == "Ann"
    assert await ann.error("POST", "/me", {"name": "Ann"}, headers={"Idempotency-Key": "1"}) == "bad_request"


async def test_a_signed_out_device_loses_its_account_and_its_socket_on_another_server(postgres, serve, guest):
    database = postgres.new_database()
    here, there = serve(database=database), serve(database=database)
    wechat = "Mozilla/5.0 (iPhone; CPU iPhone OS 15_4 like Mac OS X) Mobile/15E148 MicroMessenger/8.0.20"
    old = await guest(there, "Ann", headers={"User-Agent": wechat})
    new, tablet, bo = await guest(here), await guest(there), await guest(here, "Bo")
    room, code = await old.create(), await old.call("POST", "/me/recovery-code")
    for device in (new, tablet):
        await device.call("POST", "/me/recover", code)
    await tablet.connect(room)
    listed = await new.call("GET", "/me/devices")
    assert [(each["label"], each["is_this"]) for each in listed] == [
        ("", True),
        ("", False),
        ("iPhone WeChat", False),
    ]

    await bo.call("DELETE", f"/me/devices/{listed[1]['id']}")
    assert await new.call("DELETE", f"/me/devices/{listed[2]['id']}") == listed[:2]
    await old.until(lambda: old.closed)
    await tablet.settle()
    assert (old.closed, await old.call("GET", "/me"), tablet.closed) == ("no_account", None, None)
    assert await new.call("DELETE", "/me/devices") == listed[:1]
    await tablet.until(lambda: tablet.closed)


async def test_an_invite_only_server_admits_by_its_invitation_or_a_room_and_limits_guesses(
    serve, guest, monkeypatch
):
    monkeypatch.setenv("PAIYOU_INVITE_ONLY", "true")
    server = serve()
    ann, bo, eve = [await guest(server) for _ in range(3)]
    assert await eve.error("POST", "/me", {"name": "Eve"}) == "not_invited"
    first = re.search(r"/i/(\S+)", admin(server, "--invitation"))[1]
    assert (await ann.call("POST", "/me", {"name": "Ann", "invitation": first}))["name"] == "Ann"
    assert (await bo.call("POST", "/me", {"name": "Bo", "invitation": await ann.create()}))["name"] == "Bo"

    operator = await signed_in(await guest(server))
    second = await operator.call("POST", "/console/invitation", {"replaces": first})
    assert await operator.call("POST", "/console/invitation", {"replaces": first}) == second
    assert second["link"].endswith(f"/i/{second['code']}")
    assert second["code"] not in admin(server, "--new-invitation")
    errors = [await eve.error("POST", "/me", {"name": "Eve", "invitation": first}) for _ in range(11)]
    assert errors == ["wrong_invitation"] * 10 + ["too_fast"]
    assert await eve.error("GET", "/rooms/123456") == "too_fast"
    routes = Routes(server.url)
    async with routes.http:
        with pytest.raises(CannotLoad, match="PAIYOU_INVITE_ONLY=false"):
            await routes.sign_up("Load")
