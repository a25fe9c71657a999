"""Each fault that a server must survive, done `rounds` times. The tests run few, and `bench.faults` many."""

import asyncio
import resource
import signal
import sqlite3
from contextlib import closing
from pathlib import Path

from yarl import URL

from tests.support.faulty_relays import CommitCutter, SwitchingRelay
from tests.support.trial import until

_FULL_AT_BYTES = 32 * 1024
_CLIP_BYTES = 100_000
_ESTABLISHED = "01"


async def kills(trial, rounds, database=None):
    """Some come while the tables are still returning from the last."""
    server = await trial.server(database)
    async with trial.load(server.url) as load:
        for _ in range(rounds):
            await trial.a_moment(load)
            await asyncio.to_thread(server.restart)


async def kills_on_postgres(trial, rounds):
    await kills(trial, rounds, trial.postgres().new_database())


async def frozen_owner(trial, rounds):
    """It thaws with moves waiting in its sockets, for tables that have gone on without it."""
    servers = await trial.two_servers()
    proxy = trial.haproxy(servers)
    async with trial.load(proxy.url) as load:
        for _ in range(rounds):
            await trial.a_moment(load)
            number = max((0, 1), key=lambda number: connections_to(servers[number]))
            servers[number].process.send_signal(signal.SIGSTOP)
            await until(lambda number=number: not proxy.is_up(number))
            assert await load.all_move(), "the other server did not take over"
            servers[number].process.send_signal(signal.SIGCONT)
            await until(lambda number=number: proxy.is_up(number))
            assert await load.all_move()


async def cut_off_server(trial, rounds):
    """One of two servers loses its way to the database."""
    postgres = trial.postgres()
    database, relay = postgres.new_database(), trial.enter_context(SwitchingRelay(lambda: postgres.port))
    servers = await asyncio.gather(trial.server(_by_way_of(relay, database)), trial.server(database))
    proxy = trial.haproxy(servers)
    async with trial.load(proxy.url) as load:
        for _ in range(rounds):
            await trial.a_moment(load)
            relay.route = lambda: None
            relay.hang_up()
            await until(lambda: not proxy.is_up(0))
            assert await load.all_move(), "the other server did not take over"
            relay.route = lambda: postgres.port
            await until(lambda: proxy.is_up(0))


async def rolling_upgrade(trial, rounds):
    servers = await trial.two_servers()
    proxy = trial.haproxy(servers)
    async with trial.load(proxy.url) as load:
        for number in [0, 1] * rounds:
            await trial.a_moment(load)
            servers[number].process.terminate()
            assert await asyncio.to_thread(servers[number].process.wait, 20) == 0
            await until(lambda number=number: not proxy.is_up(number))
            assert await load.all_move(), "the other server did not take over"
            await asyncio.to_thread(servers[number].restart)
            await until(lambda number=number: proxy.is_up(number))


