import asyncio
import sqlite3
from contextlib import closing

import pytest

from paiyou.live.alarms import Pace
from paiyou.refusal import Refusal
from paiyou.store.database import Database
from tests.support.commands import paiyou
from tests.support.lobby import lobby_on

SECOND = "where number = 2"
ANN = "(select id from players where name = 'Ann')"
A_MOVE = "room_id = 1 and seq = (select min(seq) from entries where room_id = 1 and body like '[\"moved%')"


def tamper(folder, script):
    with closing(sqlite3.connect(folder / "paiyou.db")) as database:
        database.executescript(script)
        assert database.total_changes


def test_honest_data_passes_and_is_counted(evening):
    result = paiyou("audit", "--data", evening)
    assert result.stdout == (
        f"Auditing the data folder {evening}, with 3 players and 1 match.\n"
        "Rooms: 3\nMatches: 1\nHands: 8\nCard ledgers: 3\nAll is in order.\n"
    )
    assert (result.exit_code, result.stderr) == (0, "")


@pytest.mark.parametrize(
    ("script", "named"),
    [
        ("update matches set summary = json_set(summary, '$.totals[0]', 9999)", "total scores"),
        ("update matches set summary = json_set(summary, '$.lines[1].dealer', 7)", "from the log in lines"),
        ("update matches set summary = 'null'", "summary cannot be read"),
        ("insert into matches select 'f00d', 2, summary from matches", "match f00d: it is stored, but"),
        (
            "delete from hands; delete from match_players; delete from matches",
            "in the log, but is not stored",
        ),
        ("delete from match_players", "history of just those"),
        (f"delete from hands {SECOND}", "those stored are [1, 3,"),
        (f"update hands set record = '[' {SECOND}", "hand 2: its record cannot be read"),
        (f"update hands set record = json_remove(record, '$.moves[#-1]') {SECOND}", "from the log in moves"),
        (
            f"update hands set record = json_set(record, '$.proof.secret', printf('%064d', 0)) {SECOND}",
            "secret",
        ),
        (f"update hands set record = (select record from hands where number = 1) {SECOND}", "hand 2: its"),
        (f"update entries set body = json_set(body, '$[2]', 'pung') where {A_MOVE}", "does not replay at"),
        (f"delete from entries where {A_MOVE}", "room 1: its log has"),
        ("update entries set body = '?' where room_id = 2 and seq = 2", "room 2 (code "),
        ("delete from entries where room_id = 3", "room 3: its log has 0 entries"),
        ("delete from seats", "stored as seated"),
        ("update players set cards = cards + 1 where name = 'Ann'", "but the player has"),
        ("update ledger set amount = 99 where reason = 'welcome'", "adds 99 to 0, and gives 30"),
        ("update ledger set amount = -31, balance = -1 where reason = 'held'", "below zero"),
        ("delete from ledger where reason = 'spent'", "neither spent nor returned"),
        ("update ledger set reason = 'spent' where reason = 'returned'", "cards that were spent"),
        ("update ledger set occasion = 'x' where reason = 'spent'", "never made, or had already ended"),
        ("update ledger set reason = 'grant' where reason = 'held'", "only a hold may do"),
        ("update holds set amount = amount + 1", "the open hold"),
        ("update holds set room_id = 3", "though its room has closed"),
        (f"delete from players where id = {ANN}", "the database file: a row of"),
    ],
)
def test_a_mismatch_is_named(evening, script, named):
    tamper(evening, script)
    result = paiyou("audit", "--data", evening)
    assert [line for line in result.stdout.splitlines() if line.startswith("MISMATCH") and named in line]
    assert result.exit_code == 1


async def test_a_room_that_a_server_set_aside_is_listed_and_its_hands_are_still_checked(evening):
    tamper(
        evening,
        f"""update entries set body = '?' where {A_MOVE};
        delete from entries where room_id = 1 and body like '["closed"%';
        update rooms set code = '111111', next_seq = next_seq - 1 where id = 1;
        delete from checkpoints""",
    )
    assert paiyou("audit", "--data", evening).exit_code == 1
    database = Database(evening)
    with pytest.raises(Refusal):
        await lobby_on(database, Pace()).table("111111")
    await database.close()
    result = paiyou("audit", "--data", evening)
    assert (result.exit_code, "SET ASIDE room 1:" in result.stdout) == (0, True)
    tamper(evening, "update matches set summary = json_set(summary, '$.lines[1].deltas[0]', 999)")
    assert "hand 2: its moves do not give the scores" in paiyou("audit", "--data", evening).stdout


def test_a_room_closed_as_earlier_releases_wrote_it_is_not_taken_for_one_set_aside(evening):
    tamper(evening, """update entries set body = '["closed"]' where body like '["closed"%'""")
    result = paiyou("audit", "--data", evening)
    assert (result.exit_code, "SET ASIDE" in result.stdout) == (0, False)


async def test_it_runs_beside_a_server_whose_bots_are_playing(serve, table, place):
    flags = ["--database", place] if isinstance(place, str) else ["--data", place.with_name("data0")]
    server = serve(database=place if isinstance(place, str) else None)
    _, [player] = await table(server, 1)
    await player.send("auto", True)
    while player.room["deals"] < 3:
        result = await asyncio.to_thread(paiyou, "audit", *flags)
        assert result.exit_code == 0, result.output
    assert "Matches: 1" in paiyou("audit", *flags).stdout
