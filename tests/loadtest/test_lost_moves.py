"""The check for lost moves must be able to fail."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from paiyou.loadtest import running
from paiyou.loadtest.figures import Tally
from paiyou.loadtest.running import Load
from paiyou.loadtest.witness import Sight, Witness
from tests.support.client import everyone_plays
from tests.support.commands import paiyou
from tests.support.faulty_relays import SwitchingRelay
from tests.support.server import QUICK
from tests.support.trial import until


@pytest.fixture
def server(serve):
    return serve(flags=["--no-rate-limits"], pace=QUICK | {"disclosure": 0})


def copy_database(source, target):
    with closing(sqlite3.connect(source)) as origin, closing(sqlite3.connect(target)) as copy:
        origin.backup(copy)


async def go_back_in_time(server, load, moves, meanwhile=lambda: None):
    """Restart the server on a copy of its database from so many moves ago."""
    live, old = server.data / "paiyou.db", server.data / "old.db"
    copy_database(live, old)
    goal = load.tally.moves + moves
    await until(lambda: load.tally.moves >= goal)
    meanwhile()
    server.kill()
    copy_database(old, live)
    await asyncio.to_thread(server.start)


async def test_a_server_that_goes_back_to_an_older_database_is_caught(server, monkeypatch):
    async with Load(server.url, tables=2, pace=0.05) as load:
        await go_back_in_time(server, load, moves=30)
        report = await load.finish()
    assert report.lost_moves >= 10

    monkeypatch.setattr(running, "measure", lambda *_: asyncio.sleep(0, report))
    result = await asyncio.to_thread(paiyou, "loadtest", server.url)
    assert result.exit_code == 1
    assert f"Lost moves: {report.lost_moves}\n" in result.stdout


async def test_a_hand_that_ended_while_the_seats_were_away_is_checked_by_its_replay(server, guest):
    def cut_off():
        relay.route = lambda: None
        for phone in party.phones:
            phone.link.give_up()

    async def return_in_the_next_hand():
        others = [await guest(server, headers={"Cookie": phone.cookie}) for phone in party.phones]
        for other in others:
            await other.connect(party.code)
        deals = others[0].room["deals"]
        await everyone_plays(others, lambda other: other.room["deals"] > deals)
        for other in others:
            await other.disconnect()
        relay.route = lambda: server.port
        await until(lambda: party.is_settled)

    with SwitchingRelay(lambda: server.port) as relay:
        async with Load(relay.url, tables=1, pace=0.05) as load:
            [party] = load.parties
            party.witness.clock_may_have_run_out = True  # So that discards by others are no fault.
            await until(lambda: load.tally.moves >= 10)
            cut_off()
            await return_in_the_next_hand()
            assert (load.tally.lost_moves, load.tally.errors) == (0, {})

            await go_back_in_time(server, load, moves=25, meanwhile=cut_off)
            await return_in_the_next_hand()
            assert load.tally.lost_moves > 0


def test_a_discard_that_was_sent_once_and_made_twice_is_caught():
    tally, sight = Tally(), Sight()
    witness = Witness(tally)
    witness.sent_discard(1, 0, "5p")
    witness.saw(1, sight.of_event(["discard", 0, "5p"]))
    assert tally.lost_moves == 0
    witness.saw(1, sight.of_event(["discard", 0, "5p"]))
    assert tally.lost_moves == 1


def test_a_lost_pass_is_caught_but_not_in_a_state_that_may_be_older_than_it():
    tally = Tally()
    witness = Witness(tally)
    before = witness.moment
    witness.saw_prompt_close(1, 2, 1003)
    witness.check_prompt(1, 2, 1003, before)
    assert tally.lost_moves == 0
    witness.check_prompt(1, 2, 1003, witness.moment)
    assert tally.lost_moves == 1
