"""What the rest of the server asks of rewards."""

from zoneinfo import ZoneInfo

from sqlalchemy import Connection

from paiyou.players.cards import CardRules
from paiyou.rewards.amounts import Amounts
from paiyou.rewards.facts import HandFacts, MatchFacts
from paiyou.store.database import Database


class Rewards:
    def __init__(
        self, database: Database, amounts: Amounts, cards: CardRules, full_match: int, zone: ZoneInfo
    ) -> None:
        """`full_match` is what the dearest match costs."""

    def rooms_are_free(self, connection: Connection, at: int) -> bool:
        return False

    def hand_ended(self, connection: Connection, match: MatchFacts, hand: HandFacts, at: int) -> None:
        """Called once a hand, in the transaction that stores it."""

    def match_ended(self, connection: Connection, match: MatchFacts, at: int) -> None:
        """Called once for each match that has a finished hand, in the transaction that ends it."""

    def forget(self, connection: Connection, player_id: str) -> None:
        """Called in the transaction that deletes an account."""

    async def pay_prizes(self) -> None:
        """Called at the start and every few seconds, on every server."""
