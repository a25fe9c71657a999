"""The routes for lessons and puzzles."""

from tests.support.client import everyone_plays
from tests.support.server import QUICK

# The dealer is ready once she throws 5s. If she throws 8p, she draws another.
RIG = {"hands": ["12356799m22278p5s"], "front": "1p8p"}
FOR_TWO = {"rules": "hongzhong", "options": {"seats": 2}, "length": "4-hands"}


async def test_a_lesson_needs_no_account_or_invitation_and_may_be_cached(serve, guest, monkeypatch):
    monkeypatch.setenv("PAIYOU_INVITE_ONLY", "true")
    server = serve()
    stranger = await guest(server)
    async with stranger.http.get(f"{server.url}/api/games/koudian/lessons/winning") as response:
        assert "public" in response.headers["Cache-Control"]
        assert not response.cookies
        assert [each["answer"] for each in (await response.json())["exercises"]] == ["ready 5s", "win"]
    for path in ("koudian/lessons/nothing", "parts/lessons/turns"):
        assert await stranger.error("GET", f"/games/{path}") == "not_found"


async def costly_in(player, match, number):
    replay = await player.call("GET", f"/matches/{match}/hands/{number}")
    return (await player.call("POST", "/reviews", {"record": replay["record"], "seat": replay["seat"]}))[
        "costly"
    ]


async def test_the_puzzles_are_the_three_costliest_of_the_whole_match_as_they_were_seen(serve, table):
    _, [player] = await table(serve(rig=RIG), 1, **FOR_TWO)
    await player.play("discard 8p")
    await player.play_on(lambda: player.room["phase"] == "over")
    match = player.room["match"]
    costly = [(number, each) for number in range(1, 5) for each in await costly_in(player, match, number)]
    found = await player.call("GET", f"/matches/{match}/puzzles")
    assert (found["hands"], len(found["puzzles"])) == (4, 3)
    assert [(each["hand"], each["puzzle"]["decision"]) for each in found["puzzles"]] == sorted(
        costly, key=lambda each: -each[1]["cost"]
    )[:3]
    for each in found["puzzles"]:
        view, decision = each["puzzle"]["view"], each["puzzle"]["decision"]
        assert (view["seat"], view["result"]) == (player.seat, None)
        assert {decision["played"], decision["better"]} <= set(view["legal"])


async def test_a_time_out_is_no_puzzle(serve, table):
    server = serve(rig=RIG, pace=QUICK | {"second": 10, "opening": 20_000})
    _, [player] = await table(server, 1, turn_seconds=15, **FOR_TWO)
    await player.until(lambda: player.prompt)
    offered = player.prompt[1]
    await player.play("discard 8p")
    await player.until(lambda: player.room["phase"] == "between" or player.room["deals"] > 1)
    match = player.room["match"]
    assert {0, 2} <= {each["index"] for each in await costly_in(player, match, 1)}
    [found] = (await player.call("GET", f"/matches/{match}/puzzles"))["puzzles"]
    assert (found["puzzle"]["decision"]["index"], found["puzzle"]["moves"]) == (0, offered)


async def test_a_seat_that_changes_hands_gives_each_person_only_her_own(serve, guest, table):
    server = serve(rig=RIG)
    code, [host, leaver] = await table(server, 2, **FOR_TWO)
    await everyone_plays([host, leaver], lambda each: each.room["phase"] == "between")
    await leaver.send("leave", True)
    await host.until(lambda: host.room["free_seats"])
    newcomer = await guest(server, "New")
    await newcomer.join(code)
    await everyone_plays(
        [host, newcomer], lambda each: (each.room["phase"], each.room["deals"]) == ("between", 2)
    )
    for player, hands in ((host, {1, 2}), (leaver, {1}), (newcomer, {2})):
        found = await player.call("GET", f"/matches/{host.room['match']}/puzzles")
        assert found["hands"] == len(hands)
        assert {each["hand"] for each in found["puzzles"]} <= hands
