import pytest


@pytest.mark.parametrize(
    ("level", "waits", "refusal"),
    [("none", False, "no_advice"), ("waits", True, "no_advice"), ("advice", True, None)],
)
async def test_the_rooms_level_decides_what_a_player_is_told(serve, table, level, waits, refusal):
    _, (dealer,) = await table(serve(rig={"hands": ["123789m45p123s117z"]}), people=1, hints=level)
    assert await dealer.ask("advise", dealer.prompt[0], "zh") == refusal
    await dealer.until(lambda: refusal or any(frame[0] == "advice" for frame in dealer.frames))
    told = {frame[0]: frame[1:] for frame in dealer.frames}
    assert ("hints" in told) == waits
    assert refusal or told["advice"][1] == "discard 7z"


async def test_bots_of_all_three_levels_finish_a_hand(server, table):
    _, (host,) = await table(server, people=1, start=False, rules="koudian")
    for level in ("casual", "steady"):
        await host.ask("add_bot", level)
    await host.ask("start", "expert")
    await host.ask("auto", True)
    await host.until(lambda: host.room["deals"] >= 2)
    assert [seat["bot"] for seat in host.room["seats"]] == [None, "casual", "steady", "expert"]
