import msgspec
from sqlalchemy import insert, text

from paiyou.engine.match import SheetLine
from paiyou.history.summary import Summary
from paiyou.protocol.settings import Settings
from paiyou.rewards import events, pages
from paiyou.rewards.plans import EventPlan, RaceTerms
from paiyou.rewards.prizes import Prize
from paiyou.rooms.seating import Identity
from paiyou.store.database import Database
from paiyou.store.engines import engine_as_it_is, make_folder, writing
from paiyou.store.schema.play import matches, players, rooms
from paiyou.store.upgrading import migrate
from tests.support.club import Club

LINES = [
    SheetLine(0, 1, 0, [], [-2, 4, -1, -1]),
    SheetLine(1, 0, None, ["kong_flower", "plum_blossom"], [45, -15, -15, -15]),
    SheetLine(0, None, None, [], [0, 0, 0, 0]),
]
LOSSES = [LINES[0], SheetLine(1, 1, None, [], [-5, 15, -5, -5])]


def store_as_released(place, lines=LINES):
    if not isinstance(place, str):
        make_folder(place)
    engine = engine_as_it_is(place)
    with writing(engine) as connection:
        migrate(connection, "0001")
        for player, name in (("ann", "Ann"), ("gone", "")):
            connection.execute(insert(players).values(id=player, name=name, avatar=0, created_at=0))
        connection.execute(insert(rooms).values(id=1, epoch=0, next_seq=0, touched_at=0))
        bot = Identity(bot="steady")
        for match, at, other, finished in (
            ("live", 3, bot, False),
            ("new", 2, Identity("gone"), True),
            ("old", 1, Identity("gone"), True),
        ):
            seated = [Identity("ann"), other, bot, bot]
            summary = Summary(
                match, at, Settings("jiangchuan"), seated, lines, [43, -11, -16, -16], finished, False
            )
            connection.execute(
                insert(matches).values(id=match, room_id=1, summary=msgspec.json.encode(summary).decode())
            )
    engine.dispose()


async def test_matches_from_before_there_were_rewards_count_as_if_played_now(place):
    store_as_released(place)
    club = Club(Database(place))
    bo, cai = await club.players("Bo", "Cai")
    for seated in ([bo, cai], [bo, cai], [bo]):
        for line in LINES:
            await club.hand(seated, line.deltas, winner=line.winner, giver=line.giver, patterns=line.patterns)
        if cai in seated:
            await club.match(seated, [43, -11, -16, -16])
    ann, now, gone = [
        (await club.read(each, pages.profile, ["jiangchuan"])).careers for each in ("ann", bo, "gone")
    ]
    earned, earned_now = await club.achievements("ann"), await club.achievements(bo)
    await club.database.close()

    assert [(point.match, point.points, point.place) for point in ann[0].trend] == [
        ("old", 43, 1),
        ("new", 43, 1),
    ]
    for career in ann + now:
        career.trend = len(career.trend)
    assert (ann, [career.hands for career in ann + gone]) == (now, [6, 3, 0, 0])
    assert earned.keys() == earned_now.keys()
    assert (earned["plum_blossom"].replay.match, earned["plum_blossom"].replay.hand) == ("old", 2)


async def test_a_race_paid_earlier_keeps_the_places_that_it_paid_and_a_best_hand_may_be_a_loss(place):
    store_as_released(place, LOSSES)
    plan = msgspec.json.encode(EventPlan("race", "Spring", 0, 1, race=RaceTerms((Prize(3),)))).decode()
    engine = engine_as_it_is(place)
    with writing(engine) as connection:
        migrate(connection, "0003")
        connection.execute(text("INSERT INTO events VALUES (1, 0, 1, :plan, false, NULL)"), {"plan": plan})
        for player, points in (("shy", 9), ("won", 5), ("next", 1), ("last", -15)):
            connection.execute(insert(players).values(id=player, name=player, avatar=0, created_at=0))
            connection.execute(text(f"INSERT INTO standings VALUES ('{player}', 'race:1', {points}, 1)"))
        connection.execute(text("INSERT INTO claims VALUES ('won', 'event', '1', 1)"))
    engine.dispose()
    club = Club(Database(place))
    ranking = await club.read("ann", events.ranking, 1, 1)
    careers = (await club.read("ann", pages.profile, ["jiangchuan"])).careers
    await club.database.close()
    assert [(line.rank, line.account.name) for line in ranking.lines] == [
        (1, "won"),
        (2, "next"),
        (3, "last"),
    ]
    assert [career.best_hand for career in careers] == [-2, -2]
