from paiyou.players.accounts import Accounts
from paiyou.players.cards import CardRules
from paiyou.store import cards, logs


async def test_held_cards_come_back_on_leaving_only_to_a_payer_who_sits_alone(database):
    (ann, _), (bo, _) = [await Accounts(database, CardRules()).create(name) for name in ("Ann", "Bo")]
    room = await database.write(logs.create_room, "123456", 0, ["{}"], ann.id)
    await database.write(cards.hold, room, ann.id, 3, 0)
    lease = await database.write_together(logs.take_over, "123456")
    assert await database.read(cards.returned_on_leaving, ann.id) == 3
    for effects in (logs.Effects(sat_down=[bo.id]), logs.Effects(stood_up=[ann.id])):
        lease = await database.write(logs.append_with, logs.Lines(lease, 0, ["{}"]), effects)
        assert [await database.read(cards.returned_on_leaving, each.id) for each in (ann, bo)] == [0, 0]
