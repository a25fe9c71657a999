"""The player, the time and the transaction that a query on rewards runs with. Every prize is given here."""

from collections.abc import Mapping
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
class RewardRules:
    """What this server's operator has set."""

    amounts: Amounts
    has_cards: bool
    highest_cost: int
    """Of any match, in cards."""
    calendar: Calendar
    is_public: bool
    """Rankings name everyone."""

    def offered(self, prize: Prize) -> Prize:
        return prize if self.has_cards else Prize(0, prize.looks)


@dataclass(frozen=True)
class PlayerContext:
    connection: Connection
    rules: RewardRules
    player: str
    now: int

    @property
    def day(self) -> date:
        return self.rules.calendar.day_of(self.now)

    @property
    def day_ends_at(self) -> int:
        return self.rules.calendar.start_of(self.day + DAY)

    def balance(self) -> int | None:
        return cards.balance_of(self.connection, self.player) if self.rules.has_cards else None

    def give(
        self, prize: Prize, reason: Reason, occasion: str, detail: str, place: int | None = None
    ) -> Gain:
        """Once for a reason and an occasion. The player's row must be locked."""
        if not claims.claim(self.connection, self.player, reason, occasion, place):
            return self.nothing()
        prize = self.rules.offered(prize)
        if prize.cards:
            cards.change(self.connection, self.player, prize.cards, reason, occasion, self.now, detail)
        for look in prize.looks:
            claims.add_look(self.connection, self.player, look.kind, look.id)
        return Gain(prize, self.balance())

    def claimed(self, reason: Reason, offers: Mapping[str, Prize]) -> dict[str, Prize]:
        """For each occasion that has been claimed, what was given. The offer may have changed since."""
        given = claims.claimed(self.connection, self.player, reason, offers)
        has_looks = any(offers[occasion].looks for occasion in given)
        owned = claims.looks_of(self.connection, self.player) if has_looks else set()

        def prize(occasion: str) -> Prize:
            looks = tuple(look for look in offers[occasion].looks if (look.kind, look.id) in owned)
            return self.rules.offered(Prize(given[occasion].cards, looks))

        return {occasion: prize(occasion) for occasion in given}

    def nothing(self) -> Gain:
        return Gain(Prize(), self.balance())
