import asyncio
import shutil

import pytest

from paiyou.live.alarms import Pace
from paiyou.live.seats import Seats
from paiyou.players.accounts import Accounts
from paiyou.players.cards import CardRules
from paiyou.protocol import messages as m
from paiyou.protocol.settings import Settings
from paiyou.store.database import Database
from tests.support.lobby import lobby_on
from tests.support.server import QUICK


class Socket:
    def __init__(self):
        self.news = asyncio.Event()

    def send(self, text):
        self.news.set()

    def close(self, reason):
        pass


async def play_an_evening(folder):
    """Room 1 has a whole match and is closed, room 2 has a hand in play, and room 3 was closed unplayed."""
    database = Database(folder)
    lobby, accounts = lobby_on(database, Pace(**QUICK)), Accounts(database, CardRules())

    async def host(name):
        account, _ = await accounts.create(name)
        table = await lobby.table(await Seats(lobby).open(account, Settings("jiangchuan", length="8-hands")))
        socket = Socket()
        await table.connect(socket, account.id, None)
        for _ in range(3):
            await table.command(account.id, m.AddBot("steady"))
        return table, account.id, socket

    table, player, socket = await host("Ann")
    await table.command(player, m.Start())
    await table.command(player, m.SetAuto(True))
    async with asyncio.timeout(60):
        while table.view.phase != "over":
            socket.news.clear()
            await socket.news.wait()
    await lobby.close(table.view.code)
    table, player, _ = await host("Bo")
    await table.command(player, m.Start())
    await lobby.close((await host("Cai"))[0].view.code)
    await lobby.hand_over()
    lobby.services.bots.close()
    await database.close()


@pytest.fixture(scope="session")
def first_evening(tmp_path_factory):
    folder = tmp_path_factory.mktemp("evening")
    asyncio.run(play_an_evening(folder))
    return folder


@pytest.fixture
def evening(first_evening, tmp_path):
    """A data folder that has been played in."""
    return shutil.copytree(first_evening, tmp_path / "evening")
