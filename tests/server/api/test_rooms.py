import asyncio
from contextlib import suppress

from tests.support.client import everyone_plays
from tests.support.server import QUICK


async def test_the_link_shows_the_rules_and_the_seats_before_joining(server, table, guest):
    code, _ = await table(server, people=2, start=False, rules="koudian", options={"ready_min": 6})
    invitation = await (await guest(server)).call("GET", f"/rooms/{code}")
    assert [seat and seat["name"] for seat in invitation["seats"]] == ["P0", "P1", None, None]
    assert (invitation["settings"]["options"]["ready_min"], invitation["settings"]["length"]) == (
        6,
        "4-rounds",
    )
    assert invitation["link"] == f"{server.url}/r/{code}"


async def test_bad_settings_are_named(server, guest):
    client = await guest(server, "Ann")
    for settings, cause in [
        ({"rules": "poker"}, "unknown rules"),
        ({"rules": "koudian", "options": {"seven_pairs": 1}}, "seven_pairs"),
        ({"rules": "koudian", "length": "7-hands"}, "match length"),
        ({"rules": "koudian", "turn_seconds": 5}, "turn_seconds"),
        ({"rules": "koudian", "colour": 5}, "colour"),
    ]:
        assert cause in (await client.call("POST", "/rooms", settings))["message"]
        assert client.status == 400


async def test_only_the_host_arranges_the_seats_and_only_before_the_start(server, table, guest):
    code, (host, friend, third) = await table(server, people=3, start=False)
    for command in (["start"], ["add_bot", "steady"], ["remove", 0]):
        assert await friend.ask(*command) == "not_host"
    await host.ask("add_bot", "steady")
    late = await guest(server, "Late")
    assert await late.error("POST", f"/rooms/{code}/join") == "full"
    await host.ask("remove", 2)
    await third.until(lambda: third.closed == "not_seated")
    assert (await third.call("GET", "/me"))["room"] is None
    await host.ask("start")
    assert [bool(seat["bot"]) for seat in host.room["seats"]] == [False, False, True, True]
    assert await host.ask("remove", 1) == await friend.ask("leave") == "started"
    assert await late.error("POST", f"/rooms/{code}/join") == "started"


async def test_the_next_to_arrive_is_host_and_the_last_to_leave_closes_the_room(server, table):
    code, (host, friend) = await table(server, people=2, start=False)
    await host.ask("leave")
    await friend.until(lambda: friend.room["host"] == 1)
    await friend.ask("leave")
    assert await friend.error("GET", f"/rooms/{code}") == "no_room"


async def test_joining_many_rooms_at_once_leaves_one_seat(server, table, guest):
    codes = [(await table(server, people=1, start=False))[0] for _ in range(4)]
    eager = await guest(server, "Eager")
    await asyncio.gather(*(eager.call("POST", f"/rooms/{code}/join") for code in codes))
    seated = [code for code in codes if (await eager.call("GET", f"/rooms/{code}"))["seated"]]
    assert seated == [(await eager.call("GET", "/me"))["room"]]


async def test_wrong_codes_run_out_but_never_keep_a_player_from_their_table(server, table, guest):
    code, (host,) = await table(server, people=1, start=False)
    stranger = await guest(server)
    errors = [await stranger.error("GET", f"/rooms/{guess:06}") for guess in range(34)]
    assert (errors[29], errors[-1]) == ("no_room", "too_fast")
    await host.connect(code)
    assert host.seat == 0


