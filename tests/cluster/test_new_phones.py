import asyncio

from tests.support.circle import found
from tests.support.new_phones import ask, confirm, new_devices, outcome, picture, use_link


async def test_asking_confirming_undoing_and_photos_cross_servers(trial):
    one, other = await trial.two_servers()
    granny, owner = await trial.guest(one, "外婆"), await trial.guest(other, "大姐")
    circle = await found(owner, granny)
    her_id = (await circle.page(owner)).id_of("外婆")
    await granny.create()

    new = await trial.guest(other)
    number = await ask(new, "外婆", circle.code)
    await granny.until(lambda: ["account"] in granny.frames)
    assert await asyncio.gather(confirm(owner, number, her_id), confirm(granny, number)) == [None, None]
    assert await outcome(new) == "外婆"
    await granny.until(lambda: granny.frames.count(["account"]) == 2)
    photo = (await new.call("PUT", "/me/photo", data=picture()))["photo"]
    await granny.until(lambda: granny.room["seats"][0].get("photo") == photo)
    assert await new.error("GET", "/photos/%00") in ("not_found", "bad_request")

    page = await circle.page(new)
    [arrival] = await new_devices(granny)
    await granny.call("DELETE", f"/me/new-devices/{arrival['id']}")
    await page.until(lambda: page.closed == "no_account")

    link = await granny.call("POST", "/me/sign-in-link")
    rivals = [await trial.guest(server) for server in (one, other) * 2]
    answers = await asyncio.gather(*(use_link(each, link) for each in rivals))
    assert sorted(answers) == ["dead_link"] * 3 + ["外婆"]
