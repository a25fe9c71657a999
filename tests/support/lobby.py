"""A real lobby, in the test's own process."""

from zoneinfo import ZoneInfo

from paiyou.players.cards import CardRules
from paiyou.rewards.amounts import Amounts
from paiyou.rewards.service import Rewards
from paiyou.tables.lobby import Lobby
from paiyou.tables.pricing import Pricing, dearest_match
from paiyou.tables.table import Surroundings
from paiyou.tables.thinking import Thinkers


def lobby_on(database, pace):
    cards = CardRules()
    rewards = Rewards(database, Amounts(), cards, dearest_match(cards), ZoneInfo("Asia/Shanghai"))
    return Lobby(Surroundings(database, pace, Thinkers(), "", rewards, Pricing(cards, rewards)))
