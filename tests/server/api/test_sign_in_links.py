"""One-time links: a player's own, and the operator's."""

from paiyou.clock import now_ms
from tests.support.console import signed_in
from tests.support.new_phones import name_on, new_devices, use_link

KEY = {"headers": {"Idempotency-Key": "k" * 32}}


async def test_a_link_signs_in_one_browser_and_looking_at_it_does_not_use_it(server, guest):
    wechat, browser, other = await guest(server, "外婆"), await guest(server), await guest(server)
    link = await wechat.call("POST", "/me/sign-in-link")
    async with other.http.get(f"{server.url}/k/{link['code']}") as page:
        assert page.ok
    assert link["link"].endswith(f"/k/{link['code']}")
    holders = [await each.call("POST", "/sign-in-links/holder", link) for each in (wechat, browser)]
    assert [(each["profile"]["name"], each["is_you"]) for each in holders] == [
        ("外婆", True),
        ("外婆", False),
    ]
    assert await use_link(wechat, link) == "外婆"

    assert await use_link(browser, link, **KEY) == "外婆"
    browser.http.cookie_jar.clear()  # As if the answer were lost.
    assert await use_link(browser, link, **KEY) == "外婆"
    assert await other.error("POST", "/sign-in-links/holder", link) == "dead_link"
    assert await use_link(other, link) == "dead_link"
    assert [await name_on(each) for each in (wechat, browser, other)] == ["外婆", "外婆", None]
    assert [each["way"] for each in await new_devices(wechat)] == ["link"]
    assert link["code"] not in server.log


async def test_links_expire_and_both_making_and_guessing_them_are_limited(server, guest):
    wechat, browser = await guest(server, "外婆"), await guest(server)
    links = [await wechat.call("POST", "/me/sign-in-link") for _ in range(6)]
    assert [each.get("error") for each in links] == [None] * 5 + ["too_fast"]
    server.restart(now=now_ms() + 601_000)
    assert [await use_link(browser, links[0]) for _ in range(11)] == ["dead_link"] * 10 + ["too_fast"]


async def test_the_operators_link_is_logged_replaces_the_last_and_can_shut_out_a_lost_phone(server, guest):
    lost, new = await guest(server, "外婆"), await guest(server)
    operator = await signed_in(await guest(server))
    code = await lost.call("POST", "/me/recovery-code")
    await lost.create()
    path = (
        f"/console/players/{(await operator.call('GET', '/console/players'))['rows'][0]['id']}/sign-in-link"
    )
    assert await operator.error("POST", "/console/players/nobody/sign-in-link") == "not_found"

    first = await operator.call("POST", path)
    assert await name_on(lost) == "外婆"
    second = await operator.call("POST", path, {"sign_out_others": True})
    await lost.until(lambda: lost.closed == "no_account")
    assert await lost.error("POST", "/me/recover", code) == "wrong_code"
    assert [await use_link(new, each) for each in (first, second)] == ["dead_link", "外婆"]
    assert await use_link(lost, second) == "dead_link"
    logged = (await operator.call("GET", "/console/log"))["rows"][:4]
    assert [(each["operator"], each["action"], each["player"]) for each in logged] == [
        ("admin", action, "外婆") for action in ("link_used", "issue_link", "sign_out_player", "issue_link")
    ]

    third = await operator.call("POST", path)
    assert await new.call("DELETE", "/me") is None
    assert await use_link(lost, third) == "dead_link"
