"""Plays seeded hands. Each depends only on the seed and its own number."""

from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import sha256
from typing import Any

from msgspec import to_builtins

from paiyou.advice.bots import Bot
from paiyou.engine.dealing import Dice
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
    setup = rules.setup
    proof = Proof.of_secret_alone(sha256(f"simulate {seed} {number}".encode()).hexdigest(), setup.seats)
    deal, dice = proof.deal(setup, number % setup.seats)
    hand, whims = Hand(rules, deal), proof.chance("bots")
    seats = [SeatAt(hand, seat) for seat in range(setup.seats)]
    while hand.asked:
        seat = next(iter(hand.asked))
        hand.apply(seat, bots[seat](rules, seats[seat], whims))
    return PlayedHand(hand, dice, proof)


@dataclass(kw_only=True)
class Totals:
    hands: int = 0
    decisions: int = 0
    seconds: float = 0.0
    drawn: int = 0
    wins: list[int]
    points: list[int]

    def add(self, hand: Hand, seconds: float) -> None:
        assert hand.result
        self.hands += 1
        self.decisions += len(hand.moves)
        self.seconds += seconds
        self.points = [total + delta for total, delta in zip(self.points, hand.result.deltas, strict=True)]
        self.drawn += not hand.result.wins
        for winner in {win.winner for win in hand.result.wins}:
            self.wins[winner] += 1
