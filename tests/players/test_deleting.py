"""A request that was let in just before its account was deleted must not bring the account back."""

from paiyou.store import logs
from tests.support.club import Club, refusal


async def test_a_deleted_player_takes_no_seat_and_a_seated_one_is_not_deleted(database):
    club = Club(database)
    (ann, _), (bo, _) = await club.accounts.create("Ann"), await club.accounts.create("Bo")
    await club.accounts.delete(ann, club.rewards.forget)
    assert await refusal(database.write(logs.create_room, "111111", 0, ["{}"], ann.id)) == "no_account"
    assert await database.write(logs.create_room, "111111", 0, ["{}"], bo.id)
    assert await refusal(club.accounts.delete(bo, club.rewards.forget)) == "seated_elsewhere"
