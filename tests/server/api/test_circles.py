"""Founding a circle, its members, and its tables."""

import asyncio

from tests.support.circle import SHORT, found
from tests.support.server import QUICK

KEY = {"Idempotency-Key": "k" * 32}


async def people(guest, server, *names):
    return [await guest(server, name) for name in names]


async def test_one_link_admits_newcomers_until_it_is_replaced(serve, guest, monkeypatch):
    server = serve()
    owner = await guest(server, "大姐")
    twice = [await owner.call("POST", "/circles", {"name": "<张家>"}, headers=KEY) for _ in range(2)]
    [own] = await owner.call("GET", "/circles")
    assert twice == [{"id": own["id"]}] * 2
    monkeypatch.setenv("PAIYOU_INVITE_ONLY", "true")
    server.restart()

    newcomer, late = await guest(server), await guest(server)
    invitation = f"/circle-invitations/{own['code']}"
    assert await newcomer.call("GET", invitation) == {"name": "<张家>", "standing": "outsider", "id": None}
    async with newcomer.http.get(f"{server.url}/c/{own['code']}。快来.") as preview:
        assert "<title>&lt;张家&gt; · 麻将亲友圈</title>" in await preview.text()
    await newcomer.call("POST", "/me", {"name": "外婆", "invitation": own["code"]})
    assert (await newcomer.call("POST", invitation))["id"] == own["id"]

    new_code = (await owner.call("POST", f"/circles/{own['id']}/code"))["code"]
    assert await late.error("GET", invitation) == "no_circle"
    assert await late.error("POST", "/me", {"name": "晚", "invitation": own["code"]}) == "wrong_invitation"
    assert [each["code"] for each in await newcomer.call("GET", "/circles")] == [new_code]


async def test_the_owner_approves_names_and_hands_over(server, guest):
    owner, aunt, stranger = await people(guest, server, "大姐", "flower88", "路人")
    circle = await found(owner, approval=True)
    page = await circle.page(owner)
    assert await circle.join(aunt, stranger) == ["applicant"] * 2
    await page.until(lambda: page.names("applicants") == ["flower88", "路人"])
    aunt_id = page.id_of("flower88")
    await circle.change_member(owner, aunt_id, role="member", family_name="三姨")
    aunts = await circle.page(aunt)
    assert (aunts.names(), aunts["applicants"]) == (["大姐", "三姨"], [])
    await page.until(lambda: len(page["online"]) == 2)

    await owner.call("DELETE", f"{circle.path}/members/{page.id_of('路人')}")
    await owner.call("PATCH", circle.path, {"approval": False})
    assert await circle.join(stranger) == ["applicant"]

    assert await circle.change_member(owner, aunt_id, owner_may_confirm=False) == "not_yours"
    assert await circle.change_member(aunt, aunt_id, owner_may_confirm=False) is None
    assert await circle.change_member(aunt, aunt_id, role="admin") == "not_owner"
    assert await owner.error("DELETE", f"{circle.path}/members/{page['you']}") == "owner_stays"
    await circle.change_member(owner, aunt_id, role="owner")
    await page.until(lambda: [each.get("role") for each in page["members"]] == ["admin", "owner"])
    assert page["members"][1]["owner_may_confirm"] is False
    assert await owner.error("DELETE", f"{circle.path}/members/{aunt_id}") == "not_owner"

    await aunt.call("DELETE", "/me")
    await page.until(lambda: [each.get("role") for each in page["members"]] == ["owner"])
    await aunts.until(lambda: aunts.closed)


