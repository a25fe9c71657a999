"""Time in which nobody could act decides nothing."""

import asyncio
import time

from paiyou.clock import now_ms
from paiyou.live import timers
from paiyou.live.alarms import Pace
from paiyou.live.seats import Seats
from paiyou.players.accounts import Accounts
from paiyou.players.cards import CardRules
from paiyou.protocol import messages as m
from paiyou.protocol.settings import Settings
from tests.support.commands import paiyou
from tests.support.lobby import lobby_on
from tests.support.server import QUICK

HOUR = 3_600_000


async def test_a_vote_that_the_server_slept_through_is_still_open(server, table):
    code, (first, second, third, _) = await table(server)
    await first.ask("propose", "dissolve")
    server.restart(now=now_ms() + 62_000)
    for client in (second, third):
        await client.connect(code)
        assert client.room["vote"]["ends_at"] > now_ms() + 62_000
        await client.ask("vote", False)
    assert (third.room["vote"], third.room["phase"]) == (None, "playing")


async def test_days_of_being_off_close_no_match_and_ring_no_bell(server, table):
    code, (host, _) = await table(server, people=2, length="1-hours")
    bell = host.room["bell_at"]
    for days in (2, 4):
        server.restart(now=now_ms() + days * 24 * HOUR)
        await host.connect(code)
        assert host.room["phase"] == "playing"
        assert 0 <= host.room["bell_at"] - bell - days * 24 * HOUR < HOUR / 10
    assert paiyou("audit", "--data", server.data).exit_code == 0


async def test_a_forgotten_room_still_closes_after_the_server_has_been_off(serve, table):
    server = serve()
    code, (host,) = await table(server, people=1, start=False)
    server.asked["pace"] = QUICK | {"close": 4000}
    server.restart(now=now_ms() + 48 * HOUR)
    await host.connect(code)
    await host.until(lambda: host.closed == "no_room")
    assert (await host.call("GET", "/me"))["cards"] == 30


class Socket:
    def __init__(self):
        self.heard = asyncio.Event()

    def send(self, text):
        self.heard.set()

    def close(self, reason):
        pass


async def test_bots_play_on_when_the_clock_is_set_back(database, monkeypatch):
    lobby = lobby_on(database, Pace(**QUICK | {"bot_turn": (5, 5)}))
    account, _ = await Accounts(database, CardRules()).create("Ann")
    table = await lobby.table(await Seats(lobby).open(account, Settings("koudian", turn_seconds=None)))
    await table.connect(socket := Socket(), account.id, None)
    for command in (m.Start(), m.SetAuto(True)):
        await table.command(account.id, command)
    true_time = time.time
    monkeypatch.setattr(time, "time", lambda: true_time() - 3600)
    async with asyncio.timeout(60):
        while table.view.deals < 2:
            socket.heard.clear()
            await socket.heard.wait()
    assert table.view.hand_number == 2
    lobby.services.bots.close()
    await lobby.hand_over()


async def test_the_tables_clock_stands_still_with_the_process(monkeypatch):
    reading = [0]
    monkeypatch.setattr(timers, "_monotonic_ms", lambda: reading[0])
    clock = timers.Timers()
    clock.add(lambda: None, 60_000, 1)
    seen = []
    for reading[0] in (900, 62_900, 63_400):
        seen.append(clock.now())
    assert seen == [900, 900, 1400]
