"""A new phone says "I am 外婆", and someone who knows her confirms it."""

import pytest

from paiyou.clock import now_ms
from tests.support.circle import found
from tests.support.new_phones import ask, confirm, name_on, new_devices, outcome, prompts

MINUTE, DAY = 60_000, 86_400_000


@pytest.fixture
def family(guest):
    """A circle, its owner, 外婆 and her id."""

    async def gather(server):
        owner, granny = await guest(server, "大姐"), await guest(server, "flower88")
        circle = await found(owner, granny)
        page = await circle.page(owner)
        await page.close()
        await circle.change_member(owner, page.id_of("flower88"), family_name="外婆")
        return circle, owner, granny, page.id_of("flower88")

    return gather


async def test_her_old_phone_is_told_confirms_and_the_new_one_has_her_seat(server, guest, table):
    code, [old, friend] = await table(server, 2)
    new = await guest(server)
    number = await ask(new, " p0", code)
    await old.until(lambda: ["account"] in old.frames)
    assert (await prompts(old), await prompts(friend)) == ([["P0"]], [])
    assert number not in str(await old.call("GET", "/me/news"))
    assert (await outcome(new), await name_on(new)) == (None, None)

    assert await confirm(friend, number) == "wrong_number"
    assert await confirm(old, "000000") == "wrong_number"
    assert [await confirm(old, number) for _ in range(2)] == [None, None]
    assert [await outcome(new) for _ in range(2)] == ["P0", "P0"]
    await new.connect((await new.call("GET", "/me"))["room"])
    assert (new.seat, new.hand["tiles"]) == (old.seat, old.hand["tiles"])
    assert [each["way"] for each in await new_devices(old)] == ["device"]
    assert (await prompts(old), await new_devices(new)) == ([], [])
    assert ["account"] not in friend.frames


async def test_only_the_owner_of_her_circle_confirms_for_her_and_only_while_she_allows(server, guest, family):
    circle, owner, granny, her_id = await family(server)
    admin, other_owner, new = await guest(server, "二舅"), await guest(server, "邻居"), await guest(server)
    await circle.join(admin)
    await found(other_owner)
    await circle.change_member(owner, (await circle.page(owner)).id_of("二舅"), role="admin")
    number = await ask(new, "外婆", circle.code)
    assert [await prompts(each) for each in (owner, granny, admin)] == [[["外婆"]], [["flower88"]], []]
    for client in (admin, other_owner):
        assert await confirm(client, number, her_id) == "cannot_confirm"
    assert await confirm(owner, number) == "wrong_number"

    async def trusts(client):
        return (await client.call("GET", "/circles"))[0]["owner_may_confirm"]

    assert (await trusts(granny), await trusts(owner)) == (True, False)
    await circle.change_member(granny, her_id, owner_may_confirm=False)
    assert (await prompts(owner), await trusts(granny)) == ([], False)
    assert await confirm(owner, number, her_id) == "cannot_confirm"
    await circle.change_member(granny, her_id, owner_may_confirm=True)
    await granny.call("DELETE", f"{circle.path}/members/{her_id}")
    assert await confirm(owner, number, her_id) == "cannot_confirm"
    assert await outcome(new) is None

    await circle.join(granny)
    assert await confirm(owner, number, her_id) is None
    assert await outcome(new) == "flower88"
    assert [(each["way"], each["helper"]) for each in await new_devices(granny)] == [("owner", "大姐")]


async def test_an_unknown_name_gets_the_same_answers_and_the_owner_is_asked_who_it_is(server, guest, family):
    circle, owner, granny, her_id = await family(server)
    room = await circle.sit(await circle.open_table(owner), owner)
    new = await guest(server)
    for code in (circle.code, room):
        number = await ask(new, "姥姥", code)
        assert (await outcome(new), await prompts(granny)) == (None, [])
        assert await prompts(owner) == [["外婆", "大姐"]]
        assert await confirm(owner, number, her_id) is None
        assert await confirm(owner, number) == "wrong_number"
    assert await outcome(new) == "flower88"


async def test_a_second_account_asks_with_no_link_and_gives_up_its_seat(server, guest, family):
    circle, owner, _, her_id = await family(server)
    new = await guest(server, "外婆")
    await circle.join(new)
    await circle.sit(await circle.open_table(owner), owner, new)
    assert await confirm(owner, await ask(new, "外婆"), her_id) is None
    assert await outcome(new) == "flower88"
    await owner.until(lambda: sum(map(bool, owner.room["seats"])) == 1)


