"""Fills an empty database with players, matches, hands and logs, for other benchmarks.

A few matches are really played, by bots, and the rest are copies with other players, ids and times.
A copy's log keeps the original's players, so it is good for its size, but would fail `paiyou audit`.
"""

import asyncio
import random
from dataclasses import dataclass
from hashlib import sha256
from zoneinfo import ZoneInfo

import msgspec
from msgspec.structs import replace
from sqlalchemy import bindparam, insert, select

from paiyou.advice.bots.steady import steady_move
from paiyou.clock import now_ms
from paiyou.games import GAMES
from paiyou.history.summary import Summary, summary_of
from paiyou.live.bookkeeping import Bookkeeper, RoomChange
from paiyou.live.log_writer import storing
from paiyou.players.cards import CardRules
from paiyou.protocol.settings import Settings, completed
from paiyou.rewards.amounts import Amounts
from paiyou.rewards.calendar import Calendar, monday_of
from paiyou.rewards.rankings import week_board
from paiyou.rewards.service import Rewards
from paiyou.rooms import entries as e
from paiyou.rooms.room import Room
from paiyou.rooms.seating import Identity
from paiyou.store import careers, history, logs, standings
from paiyou.store.database import Database
from paiyou.store.schema.play import entries, hands, match_players, matches, players, rooms, tokens

REGULAR = "player0"
"""Sits at every 20th table. Each player's token is the same as their id."""

_ORIGINALS = [Settings("jiangchuan", length="8-hands")] * 3 + [Settings("koudian", length="1-rounds")]
_CALENDAR = Calendar(ZoneInfo("Asia/Shanghai"))
_YEAR = 365 * 86_400_000


@dataclass
class _Original:
    lease: logs.Lease
    summary: Summary
    records: list[str]
    counts: list[careers.Counts]


def stock(place, hand_count, player_count, with_logs=True):
    """At least so many hands. Half of them fall in this week, and the rest in the year before."""

    async def run():
        database = Database(place)
        rewards = Rewards(database, Amounts(), CardRules(), 5, _CALENDAR.zone)
        try:
            originals = [await _play(database, rewards, *each) for each in enumerate(_ORIGINALS)]
            await database.write(_add_players, [f"player{number}" for number in range(player_count)])
            copies = list(_copies(originals, hand_count, player_count))
            for start in range(0, len(copies), 200):
                await database.write(_add_copies, copies[start : start + 200], with_logs)
            if database.is_shared:  # As autovacuum would have, in time.
                await database.write(lambda connection: connection.exec_driver_sql("ANALYZE"))
        finally:
            await database.close()

    asyncio.run(run())


def _add_players(connection, ids):
    rows = [{"id": each, "name": f"牌友{n}", "avatar": n % 8, "created_at": 0} for n, each in enumerate(ids)]
    connection.execute(insert(players), rows)
    connection.execute(
        insert(tokens), [{"hash": sha256(each.encode()).hexdigest(), "player_id": each} for each in ids]
    )


async def _play(database, rewards, number, settings):
    people, at = [f"original{number}-{seat}" for seat in range(4)], now_ms() - _YEAR
    opened = e.Opened(str(100_000 + number), completed(settings), GAMES[settings.rules].version)
    room = Room(opened)
    await database.write(_add_players, people)
    room_id = await database.write(
        logs.create_room, opened.code, at, [e.encode(opened)], logs.Effects("waiting", 0)
    )
    lease, bodies = logs.Lease(room_id, 0, 1), []

    def store(lease, bodies, **what):
        change = RoomChange(room_id, at, **what)
        return database.write(storing(room, logs.Lines(lease, at, bodies), change, Bookkeeper(rewards)))

    for entry in _entries(room, people):
        room.apply(entry, at)
        bodies.append(e.encode(entry))
        if isinstance(entry, e.Scored):
            lease, bodies = await store(lease, bodies, hand_ended=True, match_ended=not room.in_match), []
    room.apply(e.Closed(), at)
    await store(lease, [e.encode(e.Closed())])
    counts = [await database.read(careers.counts_of, each, ("friends", settings.rules)) for each in people]
    records = await database.read(history.records_of, room.session.id)
    return _Original(lease, summary_of(room, room.session), records, counts)


def _entries(room, people):
    yield from map(e.Joined, people)
    while room.phase != "over":
        yield from (e.Sealed(sha256(f"{room.code} {room.deals}".encode()).hexdigest()), e.Fixed(), e.Dealt())
        while room.hand.asked:
            seat = next(iter(room.hand.asked))
            yield e.Moved(seat, steady_move(room.rules, room.hand.view(seat)), "player")
            room.hand.proceed()
        yield e.Scored()


def _copies(originals, hand_count, player_count):
    chance, now = random.Random(0), now_ms()
    monday = _CALENDAR.start_of(monday_of(_CALENDAR.day_of(now)))
    number = 0
    while hand_count > 0:
        original = chance.choice(originals)
        people = [f"player{each}" for each in chance.sample(range(1, player_count), 4)]
        if number % 20 == 0:
            people[chance.randrange(4)] = REGULAR
        at = chance.randint(*chance.choice([(monday, now), (monday - _YEAR, monday)]))
        seated = [Identity(each) for each in people]
        yield original, replace(original.summary, id=chance.randbytes(8).hex(), started_at=at, players=seated)
        number, hand_count = number + 1, hand_count - len(original.records)


_COPY_LOG = insert(entries).from_select(
    entries.c.keys(),
    select(bindparam("room", type_=entries.c.room_id.type), *entries.c["seq", "at", "body"]).where(
        entries.c.room_id == bindparam("original")
    ),
)


def _add_copies(connection, copies, with_logs):
    for original, match in copies:
        at, length = match.started_at, original.lease.next_seq if with_logs else 0
        new_room = {"epoch": 1, "next_seq": length, "touched_at": at}
        room_id = connection.scalar(insert(rooms).returning(rooms.c.id), new_room)
        if with_logs:
            connection.execute(_COPY_LOG, {"room": room_id, "original": original.lease.room_id})
        summary = msgspec.json.encode(match).decode()
        connection.execute(insert(matches), {"id": match.id, "room_id": room_id, "summary": summary})
        sitters = [{"match_id": match.id, "player_id": each, "started_at": at} for each in match.player_ids]
        connection.execute(insert(match_players), sitters)
        played = [
            {"match_id": match.id, "number": n, "record": each} for n, each in enumerate(original.records, 1)
        ]
        connection.execute(insert(hands), played)
        _count(connection, match, dict(zip(match.player_ids, original.counts, strict=True)))


def _count(connection, match, counts):
    game, at = match.settings.rules, match.started_at
    day, career = _CALENDAR.day_of(at), ("friends", game)
    careers.add_counts(connection, counts, [career, ("day", str(day))])
    results = {
        player: careers.MatchResult(
            match.id, at, each.points, 1 + sum(total > each.points for total in match.totals)
        )
        for player, each in counts.items()
    }
    careers.add_results(connection, career, results)
    scores = [standings.BoardScore(player, each.points, each.hands) for player, each in counts.items()]
    standings.add(connection, [week_board(day, game)], scores)
