from tests.support.client import everyone_plays
from tests.support.server import QUICK


async def test_a_majority_dissolves_the_match_and_its_finished_hands_are_kept(server, table):
    _, clients = await table(server, people=3)
    await everyone_plays(clients, lambda client: client.room["deals"] == 2)
    first, second, _ = clients
    totals = first.room["totals"]
    await first.ask("propose", "dissolve")
    assert first.room["phase"] == "playing"
    await second.ask("vote", True)
    sheet = second.room["sheet"]
    assert (len(sheet["lines"]), sheet["totals"], sheet["dissolved"], second.hand) == (1, totals, True, None)


async def test_half_can_refuse_and_the_proposer_must_then_wait(server, table):
    _, (first, second, third, _) = await table(server)
    await first.ask("propose", "dissolve")
    assert await second.ask("propose", "pause") == "not_now"
    await second.ask("vote", False)
    assert second.room["vote"]
    await third.ask("vote", False)
    assert (third.room["vote"], third.room["phase"]) == (None, "playing")
    assert await first.ask("propose", "dissolve") == "too_soon"


async def test_an_absent_player_cannot_hold_the_others(serve, table):
    _, (present, absent) = await table(serve(pace=QUICK | {"vote": 200}), people=2)
    await absent.disconnect()
    await present.send("propose", "dissolve")
    await present.until(lambda: present.room["phase"] == "over")


async def test_a_pause_stops_the_clocks_and_puts_off_the_bell(serve, table):
    server = serve(rig={"hands": ["7z"]})
    code, (dealer, friend) = await table(server, people=2, turn_seconds=30, length="1-hours")
    bell = dealer.room["bell_at"]
    await friend.ask("propose", "pause")
    await dealer.ask("vote", True)
    server.restart()
    await dealer.connect(code)
    assert dealer.clock is None
    assert await dealer.ask("move", dealer.prompt[0], "discard 7z") == "paused"
    await dealer.ask("resume")
    assert (dealer.clock, dealer.room["paused_until"]) == (30_000, None)
    assert dealer.room["bell_at"] > bell
