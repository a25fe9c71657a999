"""A request that was let in just before its account was deleted must not bring the account back."""

from paiyou.rewards import check_ins, pages
from paiyou.store import accounts
from tests.support.club import Club, refusal


async def test_a_deleted_player_takes_no_seat_and_a_seated_one_is_not_deleted(database):
    club = Club(database)
    (ann, _), (bo, _) = await club.accounts.create("Ann"), await club.accounts.create("Bo")
    await club.accounts.delete(ann)
    assert await refusal(club.open_room("111111", ann.id)) == "no_account"
    assert await club.open_room("111111", bo.id)
    assert await refusal(club.accounts.delete(bo)) == "seated_elsewhere"


async def test_nothing_that_was_under_way_gives_a_deleted_account_a_name_a_code_or_a_record(database):
    club = Club(database)
    ann, token = await club.accounts.create("Ann")
    erased = await club.accounts.delete(ann)
    assert await refusal(club.accounts.change(ann, "Ann", 3)) == "no_account"
    assert await refusal(club.accounts.replace_recovery_code(ann, token)) == "no_account"
    assert await refusal(club.write(ann.id, check_ins.check_in)) == "no_account"
    await club.hand([ann.id])
    await club.match([ann.id])
    assert await database.read(accounts.by_id, ann.id) == erased
    careers = (await club.read(ann.id, pages.profile, ["jiangchuan"])).careers
    assert [(each.hands, each.trend) for each in careers] == [(0, [])] * 2