async def test_a_match_ends_in_a_sheet_and_a_rematch_draws_for_seats(server, table):
    _, clients = await table(server, people=2, length="4-hands")
    await everyone_plays(clients, lambda client: client.room["sheet"])
    host, friend = clients
    sheet = host.room["sheet"]
    assert len(sheet["lines"]) == 4
    assert sheet["totals"] == [sum(line["deltas"][seat] for line in sheet["lines"]) for seat in range(4)]
    await host.ask("ready", 4)
    assert not host.room["ready"][0]
    await host.ask("rematch", 4)
    assert await host.ask("start") == "not_ready"
    await friend.ask("rematch", 4)
    await host.until(lambda: host.room["deals"] == 5)
    draw = host.room["opening"]["reseating"]
    assert host.seat == (draw["east"] + draw["winds"][0]) % 4 == host.room["host"]
    assert host.hand["dealer"] == draw["east"]
    assert (host.room["seats"][host.seat]["name"], host.room["hand_number"]) == ("P0", 1)


async def test_an_absent_host_blocks_no_rematch_and_a_new_line_up_waits_for_the_start(serve, table, guest):
    server = serve(pace=QUICK | {"absence": 0})
    code, (host, friend) = await table(server, people=2)
    await host.ask("propose", "dissolve")
    await friend.ask("vote", True)
    await friend.ask("rematch", 1)
    assert await friend.ask("remove", 0) == "not_host", "she is still reading the sheet"
    await host.disconnect()
    await friend.until(lambda: friend.room["anyone_starts"])
    assert await friend.ask("remove", 0) is None
    newcomer = await guest(server, "New")
    await newcomer.join(code)
    assert newcomer.room["phase"] == "over"
    await friend.ask("start")
    await newcomer.until(lambda: newcomer.room["phase"] == "playing")


async def test_watching_needs_leave_and_shows_only_what_is_public(server, table, guest):
    closed, _ = await table(server, people=1)
    watcher = await guest(server)
    await watcher.connect(closed)
    assert watcher.closed == "not_seated"
    code, (player,) = await table(server, people=1, watchable=True)
    await watcher.connect(code)
    assert (watcher.seat, watcher.hand["tiles"], watcher.prompt) == (None, [], None)
    assert await watcher.ask("propose", "dissolve") == await watcher.ask("say", "text", "hi") == "not_seated"
    await player.play_on(lambda: player.hand["result"])
    await watcher.until(lambda: watcher.hand["result"])
    events = [event for frame in watcher.frames if frame[0] == "play" for event in frame[1]]
    assert {event[2] for event in events if event[0] == "draw"} == {None}


async def test_talk_reaches_the_seats_within_its_limits_and_is_never_stored(server, table):
    code, (host, friend) = await table(server, people=2)
    assert await host.ask("say", "text", "x" * 61) == "bad_text"
    refusals = [await host.ask("say", "text", " unstored\x00 words ") for _ in range(8)]
    assert (refusals[4], refusals[-1]) == (None, "too_fast")
    assert await host.error("POST", f"/rooms/{code}/clips", data=bytes(120_001)) == "too_large"
    await host.call("POST", f"/rooms/{code}/clips", data=b"unstored sound")
    await friend.settle()
    assert (friend.heard[0], friend.heard[-1]) == ([0, "text", "unstored words"], b"\0unstored sound")
    assert not [file for file in server.data.iterdir() if b"unstored" in file.read_bytes()]


async def test_bad_messages_are_refused_and_floods_are_cut_off(server, table):
    code, (host,) = await table(server, people=1, start=False)
    for message in (["dance"], ["remove", 9], ["move", "x", 1], [], ["commit", 0, "zz"]):
        assert await host.ask(*message) == "bad_request"
    await host.socket.send_str("x" * 2000)
    await host.until(lambda: host.closed)
    await host.connect(code, compress=15)
    await host.send("say", "text", " " * 100_000 + "small once compressed")
    await host.until(lambda: host.closed)
    await host.connect(code)
    with suppress(ConnectionError):
        for _ in range(200):
            await host.send("ping")
    await host.until(lambda: host.closed == "too_fast")


async def test_a_room_that_nobody_touches_closes(serve, table):
    server = serve(pace=QUICK | {"close": 1500})
    _, (host,) = await table(server, people=1, start=False)
    await host.until(lambda: host.closed == "no_room")
    assert (await host.call("GET", "/me"))["room"] is None
