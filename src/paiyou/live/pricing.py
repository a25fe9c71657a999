"""What a match costs its host."""

from dataclasses import dataclass

from sqlalchemy import Connection

from paiyou.clock import now_ms
from paiyou.games import GAMES
from paiyou.players.cards import CardRules
from paiyou.protocol.settings import Settings
from paiyou.refusal import Refusal
from paiyou.rewards.service import Rewards
from paiyou.rooms.kinds import kind_of
from paiyou.store import cards


def highest_match_cost(rules: CardRules) -> int:
    return max(rules.cost(length.id, length.cards) for game in GAMES.values() for length in game.lengths)


@dataclass(frozen=True)
class Pricing:
    rules: CardRules
    rewards: Rewards

    def check(self, connection: Connection, player: str, settings: Settings, max_cards: int | None) -> None:
        """Refuse a host who could not pay, even after leaving their present room."""
        cost = self._cost(connection, settings, max_cards)
        if cost > cards.balance_of(connection, player) + cards.held_by(connection, player):
            raise cards.too_few(cost)

    def hold(
        self, connection: Connection, room_id: int, player: str, settings: Settings, max_cards: int | None
    ) -> None:
        cards.hold(connection, room_id, player, self._cost(connection, settings, max_cards), now_ms())

    def _cost(self, connection: Connection, settings: Settings, max_cards: int | None) -> int:
        """`max_cards` is the price that the player was shown."""
        if not kind_of(settings).costs_cards or self.rewards.rooms_are_free(connection, now_ms()):
            return 0
        cost = self.rules.cost(settings.length, GAMES[settings.rules].length(settings.length).cards)
        if max_cards is not None and cost > max_cards:
            raise Refusal("price_changed", f"this costs {cost} room cards now")
        return cost
