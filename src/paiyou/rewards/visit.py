"""One player's dealings with rewards at one moment. Every prize is given here."""

from dataclasses import dataclass
from datetime import date

from sqlalchemy import Connection

from paiyou.rewards.amounts import Amounts
from paiyou.rewards.calendar import DAY, Calendar
from paiyou.rewards.prizes import Prize
from paiyou.rewards.views import Gain
from paiyou.store import cards, claims
from paiyou.store.cards import Reason


@dataclass(frozen=True)
class Scheme:
    """What this server's operator has set."""

    amounts: Amounts
    has_cards: bool
    full_match: int
    calendar: Calendar

    def offered(self, prize: Prize) -> Prize:
        return prize if self.has_cards else Prize(0, prize.looks)


@dataclass(frozen=True)
class Visit:
    connection: Connection
    scheme: Scheme
    player: str
    now: int

    @property
    def day(self) -> date:
        return self.scheme.calendar.day_of(self.now)

    @property
    def day_ends_at(self) -> int:
        return self.scheme.calendar.start_of(self.day + DAY)

    def balance(self) -> int | None:
        return cards.balance_of(self.connection, self.player) if self.scheme.has_cards else None

    def lock(self) -> int:
        """Make any other transaction that changes this player wait. The balance, as it then stays."""
        return cards.balance_of(self.connection, self.player, lock=True)

    def give(
        self, prize: Prize, reason: Reason, occasion: str, detail: str, place: int | None = None
    ) -> Gain:
        """Once for a reason and an occasion."""
        self.lock()
        if not claims.claim(self.connection, self.player, reason, occasion, place):
            return self.nothing()
        prize = self.scheme.offered(prize)
        if prize.cards:
            cards.change(self.connection, self.player, prize.cards, reason, occasion, self.now, detail)
        for look in prize.looks:
            claims.add_look(self.connection, self.player, look.kind, look.id)
        return Gain(prize, self.balance())

    def nothing(self) -> Gain:
        return Gain(Prize(), self.balance())
