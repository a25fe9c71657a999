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
from paiyou.rewards.facts import HandFacts, MatchFacts
from paiyou.rewards.plans import EventPlan
from paiyou.rewards.service import Rewards
from paiyou.store import cards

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

    def configure(self, zone="Asia/Shanghai", **card_rules):
        rules = CardRules(**card_rules)
        self.accounts = Accounts(self.database, rules)
        self.rewards = Rewards(self.database, Amounts(), rules, 5 * rules.enabled, ZoneInfo(zone))
        self.read, self.write = self.rewards.read, self.rewards.write

    async def players(self, *names):
        return [(await self.accounts.create(name))[0].id for name in names]

    async def hand(self, players, deltas=(3, -1, -1, -1), game="jiangchuan", number=1, **facts):
        """Whoever gains most has won by self-draw, unless `facts` say otherwise. The match's id."""
        match = self._match(players, deltas, game, number)
        usual = {"by": "self_draw", "winner": deltas.index(max(deltas)), "giver": None, "patterns": []}
        usual |= {"multiplier": 1, "deltas": deltas, "melds": [[]] * 4, "declared": [False] * 4}
        await self.database.write(self.rewards.hand_ended, match, HandFacts(**usual | facts), self.now)
        return match.id

    async def match(self, players, totals=(3, -1, -1, -1), game="jiangchuan", **facts):
        match = self._match(players, totals, game, 4, **facts)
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

    def _match(self, players, totals, game, hands, challenge=None, dissolved=False):
        seats = [*players, None, None, None][:4]
        return MatchFacts(next(self._matches), game, seats, False, challenge, hands, totals, dissolved)
