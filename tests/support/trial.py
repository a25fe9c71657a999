"""Servers under the load test's play, which must come through whatever is done to them."""

import asyncio
from contextlib import AsyncExitStack, asynccontextmanager
from random import Random

from paiyou.loadtest.running import Load
from tests.support.client import Client
from tests.support.commands import paiyou
from tests.support.haproxy import HAProxy
from tests.support.postgres import Postgres
from tests.support.server import Server

PATIENCE = 40


async def until(holds):
    """For what gives no signal, such as a line in a log."""
    async with asyncio.timeout(PATIENCE):
        while not holds():  # noqa: ASYNC110
            await asyncio.sleep(0.02)


class Trial(AsyncExitStack):
    """Starts the parts, and stops them at the end. Starting happens on threads, so that play goes on."""

    def __init__(self, folder, seed=0, tables=8, postgres=None):
        super().__init__()
        self.random, self.servers, self.report = Random(seed), [], None
        self._folder, self._tables, self._postgres, self._place = folder, tables, postgres, None

    def postgres(self, own=False):
        if own or not self._postgres:
            self._postgres = self.enter_context(Postgres())
        return self._postgres

    async def server(self, database=None, flags=("--no-rate-limits",), **how):
        data = self._folder / f"data{len(self.servers)}"
        self.servers.append(None)
        place = len(self.servers) - 1
        self.servers[place] = server = await asyncio.to_thread(
            Server, data, database=database, flags=flags, **how
        )
        self.callback(server.kill)
        self._place = ["--database", database] if database else ["--data", data]
        return server

    async def two_servers(self, database=None, **how):
        """They start at the same moment."""
        database = database or self.postgres().new_database()
        return await asyncio.gather(self.server(database, **how), self.server(database, **how))

    def haproxy(self, servers):
        return self.enter_context(HAProxy(self._folder, [server.port for server in servers]))

    async def guest(self, server, name=None, **how):
        client = Client(server, **how)
        self.push_async_callback(client.http.close)
        if name:
            await client.call("POST", "/me", {"name": name})
        return client

    @asynccontextmanager
    async def load(self, url):
        """Afterwards every table plays, no move is lost, nothing has crashed, and the audit passes."""
        async with Load(url, self._tables, pace=0.1) as load:
            yield load
            assert await load.all_move(PATIENCE), "a table stands still"
            self.report = await load.finish()
        assert self.report.lost_moves == self.report.errors == 0, self.report
        await self.audit()

    async def audit(self):
        assert not [server.log for server in self.servers if "Traceback" in server.log]
        audit = await asyncio.to_thread(paiyou, "audit", *self._place)
        assert audit.exit_code == 0, audit.output

    async def a_moment(self, load):
        """Let a random number of moves go by, and then a random part of one."""
        goal = load.tally.moves + self.random.randint(1, 5 * self._tables)
        await until(lambda: load.tally.moves >= goal)
        await asyncio.sleep(self.random.uniform(0, 0.02))
