"""What a match costs its host."""

from dataclasses import dataclass

from sqlalchemy import Connection

from paiyou.clock import now_ms
from paiyou.games import GAMES
from paiyou.players.cards import CardRules
from paiyou.protocol.settings import Settings
from paiyou.rewards.service import Rewards
from paiyou.store import cards


def dearest_match(rules: CardRules) -> int:
    return max(rules.cost(length.id, length.cards) for game in GAMES.values() for length in game.lengths)


@dataclass(frozen=True)
class Pricing:
    rules: CardRules
    rewards: Rewards

    def check(self, connection: Connection, player: str, settings: Settings) -> None:
        """Refuse a host who could not pay, even after leaving their present room."""
        cost = self._cost(connection, settings)
        if cost > cards.balance_of(connection, player) + cards.returned_on_leaving(connection, player):
            raise cards.too_few(cost)

    def hold(self, connection: Connection, room_id: int, player: str, settings: Settings) -> None:
        cards.hold(connection, room_id, player, self._cost(connection, settings), now_ms())

    def _cost(self, connection: Connection, settings: Settings) -> int:
        if settings.practice or self.rewards.rooms_are_free(connection, now_ms()):
            return 0
        return self.rules.cost(settings.length, GAMES[settings.rules].length(settings.length).cards)
