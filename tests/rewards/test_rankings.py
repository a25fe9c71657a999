from sqlalchemy import event, func, select

from paiyou.rewards import check_ins, goals, rankings
from paiyou.rewards.plans import RaceTerms, TaskTerms
from paiyou.rewards.prizes import Prize
from paiyou.store import accounts, standings
from paiyou.store.accounts import Account
from paiyou.store.schema import metadata
from tests.support.club import time_of


async def week(club, player, previous=False, page=1, game="jiangchuan"):
    return await club.read(player, rankings.of_week, game, previous, page)


def lines(ranking):
    return sorted((line.rank, line.account.name, line.points) for line in ranking.lines)


async def test_a_week_counts_tables_with_no_bots_and_turns_on_monday(club):
    four = ann, *_ = await club.players("Ann", "Bo", "Cai", "Di")
    club.now = time_of("2030-01-07T00:00+08:00") - 1
    await club.hand(four, (4, -2, -1, -1))
    await club.hand(four, (3, -1, -1, -1))
    await club.hand(four[:3], (-9, 27, -9, -9))
    await club.hand(four, (-9, 27, -9, -9), game="koudian")
    sunday = await week(club, ann)
    assert lines(sunday) == [(1, "Ann", 7), (2, "Cai", -2), (2, "Di", -2), (4, "Bo", -3)]
    assert (sunday.own.hands, sunday.ends_at) == (2, club.now + 1)
    club.now += 1
    monday = await week(club, ann)
    assert (monday.lines, monday.own, monday.starts_at) == ([], None, club.now)
    assert await week(club, ann, previous=True) == sunday


async def test_a_table_with_no_bots_counts_whatever_its_size(club):
    two = ann, _ = await club.players("Ann", "Bo")
    await club.hand(two, (4, -4))
    await club.hand(two, (-2, 4, -2))
    assert lines(await week(club, ann)) == [(1, "Ann", 4), (2, "Bo", -4)]


async def test_the_banned_the_deleted_and_those_who_opt_out_take_no_rank(club):
    four = ann, bo, cai, di = await club.players("Ann", "Bo", "Cai", "Di")
    await club.hand(four, (9, 3, 0, -12))
    await club.match(four)
    await club.write(cai, check_ins.check_in)
    await club.hand([cai])
    await club.write(cai, goals.collect_achievement, "first_win")
    await club.database.write(standings.set_listed, ann, False)
    await club.database.write(accounts.set_banned, bo, True, club.now)
    await club.accounts.delete(Account(cai, "Cai", 0))
    ranking = await week(club, ann)
    assert (lines(ranking), ranking.players) == ([(1, "Di", -12)], 1)
    assert (ranking.own.rank, ranking.own.points) == (None, 9)

    await club.database.write(standings.set_listed, ann, True)
    assert (await week(club, di)).own.rank == 2

    def tables_that_name_cai(connection):
        keyed = [table for table in metadata.tables.values() if "player_id" in table.c]
        return [
            each.name
            for each in keyed
            if connection.scalar(select(func.count()).where(each.c.player_id == cai))
        ]

    assert await club.database.read(tables_that_name_cai) == ["ledger"]


async def test_pages_hold_everyone_once_and_a_tie_keeps_its_rank_across_them(club):
    everyone = await club.players(*map(str, range(44)))
    for start in range(0, 44, 4):
        await club.hand(everyone[start : start + 4])
    pages = [await week(club, everyone[1], page=page) for page in (1, 2, 3, 4)]
    assert [(len(page.lines), page.next_page) for page in pages] == [(20, 2), (20, 3), (4, None), (0, None)]
    listed = [line for page in pages for line in page.lines]
    assert sorted(line.account.id for line in listed) == sorted(everyone)
    assert [line.rank for line in listed] == [1] * 11 + [12] * 33
    assert {page.own.rank for page in pages} == {12}


async def test_a_hand_takes_five_statements_however_many_events_run(club):
    four, statements = await club.players("Ann", "Bo", "Cai", "Di"), []
    for _ in range(2):
        await club.schedule("race", race=RaceTerms((Prize(1),)))
        await club.schedule("task", task=TaskTerms("hands", 1, Prize(1)))

    def note(_connection, _cursor, text, *_):
        statements.append(text.split()[0])

    await club.database.write(
        lambda connection: event.listen(connection.engine, "before_cursor_execute", note)
    )
    await club.hand(four)
    assert [each for each in statements if each != "BEGIN"] == ["SELECT"] * 2 + ["INSERT"] * 3