async def test_a_saved_way_always_has_an_empty_table_and_a_full_one_starts(server, guest):
    owner, *others = family = await people(guest, server, "A", "B", "C", "D", "E")
    circle = await found(*family)
    way, page = await circle.open_table(owner, is_way=True), await circle.page(owner)
    cards = (await owner.call("GET", "/me"))["cards"]
    await circle.change_member(owner, page.id_of("B"), family_name="二舅")

    codes = await asyncio.gather(*(circle.sit(way, each) for each in others[:3]))
    assert len(set(codes)) == 1
    await page.until(lambda: [len(each) for each in page.seating()] == [3, 0])
    await circle.sit(page["tables"][1]["id"], others[3])
    await page.until(lambda: [len(each) for each in page.seating()] == [3, 1, 0])
    assert {seat["name"] for seat in others[0].room["seats"] if seat} == {"二舅", "C", "D"}
    await circle.change_member(owner, page.id_of("C"), family_name="外婆")
    await others[0].until(lambda: "外婆" in [seat and seat["name"] for seat in others[0].room["seats"]])

    await others[1].disconnect()
    await others[0].until(
        lambda: (
            "away"
            in [
                shown
                for shown, seat in zip(others[0].room["presence"], others[0].room["seats"], strict=True)
                if seat
            ]
        )
    )
    await circle.sit(way, owner)
    assert (owner.room["dealing"], owner.room["deals"]) == (False, 0)
    await others[1].connect(codes[0])
    await owner.until(lambda: owner.room["deals"])
    await page.until(
        lambda: [table["phase"] for table in page["tables"]] == ["waiting", "waiting", "playing"]
    )
    assert [(await each.call("GET", "/me"))["cards"] for each in family] == [cards] * 5
    assert set(page.messages[-1]) <= {"tables", "online"}


async def test_a_table_opened_for_others_waits_for_them_and_costs_what_the_operator_says(
    serve, guest, monkeypatch
):
    monkeypatch.setenv("PAIYOU_CARDS_IN_CIRCLES", "true")
    owner, opener, sitter = family = await people(guest, serve(), "A", "B", "C")
    circle = await found(*family)
    table, page = await circle.open_table(opener), await circle.page(owner)
    assert (page["free"], page["tables"][0]["code"], (await opener.call("GET", "/me"))["room"]) == (
        False,
        None,
        None,
    )
    path, cards = f"{circle.path}/tables/{table}", (await sitter.call("GET", "/me"))["cards"]
    assert await sitter.error("POST", f"{path}/room?max_cards=0") == "price_changed"
    await circle.sit(table, sitter)
    assert (await sitter.call("GET", "/me"))["cards"] < cards
    await page.until(lambda: page.seating() == [["C"]])
    assert await opener.error("DELETE", path) == await owner.error("DELETE", circle.path) == "table_in_use"

    await sitter.send("leave")
    await page.until(lambda: page.seating() == [[]])
    assert (await sitter.call("GET", "/me"))["cards"] == cards
    assert await opener.call("DELETE", path) is None
    assert await sitter.error("POST", f"{path}/room") == "no_table"
    assert await sitter.error("POST", "/rooms", SHORT | {"circle": circle.id}) == "bad_request"
    assert await sitter.error("POST", "/rooms", SHORT | {"free": True}) == "bad_request"


async def test_a_table_that_all_have_walked_away_from_is_cleared(serve, guest):
    server = serve(pace=QUICK | {"abandoned": 2000, "absence": 0})
    stayer, walker, *others = family = await people(guest, server, "外婆", "外婆", "C", "D")
    circle = await found(*family)
    page = await circle.page(stayer)
    assert sorted(page.names()[:2]) == ["外婆①", "外婆②"]
    # The walker is online while her page is open, however slow this machine is.
    walkers_page = await circle.page(walker)
    await circle.sit(await circle.open_table(stayer), stayer)
    await circle.sit(await circle.open_table(walker), walker)
    await page.until(lambda: [len(each) for each in page.seating()] == [1, 1])
    await walker.disconnect()
    await walkers_page.close()
    await page.until(lambda: [len(each) for each in page.seating()] == [1, 0])
    assert (await walker.call("GET", "/me"))["room"] is None

    # An absent host keeps her seat while she may be out inviting, but does not hold up a full table.
    table = page["tables"][0]["id"]
    await stayer.disconnect()
    await circle.sit(table, *others)
    await others[0].until(lambda: others[0].room["anyone_starts"])
    assert await others[0].ask("remove", 0) == "not_host"
    await circle.sit(table, walker)
    assert await others[0].ask("remove", 0) is None
    assert others[0].room["seats"][0] is None
