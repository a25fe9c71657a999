import pytest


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
