"""Digests of seeded four-seat hands, played through the public API alone.

`tests/data/seeded-hands.json` holds what this printed with the release that had schema 0003.
"""

import json
from hashlib import sha256
from random import Random

import paiyou

TABLES = [
    ("jiangchuan", {}),
    ("jiangchuan", {"payment": "baopao", "cap": 16, "kong_points": 2, "passed_win": "until_turn"}),
    ("koudian", {}),
    ("koudian", {"ready_min": 6, "seven_pairs": True, "feeder_pays_kong": True, "passed_win": "until_turn"}),
    (
        "koudian",
        {"pattern_doubles": True, "dealer_bonus": 5, "liable_pays_kongs": True, "passed_win": "must_win"},
    ),
]
HANDS = 40
_VIEW = ("tiles", "drawn", "draws_left", "face_up", "turn", "offer", "last_discarder", "legal")
_RESULT = ("status", "by", "winner", "giver", "tile", "patterns", "multiplier", "payments", "deltas", "hands")


def _eager_move(view, random):
    """It keeps tiles that lie close together, so that many hands are won."""
    for verb in ("win", "kong", "ready"):
        if (moves := [move for move in view.legal if move.startswith(verb)]) and random.random() < 0.9:
            return random.choice(moves)

    def company(move):
        number, suit = move[-2:]
        reach = 0 if suit == "z" else 2
        gaps = [abs(int(tile[0]) - int(number)) for tile in view.tiles if tile[1] == suit]
        return sum(3 - gap for gap in gaps if gap <= reach)

    discards = [move for move in view.legal if move.startswith("discard")]
    return min(discards, key=company) if discards else random.choice(view.legal)


def fingerprint(game, options, seed):
    hand, random, seen = paiyou.start_hand(game, options, dealer=seed % 4, seed=seed), Random(seed), []
    while asked := hand.legal_moves():
        seat = random.choice(list(asked))
        view = hand.view(seat)
        seen += [asked, [getattr(view, key) for key in _VIEW]]
        seen += [(each.held, each.melds, each.discards, each.declared_at) for each in view.seats]
        hand.apply(seat, _eager_move(view, random))
    seen += [getattr(hand.result, key) for key in _RESULT]
    seen += [hand.record()[key] for key in ("hands", "wall", "moves")]
    return f"{hand.result.by} {sha256(repr(seen).encode()).hexdigest()[:12]}"


def fingerprints():
    return [[fingerprint(game, options, seed) for seed in range(HANDS)] for game, options in TABLES]


if __name__ == "__main__":
    print(json.dumps(fingerprints()))
