"""The public Python API. `docs/programmer/python.md` describes it."""

from collections.abc import Mapping
from random import Random, SystemRandom
from typing import Any

from paiyou.engine import hand as referee
from paiyou.engine.dealing import shuffle_and_deal
from paiyou.engine.moves import tidy_move
from paiyou.engine.ruleset import Rules
from paiyou.engine.views import Result, View
from paiyou.games import rules_for
from paiyou.records.record import record_from, record_of
from paiyou.records.replay import read_move


class Hand:
    """One hand in play. Get one from `start_hand` or `load_hand`."""

    def __init__(self, hand: referee.Hand) -> None:
        self._hand = hand

    def legal_moves(self) -> dict[int, list[str]]:
        """The sorted moves of each seat that has a decision to make. Empty once the hand is over."""
        return self._hand.legal_moves()

    def apply(self, seat: int, move: str) -> None:
        """Make a move, or raise `IllegalMove` and change nothing."""
        hand = self._hand
        if type(seat) is not int or move not in hand.asked.get(seat, ()):
            seat, move = _checked(seat, hand.rules), tidy_move(move)
        hand.apply(seat, move)

    def view(self, seat: int | None) -> View:
        """What a seat may know, or with None what a spectator may."""
        hand = self._hand
        if seat is not None and (type(seat) is not int or seat not in hand.asked):
            _checked(seat, hand.rules)
        return hand.view(seat)

    @property
    def result(self) -> Result | None:
        return self._hand.result

    def record(self) -> dict[str, Any]:
        """The hand so far as a record, ready for `json.dumps`. It holds every hidden tile."""
        return record_of(self._hand)


def start_hand(
    rules: str, options: Mapping[str, object] | None = None, *, dealer: int = 0, seed: int | None = None
) -> Hand:
    """Shuffle and deal. With a seed the deal is repeatable; without, it comes from the system's entropy."""
    game, chance = rules_for(rules, options), SystemRandom() if seed is None else Random(seed)
    deal, _ = shuffle_and_deal(game.setup, _checked(dealer, game), chance)
    return Hand(referee.Hand(game, deal))


def load_hand(record: Mapping[str, Any]) -> Hand:
    """The position at the end of a decoded record. Raises `InvalidRecord` or `IllegalMove`."""
    checked = record_from(dict(record))
    hand = referee.Hand(checked.rules, checked.deal)
    for written in checked.moves:
        hand.apply(*read_move(written))
    return Hand(hand)


def _checked(seat: int, rules: Rules) -> int:
    if type(seat) is not int or not 0 <= seat < rules.setup.seats:
        raise ValueError(f"a seat is a number from 0 to {rules.setup.seats - 1}, not {seat!r}")
    return seat
