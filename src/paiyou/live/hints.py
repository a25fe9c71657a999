"""Keeps one viewer's hints up to date."""

from collections.abc import Sequence

from paiyou.advice.hints.outlook import Outlook, Prices, may_have_outlook, outlook
from paiyou.engine.events import Discarded, Drew, Event
from paiyou.engine.hand import Hand
from paiyou.engine.moves import WIN

_ROUTINE = frozenset({Drew, Discarded})


class SeatHints:
    """The cache has one rule: what a wait pays is remembered while nothing happens but draws and discards."""

    __slots__ = ("_prices", "shown")

    def __init__(self) -> None:
        self._prices: Prices = {}
        self.shown: Outlook | None = None

    def update(self, hand: Hand | None, seat: int, news: Sequence[Event] | None) -> bool:
        """Whether the hints have changed. `news` is None for a new hand, or to start afresh."""
        if self._prices and (news is None or not _ROUTINE.issuperset(map(type, news))):
            self._prices.clear()
        before, self.shown = self.shown, None
        if hand and hand.ask and may_have_outlook(hand.rules, hand.missing(seat), hand.discards(seat)):
            offered = WIN in hand.ask.moves.get(seat, ())
            self.shown = outlook(hand.rules, hand.view(seat), was_offered_win=offered, prices=self._prices)
        return self.shown != before
