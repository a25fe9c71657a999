"""Who may use each of a circle's routes and sockets, and its rooms."""

import re

from paiyou.server.routes import all_routes
from tests.support.circle import HEAVENLY, WITHIN_A_CIRCLE, found

ROLES = ("outsider", "applicant", "left", "removed", "member", "admin", "owner")


async def refusal_of(client, circle, method, path, body):
    if path.endswith("/socket"):
        return (await circle.page(client)).closed
    async with client.http.request(method, client.server.url + path, json=body) as response:
        return None if response.ok else (await response.json())["error"]


async def test_each_route_admits_just_the_roles_that_it_should(serve, guest):
    names = [f"{route.method} {re.sub(r':[^/]*}', '}', route.path)}" for route in all_routes()]
    assert sorted(WITHIN_A_CIRCLE) == sorted(name for name in names if "{circle}" in name)

    server = serve(rig=HEAVENLY, flags=["--no-rate-limits"])
    callers = {role: await guest(server, role) for role in ROLES}
    owner, player = callers["owner"], await guest(server, "player")
    circle = await found(owner, player, *(callers[role] for role in ROLES[2:]))
    page = await circle.page(owner)
    await circle.change_member(owner, page.id_of("admin"), role="admin")
    await owner.call("DELETE", f"{circle.path}/members/{page.id_of('removed')}")
    await callers["left"].call("DELETE", f"{circle.path}/members/{page.id_of('left')}")
    await owner.call("PATCH", circle.path, {"approval": True})
    await circle.join(callers["applicant"])

    named = page.id_of("member")
    played = await circle.open_table(player)
    code = await circle.sit(played, player)
    for role, caller in callers.items():
        expected = None if ROLES.index(role) >= ROLES.index("member") else "members_only"
        for part in ("", "/qr.svg"):
            assert await refusal_of(caller, circle, "GET", f"/api/rooms/{code}{part}", None) == expected, role
        await caller.connect(code)
        assert caller.closed == expected, role
        assert not expected or await caller.error("POST", f"/rooms/{code}/join", {}) == expected, role
    await player.send("start")
    await player.play_on(lambda: player.room["phase"] == "over")

    for name, (lowest, body) in WITHIN_A_CIRCLE.items():
        if name == "DELETE /api/circles/{circle}":
            await player.call("DELETE", "/me")
        for role, caller in callers.items():
            table = played if name.endswith("/room") else await circle.open_table(owner)
            values = {"circle": circle.id, "match": player.room["match"], "number": 1, "table": table}
            method, path = name.format(**values, member=named if "PATCH" in name else "gone").split()
            expected = "not_manager" if lowest == "admin" else "not_owner"
            if ROLES.index(role) < ROLES.index("member"):
                expected = "members_only"
            elif ROLES.index(role) >= ROLES.index(lowest):
                expected = None
            assert await refusal_of(caller, circle, method, path, body) == expected, (name, role)
            if table != played:
                await owner.call("DELETE", f"{circle.path}/tables/{table}")
    await page.until(lambda: page.closed)


async def test_a_removed_member_loses_everything_on_every_server(trial):
    one, other = await trial.two_servers(rig=HEAVENLY)
    owner, dealer = await trial.guest(one, "Owner"), await trial.guest(other, "Dealer")
    waiter, watcher = await trial.guest(other, "Waiter"), await trial.guest(other, "Watcher")
    circle = await found(owner, dealer, waiter, watcher)
    page, watchers_page = await circle.page(owner), await circle.page(watcher)
    playing = await circle.sit(await circle.open_table(dealer), dealer)
    await dealer.send("start")
    await circle.sit(await circle.open_table(waiter), waiter)
    await watcher.connect(playing)
    await page.until(
        lambda: (
            len(page["online"]) == 4 and [each["phase"] for each in page["tables"]] == ["waiting", "playing"]
        )
    )
    ticket = (await watcher.call("POST", f"{circle.path}/download-ticket"))["ticket"]

    for member in [page.id_of(name) for name in ("Dealer", "Waiter", "Watcher")]:
        await owner.call("DELETE", f"{circle.path}/members/{member}")
    await watchers_page.until(lambda: watchers_page.closed)
    await watcher.until(lambda: watcher.closed)
    await waiter.until(lambda: waiter.closed)
    assert (watchers_page.closed, watcher.closed) == ("members_only", "members_only")
    assert (await waiter.call("GET", "/me"))["room"] is None
    assert await watcher.error("GET", f"{circle.path}/totals.csv?ticket={ticket}") == "members_only"

    # A match that is under way is played to its end, and counts.
    await dealer.play_on(lambda: dealer.closed)
    await page.until(lambda: not any(page.seating()))
    [row] = (await owner.call("GET", f"{circle.path}/totals"))["rows"]
    assert (row["profile"]["name"], row["hands"], page["online"]) == ("Dealer", 4, [page["you"]])
