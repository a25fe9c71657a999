"""A real lobby, in the test's own process."""

from zoneinfo import ZoneInfo

from paiyou.live.bookkeeping import Bookkeeper
from paiyou.live.bot_pool import BotPool
from paiyou.live.lobby import Lobby
from paiyou.live.pricing import Pricing, highest_match_cost
from paiyou.live.services import TableServices
from paiyou.players.cards import CardRules
from paiyou.rewards.amounts import Amounts
from paiyou.rewards.service import Rewards


def lobby_on(database, pace):
    cards = CardRules()
    rewards = Rewards(database, Amounts(), cards, highest_match_cost(cards), ZoneInfo("Asia/Shanghai"))
    return Lobby(TableServices(database, pace, BotPool(), "", Bookkeeper(rewards), Pricing(cards, rewards)))
