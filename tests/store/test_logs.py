import asyncio
import itertools
import threading

import pytest

from paiyou.players.accounts import Accounts
from paiyou.players.cards import CardRules
from paiyou.refusal import Refusal
from paiyou.store import cards, logs
from paiyou.store.database import Database


async def new_player(database):
    return (await Accounts(database, CardRules()).create("Ann"))[0].id


def seating(*players):
    return logs.Effects("waiting", 1, sat_down=players)


async def new_room(database, code):
    await database.write(logs.create_room, code, 0, ["first"], seating(await new_player(database)))
    return (await take_over(database, code)).lease


async def take_over(database, code):
    lease = await database.write_together(logs.take_over, code)
    found = await database.read_together(logs.logs_of, code)
    assert lease == (found and found.lease)
    return found


def append(database, lease, *bodies):
    return database.write_together(logs.append, logs.Lines(lease, 1, bodies))


async def test_commits_are_durable(database):
    query, durable = ("show synchronous_commit", "on") if database.is_shared else ("pragma synchronous", 2)
    assert await database.write(lambda each: each.exec_driver_sql(query).scalar()) == durable


async def test_a_stale_append_fails_alone_in_its_batch(database):
    ousted, other = await new_room(database, "111111"), await new_room(database, "222222")
    owner = (await take_over(database, "111111")).lease
    appends = [(other, "a"), (ousted, "b"), (owner, "c"), (owner, "again")]
    outcomes = await asyncio.gather(*(append(database, *each) for each in appends))
    assert [bool(outcome) for outcome in outcomes] == [True, False, True, False]
    assert await database.read(logs.still_held, [ousted, owner]) == [False, True]
    assert await append(database, owner, "late") is None
    assert (await take_over(database, "111111")).entries == [(0, "first"), (1, "c")]


async def test_a_large_batch_is_stored_whole(database):
    codes = [str(100_000 + number) for number in range(120)]
    leases = await asyncio.gather(*(new_room(database, code) for code in codes))
    await asyncio.gather(
        *(append(database, lease, code, "100%") for lease, code in zip(leases, codes, strict=True))
    )
    found = await database.read(logs.logs_of, codes)
    assert [log.entries[1:] for log in found] == [[(1, code), (1, "100%")] for code in codes]


async def test_a_failed_write_is_undone_and_its_neighbours_are_kept(database):
    lease, seated = await new_room(database, "111111"), await new_player(database)
    await database.write(logs.create_room, "222222", 0, ["first"], seating(seated))
    outcomes = await asyncio.gather(
        database.write(logs.append_with, logs.Lines(lease, 1, ["joined"]), seating(seated)),
        database.write(lambda connection: connection.exec_driver_sql("SELECT nothing FROM nowhere")),
        database.write(logs.append_with, logs.Lines(lease, 1, ["kept"]), seating()),
        return_exceptions=True,
    )
    assert [outcome.code for outcome in outcomes[:2]] == ["seated_elsewhere", "unavailable"]
    assert (await take_over(database, "111111")).entries == [(0, "first"), (1, "kept")]


async def test_a_log_is_read_from_its_checkpoint_on(database):
    lines = logs.Lines(await new_room(database, "111111"), 1, ["ready", "dealt"])
    await database.write(logs.append_with, lines, logs.Effects("playing", 0, checkpoint=(2, "state")))
    assert (await take_over(database, "111111"))[2:] == ("state", [(1, "dealt")])
    assert len(await database.read(logs.whole_log, lines.lease.room_id)) == 3


async def test_a_code_is_free_again_once_its_room_has_closed(database):
    lease, host = await new_room(database, "111111"), await new_player(database)
    assert not await database.write(logs.create_room, "111111", 0, ["twin"], seating(host))
    await database.write(logs.append_with, logs.Lines(lease, 1, ["last"]), logs.Effects("closed", 0))
    assert await take_over(database, "111111") is None
    assert await database.write(logs.create_room, "111111", 0, ["heir"], seating(host))


@pytest.fixture
async def two_servers(postgres):
    url = postgres.new_database()
    both = Database(url), Database(url)
    yield both
    for each in both:
        await each.close()


async def test_two_servers_never_spend_the_same_cards(two_servers):
    player = await new_player(two_servers[0])
    spends = (
        database.write(cards.change, player, -7, "held", str(number // 2), 0)
        for number, database in zip(range(20), itertools.cycle(two_servers))
    )
    outcomes = await asyncio.gather(*spends, return_exceptions=True)
    assert outcomes.count(True) == 4
    assert {each.code for each in outcomes if isinstance(each, Refusal)} == {"no_cards"}
    assert await two_servers[1].read(cards.balance_of, player) == 2


async def test_the_loser_of_a_deadlock_is_run_again(two_servers):
    players = [await new_player(two_servers[0]) for _ in range(2)]
    both_hold_one, tries = threading.Barrier(2), itertools.count()

    def grant(connection, first, second):
        cards.change(connection, first, 1, "grant", first, 0)
        if next(tries) < 2:
            both_hold_one.wait(10)
        cards.change(connection, second, 1, "grant", first, 0)

    await asyncio.gather(two_servers[0].write(grant, *players), two_servers[1].write(grant, *players[::-1]))
    assert next(tries) >= 3  # The loser may be back before the winner wakes, and deadlock once more.
    assert [await two_servers[0].read(cards.balance_of, player) for player in players] == [32, 32]
