import pytest
from msgspec.structs import replace

from paiyou.games import GAMES
from paiyou.refusal import Refusal
from paiyou.rewards import events, pages, scheduling, wardrobe
from paiyou.rewards.plans import EventPlan, RaceTerms, TaskTerms, checked
from paiyou.rewards.prizes import Look, Prize
from paiyou.store import standings
from tests.support.club import DAY, HOUR, refusal

GOLD = Look("frame", "gold")
RACE = RaceTerms((Prize(30, (GOLD,)), Prize(20), Prize(10)), "jiangchuan")


async def test_a_race_counts_its_own_hours_and_those_who_tie_get_the_same_prize(club):
    four = ann, bo, cai, di = await club.players("Ann", "Bo", "Cai", "Di")
    others = await club.players("Shy", "F", "G", "H")
    race = await club.schedule("race", HOUR, 2 * HOUR, race=RACE)
    await club.hand(four, (-9, -9, -9, 27))
    club.now = race.plan.starts_at
    await club.hand(four, (5, 5, -2, -8))
    await club.hand(four, (-9, -9, -9, 27), game="koudian")
    await club.hand([di], (27, -9, -9, -9))
    await club.hand(others, (27, -9, -9, -9))
    await club.database.write(standings.set_listed, others[0], False)
    club.now = race.plan.ends_at
    await club.hand(four, (-9, -9, -9, 27))
    await club.rewards.pay_prizes()
    assert [(each.state, each.paid) for each in await club.read(ann, events.shown)] == [("finished", False)]

    club.now += DAY
    await club.rewards.pay_prizes()
    await club.rewards.pay_prizes()
    assert [await club.ledger(each, "event") for each in (*four, others[0])] == [[30], [30], [10], [], []]
    assert [(await club.read(each, events.shown))[0].won_place for each in four] == [1, 1, 3, None]
    assert (await club.write(bo, wardrobe.wear, {"frame": "gold"})).looks.frame == "gold"

    club.now = race.plan.ends_at - 1  # On a server whose clock is behind.
    await club.hand(four, (-9, -9, 27, -9))
    assert (await club.read(cai, events.ranking, race.id, 1)).own.rank == 3
    assert await refusal(club.database.write(scheduling.cancel_event, race.id, club.now)) == "event_over"


async def test_a_paid_races_ranks_stay_whoever_opts_in_or_out(club):
    four = ann, bo, cai, _ = await club.players("Ann", "Bo", "Cai", "Di")
    race = await club.schedule("race", race=RACE)
    await club.hand(four, (9, 3, -4, -8))
    await club.database.write(standings.set_listed, ann, False)
    club.now += DAY
    await club.rewards.pay_prizes()
    await club.database.write(standings.set_listed, ann, True)
    await club.database.write(standings.set_listed, bo, False)
    ranking = await club.read(ann, events.ranking, race.id, 1)
    assert [(line.rank, line.account.name) for line in ranking.lines] == [(2, "Cai"), (3, "Di")]
    assert (ranking.own.rank, ranking.players, await club.ledger(cai, "event")) == (None, 3, [20])


async def test_a_collected_prize_shows_as_it_was_given_after_the_operator_raises_it(club):
    (ann,) = await club.players("Ann")
    event = await club.schedule("task", task=TaskTerms("hands", 1, Prize(5)))
    await club.hand([ann])
    await club.write(ann, events.collect, event.id)
    raised = replace(event.plan, task=TaskTerms("hands", 9, Prize(50, (GOLD,))))
    await club.database.write(scheduling.change_event, event.id, raised, GAMES, club.now)
    task = (await club.read(ann, events.shown))[0].task
    assert (task.collected, task.prize, task.progress) == (True, Prize(5), task.goal)


async def test_a_task_counts_by_its_terms_and_can_be_collected_for_a_week_after(club):
    ann, bo = await club.players("Ann", "Bo")
    task = await club.schedule("task", task=TaskTerms("wins", 2, Prize(7), "koudian", with_friends=True))
    await club.hand([ann, bo])
    await club.hand([ann], game="koudian")
    await club.hand([ann, bo], game="koudian")
    assert (await club.read(ann, events.shown))[0].task.progress == 1
    assert await refusal(club.write(ann, events.collect, task.id)) == "not_earned"
    for seats in ([ann, bo], [bo, ann], [bo, ann]):
        await club.hand(seats, game="koudian")
    club.now += 7 * DAY
    assert (await club.read(ann, pages.today)).events_due == 1
    assert [(await club.write(ann, events.collect, task.id)).prize.cards for _ in range(2)] == [7, 0]
    assert (await club.read(ann, pages.today)).events_due == 0
    assert await refusal(club.read(ann, events.ranking, task.id, 1)) == "not_found"
    club.now += HOUR
    assert await refusal(club.write(bo, events.collect, task.id)) == "not_found"


