"""Prints played hands as JSON, for the client's unit tests to check their own code against."""

import sys

import msgspec

from paiyou.engine.dealing import draw_for_seats, roll_for_dealer
from paiyou.engine.hand import Hand
from paiyou.games import GAMES
from paiyou.records.playback import playback_of
from paiyou.records.proof import Proof, digest
from paiyou.records.replay import ReplayResult
from tests.support.playing import choose, random_hand
from tests.support.trial_game import Trial


def played(game, seed):
    """Odd seeds have stacked walls, for kongs. Even ones are shuffled from a proof."""
    hand, random = random_hand(game, seed, any_table=seed >= 10)
    seats = hand.rules.setup.seats
    values = [random.randbytes(32).hex() if slot != seed % 5 else None for slot in range(seats)]
    secret = random.randbytes(32).hex()
    proof = Proof(digest(secret), secret, [value and digest(value) for value in values], values)
    deal, dice = proof.deal(hand.rules.setup, seed // 2 % seats)
    if seed % 2 == 0:
        hand = Hand(hand.rules, deal)
    first, rolls = roll_for_dealer(seats, proof.chance("seats"))
    draw = draw_for_seats(seats, seed % seats, proof.chance("seats"))
    seatings = [(first, {"dealer_rolls": rolls}), (draw.east, {"reseating": draw})]
    live = []
    while hand.asked:
        hand.apply(*choose(hand, random))
        live.append((len(hand.told), [hand.view(seat) for seat in range(seats)]))
    return {
        "playback": playback_of(ReplayResult(hand)),
        "live": live,
        "proof": None if seed % 2 else proof,
        "dice": dice,
        "seatings": seatings,
    }


if __name__ == "__main__":
    hands = [played(game, seed) for game in GAMES for seed in range(30)]
    GAMES[Trial.id] = Trial
    hands += [played(Trial.id, seed) for seed in range(6, 20)]
    sys.stdout.buffer.write(msgspec.json.encode(hands))
