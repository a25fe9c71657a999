import asyncio

from paiyou.clock import now_ms
from paiyou.players import devices, invitations
from paiyou.store import cards
from tests.support.club import HOUR, Club, refusal


async def test_a_rename_and_a_new_avatar_at_once_both_hold(database):
    accounts = Club(database).accounts
    ann, token = await accounts.create("Ann")
    await asyncio.gather(accounts.change(ann, "Anna", None), accounts.change(ann, None, 15))
    assert await accounts.find(token) == ann._replace(name="Anna", avatar=15)


async def test_a_repeated_key_gives_the_same_account_but_not_for_ever(database, monkeypatch):
    accounts = Club(database).accounts
    (ann, _), (again, token) = [await accounts.create(name, key="key") for name in ("Ann", "Anna")]
    assert (again.id, (await accounts.find(token)).name) == (ann.id, "Anna")
    assert await database.read(cards.balance_of, ann.id) == 30
    monkeypatch.setattr("paiyou.players.accounts.now_ms", lambda: now_ms() + HOUR)
    assert (await accounts.create("Eve", key="key"))[0].id != ann.id


async def test_beyond_the_limit_the_device_unseen_for_longest_is_signed_out(database, monkeypatch):
    accounts, ticks = Club(database).accounts, iter(range(1000))
    monkeypatch.setattr(devices, "now_ms", lambda: next(ticks))
    ann, first = await accounts.create("Ann")
    code = await accounts.replace_recovery_code(ann, first)
    tokens = [(await accounts.recover(code))[1] for _ in range(devices.MAX_DEVICES - 1)]
    assert (await accounts.recover(code, held=first))[1] == first
    await database.write(devices.mark_seen, first, "")
    await accounts.recover(code)
    assert [token for token in (first, *tokens) if not await accounts.find(token)] == tokens[:1]


async def test_an_invitation_is_the_servers_present_code_or_an_open_rooms(database):
    club = Club(database)
    ann, _ = await club.accounts.create("Ann")
    await club.open_room("123456", ann.id)
    assert await refusal(database.read(invitations.check, "-")) == "wrong_invitation"
    old = await database.write(invitations.current)
    assert await database.write(invitations.current) == old
    new = await database.write(invitations.replace, "admin")
    tried = (new.lower(), "123456", old, "654321", "邀请\0")
    assert [await refusal(database.read(invitations.check, each)) for each in tried] == [None] * 2 + [
        "wrong_invitation"
    ] * 3
