import asyncio
import http.server
import json
import sqlite3
import threading
from collections import Counter
from contextlib import closing
from itertools import cycle
from typing import get_args

import pytest

from paiyou.games import GAMES, rules_for
from paiyou.loadtest.routes import Routes
from paiyou.loadtest.running import Load
from paiyou.protocol.settings import BotLevel
from tests.support.commands import paiyou
from tests.support.playing import tables_of
from tests.support.postgres import free_port
from tests.support.trial import until


async def test_tables_play_at_their_pace_and_go_on_from_match_to_match(serve):
    server = serve(flags=["--no-rate-limits"])
    flags = ["--tables", 4, "--seconds", 2, "--pace", 0.2, "--json"]
    result = await asyncio.to_thread(paiyou, "loadtest", server.url, *flags)
    report = json.loads(result.stdout)
    assert (result.exit_code, report["errors"], report["lost_moves"], report["reconnects"]) == (0, 0, 0, 0)
    assert 0 < report["moves"] <= 4 * (report["seconds"] / 0.2 + 3)
    assert 0 < report["p50_ms"] <= report["p99_ms"]

    async with Load(server.url, tables=1, pace=0) as load:
        [party] = load.parties
        first_room = party.code
        await until(lambda: party.code != first_room)
        assert await load.all_move()
        report = await load.finish()
    assert (report.error_kinds, report.lost_moves) == ({}, 0)
    assert report.hands >= 3 * 8
    assert report.hands_won > report.hands / 2


@pytest.mark.parametrize("game", GAMES)
async def test_every_game_is_played_at_its_least_usual_table(serve, game):
    rules = rules_for(game, tables_of(game)[-1])
    async with Load(serve(flags=["--no-rate-limits"]).url, tables=2, pace=0, mix=[rules]) as load:
        await until(lambda: load.tally.hands_won >= 4)
        report = await load.finish()
    assert (report.error_kinds, report.lost_moves) == ({}, 0)
    assert {len(party.phones) for party in load.parties} <= {0, rules.setup.seats}


@pytest.mark.parametrize(("level", "game"), list(zip(cycle(get_args(BotLevel)), GAMES)))
async def test_one_player_plays_with_bots(serve, guest, level, game):
    server = serve(flags=["--no-rate-limits"])
    async with Load(server.url, tables=1, pace=0, mix=[rules_for(game)], bots=level) as load:
        [party] = load.parties
        [phone] = party.phones
        twin = await guest(server, headers={"Cookie": phone.cookie})
        await twin.connect(party.code)
        assert Counter(seat["bot"] for seat in twin.room["seats"]) == {None: 1, level: 3}
        await twin.disconnect()
        await until(lambda: load.tally.latencies)
        phone.link.give_up()
        await until(lambda: load.tally.hands >= 2 and load.tally.reconnects)
        report = await load.finish()
    assert (report.error_kinds, report.lost_moves) == ({}, 0)


async def test_the_command_seats_bots(serve):
    server = serve(flags=["--no-rate-limits"])
    flags = ["--tables", 1, "--seconds", 1, "--pace", 0, "--bots", "casual"]
    result = await asyncio.to_thread(paiyou, "loadtest", server.url, *flags)
    assert (result.exit_code, "Lost moves: 0" in result.stdout) == (0, True)
    with closing(sqlite3.connect(server.data / "paiyou.db")) as database:
        assert database.execute("select count(*) from players").fetchone() == (1,)


async def test_a_lost_answer_to_a_new_room_makes_no_second_room(serve, monkeypatch):
    call, codes = Routes.call, []

    async def twice(routes, method, path, *rest):
        if path.partition("?")[0] != "/rooms":
            return await call(routes, method, path, *rest)
        codes.extend([await call(routes, method, path, *rest) for _ in range(2)])
        return codes[-1]

    monkeypatch.setattr(Routes, "call", twice)
    async with Load(serve(flags=["--no-rate-limits"]).url, tables=1, pace=0.1) as load:
        assert codes == [{"code": load.parties[0].code}] * 2


def test_a_server_that_limits_rates_is_named_as_the_cause(server):
    result = paiyou("loadtest", server.url, "--tables", 40)
    assert (result.exit_code, result.stderr.count("\n")) == (1, 1)
    assert "--no-rate-limits" in result.stderr


def test_another_kind_of_server_is_named_as_the_cause():
    with http.server.HTTPServer(("127.0.0.1", 0), http.server.BaseHTTPRequestHandler) as other:
        threading.Thread(target=other.handle_request).start()
        result = paiyou("loadtest", f"http://127.0.0.1:{other.server_port}")
    assert result.exit_code == 1
    assert "does not answer as a Paiyou server (501)" in result.stderr


@pytest.mark.parametrize(
    ("ending", "flags", "cause"),
    [
        ("", [], "nothing listens there"),
        ("/r/123456", [], "with no path"),
        ("", ["--pace", "-1"], "--pace"),
        ("", ["--tables", "0"], "--tables"),
        ("", ["--bots", "master"], "casual, steady, expert"),
        ("", ["--rules", "riichi"], "unknown rules"),
        ("", ["--option", "seats=5"], "the option seats cannot be"),
    ],
)
def test_bad_arguments_name_their_cause(ending, flags, cause):
    result = paiyou("loadtest", f"http://127.0.0.1:{free_port()}{ending}", *flags)
    assert result.exit_code
    assert cause in result.stderr