async def test_free_rooms_and_announcements_keep_their_hours(club):
    free = await club.schedule("free_rooms", HOUR, 2 * HOUR)
    await club.schedule("announcement", HOUR, 3 * HOUR)
    await club.schedule("free_rooms", 30 * DAY, 31 * DAY)

    async def after_an_hour():
        club.now += HOUR
        shown, today = await club.read("", events.shown), await club.read("", pages.today)
        assert await club.database.read(club.rewards.rooms_are_free, club.now) == bool(today.free_until)
        assert today.events == [each for each in shown if each.state == "running"]
        return [(each.plan.kind, each.state) for each in shown], today.free_until

    club.now -= HOUR
    assert [await after_an_hour() for _ in range(4)] == [
        ([("free_rooms", "coming")], None),
        ([("free_rooms", "running"), ("announcement", "running")], free.plan.ends_at),
        ([("announcement", "running"), ("free_rooms", "finished")], None),
        ([("free_rooms", "finished")], None),
    ]


async def test_the_operator_changes_cancels_and_lists_events(club):
    four = ann, *_ = await club.players("Ann", "Bo", "Cai", "Di")
    race, doomed = await club.schedule("race", race=RACE), await club.schedule("race", race=RACE)
    await club.hand(four)

    def change(event_id, **changes):
        return club.database.write(
            scheduling.change_event, event_id, replace(race.plan, **changes), GAMES, club.now
        )

    assert await refusal(change(race.id, race=replace(RACE, game=None))) == "event_started"
    assert await refusal(change(race.id, kind="announcement", race=None)) == "event_started"
    assert [await refusal(change(event_id)) for event_id in (99, 2**70)] == ["not_found"] * 2
    changed = await change(
        race.id, title=" Long\nrace ", ends_at=club.now + DAY, race=replace(RACE, prizes=(Prize(9),))
    )
    assert changed.plan.title == "Long race"
    await club.database.write(scheduling.cancel_event, doomed.id, club.now)
    assert await refusal(change(doomed.id)) == "event_over"
    for hours, paid in ((2, []), (24, [9])):
        club.now += hours * HOUR
        await club.rewards.pay_prizes()
        assert await club.ledger(ann, "event") == paid

    for _ in range(scheduling.MAX_OPEN_EVENTS):
        await club.schedule("announcement")
    assert await refusal(club.schedule("announcement")) == "too_many_events"
    oldest = await club.database.read(scheduling.list_events, doomed.id + 2, 5, club.now)
    assert [(each.state, each.paid) for each in oldest] == [
        ("running", False),
        ("cancelled", False),
        ("finished", True),
    ]


@pytest.mark.parametrize(
    ("changes", "named"),
    [
        ({"title": "\u200b"}, "title"),
        ({"text_en": "a" * 301}, "text_en"),
        ({"ends_at": 5}, "in the future"),
        ({"starts_at": HOUR}, "after starts_at"),
        ({"ends_at": 367 * DAY}, "366 days"),
        ({"race": None}, "`race`"),
        ({"task": TaskTerms("wins", 1, Prize(1))}, "`task`"),
        ({"race": RaceTerms(())}, "1 to 20 prizes"),
        ({"race": RaceTerms((Prize(),))}, "cards or a look"),
        ({"race": RaceTerms((Prize(1),), "chess")}, "koudian"),
        ({"race": RaceTerms((Prize(0, (GOLD, GOLD)),))}, "different"),
        ({"race": RaceTerms((Prize(0, (Look("cloth", "gold"),)),))}, "no cloth 'gold'"),
    ],
)
def test_a_plan_that_cannot_be_carried_out_is_refused_with_its_cause(changes, named):
    with pytest.raises(Refusal, match=named):
        checked(replace(EventPlan("race", "Spring", 0, HOUR, race=RACE), **changes), GAMES, 10)
