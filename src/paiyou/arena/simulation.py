"""Plays seeded hands. Each depends only on the seed and its own number."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from hashlib import sha256
from typing import Any

from msgspec import to_builtins

from paiyou.advice.bots import Bot
from paiyou.engine.dealing import SEATS, Dice
from paiyou.engine.hand import Hand, SeatAt
from paiyou.engine.ruleset import Rules
from paiyou.records.proof import Proof
from paiyou.records.record import record_of


@dataclass(frozen=True)
class PlayedHand:
    hand: Hand
    dice: Dice
    proof: Proof

    def record(self, names: Sequence[str]) -> dict[str, Any]:
        extras = {"players": names, "dice": self.dice, "proof": self.proof}
        return {**record_of(self.hand), **to_builtins(extras)}


def play_hand(rules: Rules, bots: Sequence[Bot], seed: int, number: int) -> PlayedHand:
    proof = Proof.of_secret_alone(sha256(f"simulate {seed} {number}".encode()).hexdigest())
    deal, dice = proof.deal(number % SEATS)
    hand, whims = Hand(rules, deal), proof.chance("bots")
    seats = [SeatAt(hand, seat) for seat in range(SEATS)]
    while hand.asked:
        seat = next(iter(hand.asked))
        hand.apply(seat, bots[seat](rules, seats[seat], whims))
    return PlayedHand(hand, dice, proof)


@dataclass
class Tally:
    hands: int = 0
    decisions: int = 0
    seconds: float = 0.0
    drawn: int = 0
    wins: list[int] = field(default_factory=lambda: [0] * SEATS)
    points: list[int] = field(default_factory=lambda: [0] * SEATS)

    def add(self, hand: Hand, seconds: float) -> None:
        assert hand.result
        self.hands += 1
        self.decisions += len(hand.moves)
        self.seconds += seconds
        self.points = [total + delta for total, delta in zip(self.points, hand.result.deltas, strict=True)]
        if hand.result.winner is None:
            self.drawn += 1
        else:
            self.wins[hand.result.winner] += 1