async def test_an_undo_shuts_out_the_new_phone_and_all_that_it_let_in(server, guest, family):
    circle, owner, granny, her_id = await family(server)
    new, by_link, by_code = [await guest(server) for _ in range(3)]
    await confirm(owner, await ask(new, "外婆", circle.code), her_id)
    await outcome(new)
    used, unused = [await new.call("POST", "/me/sign-in-link") for _ in range(2)]
    await by_link.call("POST", "/sign-in-links/use", used)
    code = await new.call("POST", "/me/recovery-code")
    await by_code.call("POST", "/me/recover", code)
    await new.create()
    arrival = f"/me/new-devices/{(await new_devices(granny))[0]['id']}"

    for powerless in (owner, by_link):
        await powerless.call("DELETE", arrival)
    assert [await name_on(each) for each in (new, by_link, by_code)] == ["flower88"] * 3
    for _ in range(2):
        assert (await granny.call("DELETE", arrival))["new_devices"] == []
    await new.until(lambda: new.closed == "no_account")
    assert [await name_on(each) for each in (new, by_link, by_code, granny)] == [None] * 3 + ["flower88"]
    assert await outcome(new) == "request_expired"
    assert await new.error("POST", "/me/recover", code) == "wrong_code"
    assert await new.error("POST", "/sign-in-links/use", unused) == "dead_link"


async def test_for_a_week_a_new_phone_cannot_prevent_an_undo_or_reach_other_accounts(server, guest, family):
    circle, owner, granny, her_id = await family(server)
    cousin, new, cousins_new = await guest(server, "表哥"), await guest(server), await guest(server)
    hers = await found(granny, cousin)
    cousins_id = (await hers.page(granny)).id_of("表哥")
    await granny.call("POST", "/me/recovery-code")
    await confirm(owner, await ask(new, "外婆", circle.code), her_id)
    await outcome(new)

    for method, path in (
        ("DELETE", "/me/devices"),
        ("DELETE", "/me"),
        ("POST", "/me/recovery-code"),
        ("DELETE", hers.path),
    ):
        assert await new.error(method, path) == "new_device", path
    assert await hers.change_member(new, cousins_id, role="owner") == "new_device"
    assert await confirm(new, await ask(cousins_new, "表哥", hers.code), cousins_id) == "new_device"

    server.restart(now=now_ms() + 7 * DAY + MINUTE)
    assert await confirm(new, await ask(cousins_new, "表哥", hers.code), cousins_id) is None
    await new.call("DELETE", "/me/devices")
    assert await name_on(granny) is None


async def test_a_request_outlasts_a_restart_until_it_expires_or_is_withdrawn(server, guest, family):
    circle, _, granny, _ = await family(server)
    phones = withdrawn, late, confirmed = [await guest(server) for _ in range(3)]
    numbers = [await ask(each, "外婆", circle.code) for each in phones]
    await withdrawn.call("POST", "/sign-in-requests/withdrawal", withdrawn.ticket)
    assert await confirm(granny, numbers[0]) == "wrong_number"
    assert await confirm(granny, numbers[2]) is None

    server.restart(now=now_ms() + 31 * MINUTE)
    assert (await prompts(granny), await confirm(granny, numbers[1])) == ([], "wrong_number")
    assert [await outcome(each) for each in (withdrawn, late)] == ["request_expired"] * 2
    assert await outcome(confirmed) == "flower88"


async def test_bad_requests_are_refused_and_requests_and_numbers_are_limited(server, guest, family):
    circle, owner, granny, _ = await family(server)
    new = await guest(server)
    for body, refusal in (
        ({"name": "", "code": circle.code}, "bad_name"),
        ({"name": "外婆", "code": "abc"}, "bad_request"),
        ({"name": "外婆"}, "bad_request"),
        ({"name": "外婆", "code": "000000"}, "not_found"),
    ):
        assert await new.error("POST", "/sign-in-requests", body) == refusal
    numbers = [await ask(new, "外婆", circle.code) for _ in range(6)]
    assert await new.error("POST", "/sign-in-requests", {"name": "外婆", "code": circle.code}) == "too_fast"
    assert len(await prompts(owner)) == 5

    assert [await confirm(granny, "000000") for _ in range(5)] == ["wrong_number"] * 5
    assert (await confirm(granny, numbers[-1]), await outcome(new)) == ("too_fast", None)
