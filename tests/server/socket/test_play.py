import asyncio
import json
import sqlite3
from contextlib import closing

from tests.support.client import everyone_plays
from tests.support.server import QUICK

READY_DEALER = {"hands": ["123789m45p123s117z"], "front": "3p"}


def logged_moves(server):
    with closing(sqlite3.connect(server.data / "paiyou.db")) as database:
        entries = [json.loads(body) for (body,) in database.execute("select body from entries order by seq")]
    return [entry[1:] for entry in entries if entry[0] == "moved"]


def table_as_seen(client):
    return client.hand | {"legal": None}, client.prompt, client.room["totals"]


async def test_a_move_applies_once_however_often_and_from_however_many_tabs(serve, table, guest):
    server = serve(rig={"hands": ["123789m45p123s177z"]})
    code, (dealer, *_) = await table(server)
    tab = await guest(server)
    tab.http.cookie_jar.update_cookies({cookie.key: cookie.value for cookie in dealer.http.cookie_jar})
    await tab.connect(code)
    prompt = dealer.prompt[0]
    assert await dealer.ask("move", prompt, "discard 9s") == "illegal_move"
    outcomes = await asyncio.gather(*(each.ask("move", prompt, "discard 7z") for each in (dealer, tab)))
    assert set(outcomes) == {None, "lapsed"}
    assert await dealer.ask("move", prompt, "discard 7z") == "lapsed"
    assert logged_moves(server) == [[0, "discard 7z", "player"]]


async def test_after_each_kill_every_seat_finds_the_same_position(serve, table):
    server = serve(rig={"hands": ["7z"]})
    code, clients = await table(server, rules="koudian")
    for draws_left in (66, 55, 48):
        await everyone_plays(clients, lambda c, left=draws_left: c.hand["draws_left"] <= left)
        while not any(client.prompt for client in clients):
            await clients[0].settle()
        for client in clients * 2:
            await client.settle()
        before = [table_as_seen(client) for client in clients]
        server.restart()
        for client in clients:
            await client.connect(code)
        assert [table_as_seen(client) for client in clients] == before


async def test_a_move_that_cannot_be_committed_is_heard_by_nobody(serve, table):
    server = serve(rig=READY_DEALER)
    code, (dealer, other, *_) = await table(server)
    with closing(sqlite3.connect(server.data / "paiyou.db", isolation_level=None)) as database:
        database.execute(
            "create trigger no_space before insert on entries begin select raise(fail, 'full'); end"
        )
        await dealer.send("move", dealer.prompt[0], "discard 7z")
        await other.until(lambda: other.closed == "not_saved")
        assert other.hand["seats"][0]["discards"] == []
        database.execute("drop trigger no_space")
    await dealer.connect(code)
    await dealer.play("discard 7z")
    assert dealer.hand["seats"][0]["discards"] == ["7z"]
    assert "7z" not in server.log


async def test_a_log_that_no_longer_replays_is_set_aside_and_the_rest_go_on(server, table):
    (bad, (stranded,)), (good, (lucky,)) = await table(server, people=1), await table(server, people=1)
    server.kill()
    with closing(sqlite3.connect(server.data / "paiyou.db")) as database, database:
        database.execute("""update entries set body = '["scored"]' where room_id = 1 and seq = 2""")
    server.start()
    await stranded.connect(bad)
    await lucky.connect(good)
    assert (stranded.closed, lucky.room["deals"]) == ("no_room", 1)
    assert await stranded.create()


async def test_time_outs_make_safe_moves_take_the_win_and_then_start_auto_play(serve, table):
    server = serve(
        pace=QUICK | {"second": 20, "result_unattended": 60_000},
        rig={"hands": ["123789m45p123s117z"], "front": "777z6665z3p"},
    )
    _, (dealer, *_) = await table(server, turn_seconds=15)
    await dealer.until(lambda: dealer.hand["result"] and dealer.room["phase"] == "between")
    assert [move for seat, move, _ in logged_moves(server) if seat == 0] == [
        "discard 7z",
        "discard 6z",
        "win",
    ]
    assert dealer.room["presence"][0] == "auto"
    await dealer.ask("auto", False)
    assert dealer.room["presence"][0] == "online"


async def test_a_reconnect_keeps_the_deadline(serve, table):
    code, (dealer,) = await table(serve(rig=READY_DEALER), people=1, turn_seconds=30)
    await asyncio.sleep(0.3)
    await dealer.connect(code)
    assert 0 < dealer.clock <= 29_700


async def test_a_declared_hand_discards_by_itself_but_stops_for_a_kong_or_a_win(serve, table):
    server = serve(rig={"hands": ["123999m45p123s117z"], "front": "777z6666z5z55z1s9m", "back": "3p"})
    _, (dealer,) = await table(server, people=1, rules="koudian")
    await dealer.play("ready 7z")
    await dealer.until(lambda: dealer.prompt and len(dealer.moves()) > 1)
    assert "kong 9m" in dealer.moves() or "win" in dealer.moves()
    assert [0, "discard 6z", "auto"] in logged_moves(server)


async def test_two_hands_that_differ_in_who_can_claim_give_a_bystander_the_same_frames(serve, table):
    async def frames_at_seat_1(third_hand):
        server = serve(pace=QUICK | {"beat": (150, 150), "long_beat_share": 0}, rig=third_hand)
        _, (dealer, _, third, bystander) = await table(server)
        await dealer.play("discard 7z")
        await third.settle()
        if third.prompt:
            await third.play("pass")
        await bystander.until(lambda: bystander.hand["turn"] == 1)
        since_deal = [frame[0] for frame in bystander.frames].index("hand")
        return [frame for frame in bystander.frames[since_deal:] if frame[0] != "room"], third.frames

    shared = ["123789m45p123s117z", "258m369p147s2345z"], "147m258p369s2345z"
    quiet, _ = await frames_at_seat_1({"hands": [*shared[0], "369m147p258s2345z", shared[1]], "back": "99p"})
    claimable, asked = await frames_at_seat_1(
        {"hands": [*shared[0], "369m147p258s2377z", shared[1]], "back": "99p"}
    )
    assert '"pung"' in json.dumps(asked)
    assert quiet == claimable


async def test_a_table_that_everyone_left_sleeps_and_wakes(serve, table, guest):
    server = serve(pace=QUICK | {"sleep": 0}, rig=READY_DEALER)
    code, (player,) = await table(server, people=1, turn_seconds=15, watchable=True)
    watcher = await guest(server)
    await watcher.connect(code)
    await player.disconnect()
    await watcher.until(lambda: watcher.room["asleep"])
    assert (watcher.room["presence"][0], watcher.clock) == ("away", None)
    await player.connect(code)
    assert player.clock == 15_000
    await player.play("discard 7z")
