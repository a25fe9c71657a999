"""Real rewards on a real database, told of hands that a test makes up, at a time that it sets."""

import itertools
from datetime import datetime
from zoneinfo import ZoneInfo

from paiyou.games import GAMES
from paiyou.players.accounts import Accounts
from paiyou.players.cards import CardRules
from paiyou.refusal import Refusal
from paiyou.rewards import pages, scheduling
from paiyou.rewards.amounts import Amounts
from paiyou.rewards.facts import HandFacts, MatchFacts, SeatFacts, WinFacts
from paiyou.rewards.plans import EventPlan
from paiyou.rewards.service import Rewards
from paiyou.store import cards, logs

HOUR = 3_600_000
DAY = 24 * HOUR


def time_of(written):
    return int(datetime.fromisoformat(written).timestamp() * 1000)


NOON = time_of("2030-01-02T12:00+08:00")  # On a Wednesday.


async def refusal(attempt):
    try:
        await attempt
    except Refusal as refused:
        return refused.code
    return None


class Club:
    def __init__(self, database):
        self.database, self.now = database, NOON
        self._matches = (f"match{number}" for number in itertools.count())
        self.configure()

    def configure(self, zone="Asia/Shanghai", public=True, **card_rules):
        rules = CardRules(**card_rules)
        self.accounts = Accounts(self.database, rules)
        self.rewards = Rewards(self.database, Amounts(), rules, 5 * rules.enabled, ZoneInfo(zone), public)
        self.read, self.write = self.rewards.read, self.rewards.write

    async def players(self, *names):
        return [(await self.accounts.create(name))[0].id for name in names]

    async def open_room(self, code, host):
        seating = logs.Effects("waiting", 3, sat_down=[host])
        return await self.database.write(logs.create_room, code, 0, ["{}"], seating)

    async def hand(
        self,
        players,
        deltas=(3, -1, -1, -1),
        game="jiangchuan",
        number=1,
        wins=None,
        melds=(),
        marks=(),
        **win,
    ):
        """Whoever gains most has won by self-draw, unless `win` or `wins` say otherwise. The match's id."""
        win = {"winner": deltas.index(max(deltas)), "by": "self_draw", "giver": None} | win
        if wins is None:
            wins = [] if win["winner"] is None else [WinFacts(**win)]
        seats = [SeatFacts(*each, melds, marks) for each in itertools.zip_longest(players, deltas)]
        hand = HandFacts(next(self._matches), number, game, seats, wins)
        await self.database.write(self.rewards.hand_ended, hand, self.now)
        return hand.match

    async def match(self, players, totals=(3, -1, -1, -1), game="jiangchuan", **facts):
        match = MatchFacts(
            next(self._matches), game, 4, list(itertools.zip_longest(players, totals)), **facts
        )
        await self.database.write(self.rewards.match_ended, match, self.now)
        return match.id

    async def schedule(self, kind, starts=0, ends=HOUR, **terms):
        plan = EventPlan(kind, "Spring", self.now + starts, self.now + ends, **terms)
        return await self.database.write(scheduling.create_event, plan, GAMES, self.now)

    async def ledger(self, player, reason):
        changes = await self.database.read(cards.changes_of, player, 2**53, 1000)
        return [change.amount for change in reversed(changes) if change.reason == reason]

    async def achievements(self, player):
        """Those that have been earned."""
        page = await self.read(player, pages.rewards)
        return {each.id: each for each in page.achievements if each.progress == each.goal}
