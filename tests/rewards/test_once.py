"""Double taps, two servers and crashes, on both databases."""

import asyncio

import pytest
from sqlalchemy import text

from paiyou.clock import now_ms
from paiyou.rewards import events
from paiyou.rewards.plans import RaceTerms, TaskTerms
from paiyou.rewards.prizes import Prize
from paiyou.server.context import COOKIE
from paiyou.store import claims
from paiyou.store.database import Database
from tests.support.club import HOUR, NOON, Club

ROUTES = [
    "/rewards/check-in",
    "/rewards/tasks/play_hands",
    "/rewards/achievements/first_win",
    "/events/2/collect",
]


async def prepare(place):
    """Each player has one thing to collect by each route, and a race has ended with no server running."""
    club = Club(Database(place))
    made = [await club.accounts.create(name) for name in ("Ann", "Bo", "Cai", "Di")]
    await club.schedule("race", race=RaceTerms((Prize(100),)))
    await club.schedule("task", task=TaskTerms("hands", 4, Prize(10)))
    four = [account.id for account, _ in made]
    for turn in range(4):
        await club.hand(four[turn:] + four[:turn])
    await club.database.close()
    return [token for _, token in made]


async def test_every_prize_is_given_once_whatever_taps_servers_and_kills(place, serve, guest):
    tokens, shared = await prepare(place), isinstance(place, str)
    how = {"now": NOON + 2 * HOUR, "flags": ["--no-rate-limits"]}
    if shared:
        servers = [serve(database=place, **how) for _ in range(2)]
    else:
        place.rename(place.with_name("data0"))
        servers = [serve(**how)]

    async def tap_everything(token):
        tabs = [await guest(server, headers={"Cookie": f"{COOKIE}={token}"}) for server in servers * 3]
        return tabs, [asyncio.create_task(tab.call("POST", route)) for route in ROUTES for tab in tabs]

    _, cut_short = await tap_everything(tokens[0])
    await asyncio.wait(cut_short, return_when=asyncio.FIRST_COMPLETED)
    servers[0].restart()
    await asyncio.gather(*cut_short, return_exceptions=True)
    for token in tokens:
        tabs, taps = await tap_everything(token)
        told = sorted(cards for gain in await asyncio.gather(*taps) if (cards := gain["prize"]["cards"]))
        assert told == [1, 1, 2, 10] or token == tokens[0]
        ledger = await tabs[0].call("GET", "/me/cards")
        assert sorted(line["amount"] for line in ledger["lines"]) == [1, 1, 2, 10, 30, 100]
        assert ledger["cards"] == 144


async def test_a_payment_that_fails_halfway_is_made_whole_later(club, monkeypatch):
    four = await club.players("Ann", "Bo", "Cai", "Di")
    await club.schedule("race", race=RaceTerms((Prize(3), Prize(2))))
    await club.hand(four)
    club.now += 2 * HOUR
    claim = claims.claim
    with monkeypatch.context() as patch:
        patch.setattr(claims, "claim", lambda *told: 1 / 0 if told[1] == max(four) else claim(*told))
        with pytest.raises(ZeroDivisionError):
            await club.rewards.pay_prizes()
    assert [await club.ledger(each, "event") for each in four] == [[]] * 4
    await club.rewards.pay_prizes()
    assert [await club.ledger(each, "event") for each in four] == [[3], [2], [2], [2]]


async def test_of_two_servers_inside_a_payment_at_once_only_one_pays(postgres, monkeypatch):
    place = postgres.new_database()
    first, second = Club(Database(place)), Club(Database(place))
    four = await first.players("Ann", "Bo", "Cai", "Di")
    first.now = now_ms() - 2 * HOUR
    await first.schedule("race", race=RaceTerms((Prize(3),)))
    await first.hand(four)
    pay_race, met = events.pay_race, []

    def pay_once_the_other_waits(connection, *rest):
        pay_race(connection, *rest)
        give_up = now_ms() + 10_000
        while not met and not connection.scalar(text("SELECT count(*) FROM pg_locks WHERE NOT granted")):
            assert now_ms() < give_up, "the other server never waited"
        met.append(connection)

    monkeypatch.setattr(events, "pay_race", pay_once_the_other_waits)
    await asyncio.gather(first.rewards.pay_prizes(), second.rewards.pay_prizes())
    assert (len(met), await first.ledger(four[0], "event")) == (2, [3])
    await asyncio.gather(first.database.close(), second.database.close())