async def wrong_routing(trial, rounds):
    """Sockets land on either server, so the two keep taking tables from each other."""
    ports = [server.port for server in await trial.two_servers()]
    relay = trial.enter_context(SwitchingRelay(lambda: ports[0]))
    async with trial.load(relay.url) as load:
        phones = [phone for party in load.parties for phone in party.phones]
        relay.route = lambda: trial.random.choice(ports)
        for _ in range(rounds):
            goal = load.tally.reconnects + len(phones) // 2
            for phone in trial.random.sample(phones, len(phones) // 2):
                phone.link.give_up()
            await until(lambda goal=goal: load.tally.reconnects >= goal)
            phones = [phone for party in load.parties for phone in party.phones]
        relay.route = lambda: ports[1]


async def database_restarts(trial, rounds):
    postgres = trial.postgres(own=True)
    server = await trial.server(postgres.new_database())
    async with trial.load(server.url) as load:
        for _ in range(rounds):
            await trial.a_moment(load)
            await asyncio.gather(every_table_is_cut_off(load), asyncio.to_thread(postgres.stop))
            await asyncio.to_thread(postgres.start)
            assert await load.all_move()


async def full_disk(trial, rounds):
    server = await trial.server()
    async with trial.load(server.url) as load:
        for _ in range(rounds):
            await trial.a_moment(load)
            set_disk_full(server, True)
            await every_table_is_cut_off(load)
            set_disk_full(server, False)
            assert await load.all_move()


async def unknown_commits(trial, rounds):
    """The server hears the same whether the commit happened or not."""
    postgres = trial.postgres()
    cutter = trial.enter_context(CommitCutter(postgres.port))
    server = await trial.server(_by_way_of(cutter, postgres.new_database()))
    async with trial.load(server.url) as load:
        for cut in ["after", "before"] * rounds:
            await trial.a_moment(load)
            cutter.cut = cut
            await until(lambda: cutter.cut is None)
            assert await load.all_move()


async def deaf_socket(trial, rounds):
    """Voice clips fill its buffers quickest."""
    server = await trial.server()
    async with trial.load(server.url):
        talker, deaf = await trial.guest(server, "Talker"), await trial.guest(server, "Deaf")
        code, clip = await talker.create(), trial.random.randbytes(_CLIP_BYTES)
        await deaf.call("POST", f"/rooms/{code}/join")
        for _ in range(rounds):
            unread = await deaf.http.ws_connect(f"{server.url}/api/rooms/{code}/socket")
            await talker.until(lambda: talker.room["presence"][1] == "online")
            talker.heard.clear()
            while talker.room["presence"][1] == "online":
                assert len(talker.heard) < 400, "the server keeps whatever is not read"
                await talker.call("POST", f"/rooms/{code}/clips", data=clip)
            assert not unread.closed, "it was the server that ended it"
            assert await talker.ask("say", "text", "still here") is None


async def flooding_socket(trial, rounds):
    server = await trial.server(flags=())
    async with trial.load(server.url):
        flooder = await trial.guest(server, "Flooder")
        code = await flooder.create()
        for _ in range(rounds):
            await flooder.connect(code)
            for _ in range(200):
                await flooder.send("commit", 0, trial.random.randbytes(32).hex())
            await flooder.until(lambda: flooder.closed)
            assert flooder.closed == "too_fast"


async def broken_log(trial, rounds):
    server = await trial.server()
    async with trial.load(server.url) as load:
        unlucky = await trial.guest(server, "Unlucky")
        for _ in range(rounds):
            code = await unlucky.create()
            await unlucky.send("start")
            await unlucky.play_on(lambda: unlucky.hand and any(s["discards"] for s in unlucky.hand["seats"]))
            await trial.a_moment(load)
            server.kill()
            _spoil_discards(server.data, code)
            await asyncio.to_thread(server.start)
            await unlucky.connect(code)
            assert unlucky.closed == "no_room"
            assert (await unlucky.call("GET", "/me"))["room"] is None
        assert server.log.count("set aside") == rounds


FAULTS = {
    fault.__name__: fault
    for fault in (
        kills,
        kills_on_postgres,
        frozen_owner,
        cut_off_server,
        rolling_upgrade,
        wrong_routing,
        database_restarts,
        full_disk,
        unknown_commits,
        deaf_socket,
        flooding_socket,
        broken_log,
    )
}


def set_disk_full(server, full):
    """Writes fail past the first bytes of any file, which leaves room for a few lines of log."""
    limit = _FULL_AT_BYTES if full else resource.RLIM_INFINITY
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (limit, resource.RLIM_INFINITY))


def connections_to(server):
    lines = [line.split() for line in Path("/proc/net/tcp").read_text().splitlines()]
    return sum(line[1].endswith(f":{server.port:04X}") and line[3] == _ESTABLISHED for line in lines)


async def every_table_is_cut_off(load):
    playing = set(load.parties)

    def is_none_left():
        playing.intersection_update([p for p in playing if all(phone.connected for phone in p.phones)])
        return not playing

    await until(is_none_left)


def _by_way_of(relay, database):
    return str(URL(database).with_port(relay.port))


def _spoil_discards(folder, code):
    with closing(sqlite3.connect(folder / "paiyou.db")) as database, database:
        room = database.execute("SELECT id FROM rooms WHERE code = ?", [code]).fetchone()
        database.execute("UPDATE entries SET body = replace(body, 'discard', 'take') WHERE room_id = ?", room)
        database.execute("DELETE FROM checkpoints WHERE room_id = ?", room)
