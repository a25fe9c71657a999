"""Distance to ready and useful tiles by discard: speed beside riichienv, answers beside `mahjong`.

The speeds are not of like work. Paiyou finds a discard's useful tiles in one pass over its tables. riichienv
has no such call, so it is asked for the distance after each discard and each draw: some 400 calls a hand.
"""

import sys
from collections import Counter
from random import Random
from statistics import median
from time import process_time

from mahjong.shanten import Shanten
from riichienv import calculate_shanten

from paiyou.tiles.concealed import Concealed
from paiyou.tiles.kinds import COPIES, FULL_SET, KINDS, SUIT
from paiyou.tiles.notation import format_tiles

TIMED_HANDS = 1000
ROUNDS = 7
CHECKED_HANDS = 20_000
# Hands from fewer suits are nearer to ready, and have harder shapes.
POOLS = [[tile for tile in FULL_SET if SUIT[tile] in suits] for suits in ((0, 1, 2, 3), (0, 1), (0, 3), (0,))]


def ours(tiles, seven_pairs=True):
    hand, answers = Concealed(tiles, seven_pairs=seven_pairs), {}
    for discard in set(tiles):
        hand.remove(discard)
        answers[discard] = hand.missing() - 1, hand.useful()
        hand.add(discard)
    return answers


def through_riichienv(tiles):
    counts, answers = Counter(tiles), {}
    ids = [COPIES * kind + copy for kind, count in counts.items() for copy in range(count)]
    for discard in counts:
        counts[discard] -= 1
        rest = [each for each in ids if each != COPIES * discard + counts[discard]]
        now = calculate_shanten(rest)
        draws = (kind for kind in KINDS if counts[kind] < COPIES)
        answers[discard] = now, [k for k in draws if calculate_shanten([*rest, COPIES * k + 3]) < now]
        counts[discard] += 1
    return answers


def mahjong_distance(counts, seven_pairs):
    """Thirteen orphans is no win here, and seven pairs may hold four alike, which `mahjong` doesn't allow."""
    standard = Shanten.calculate_shanten_for_regular_hand(counts)
    if not seven_pairs:
        return standard
    if COPIES in counts or sum(map(bool, counts)) < 7:
        return min(standard, 6 - sum(count // 2 for count in counts))
    return min(standard, Shanten.calculate_shanten_for_chiitoitsu_hand(counts))


def agrees(tiles, seven_pairs, random):
    """The distance after every discard, and the useful tiles after one of them."""
    answers, chosen = ours(tiles, seven_pairs), random.choice(tiles)
    for discard, (distance, useful) in answers.items():
        counts = [tiles.count(kind) - (kind == discard) for kind in KINDS]
        if distance != mahjong_distance(counts, seven_pairs):
            return False
        if discard == chosen:
            drawn = {k: [n + (i == k) for i, n in enumerate(counts)] for k in KINDS if counts[k] < COPIES}
            if useful != [k for k, grown in drawn.items() if mahjong_distance(grown, seven_pairs) < distance]:
                return False
    return True


def microseconds(solve, hands):
    started = process_time()
    for tiles in hands:
        solve(tiles)
    return (process_time() - started) / len(hands) * 1e6


random = Random(0)
hands = [random.sample(FULL_SET, 14) for _ in range(TIMED_HANDS)]
ours(hands[0])  # Builds the tables.
rounds = [(microseconds(ours, hands), microseconds(through_riichienv, hands)) for _ in range(ROUNDS)]
own, theirs = map(median, zip(*rounds, strict=True))
ratio = median(slow / fast for fast, slow in rounds)
print(f"paiyou, in one pass: {own:.0f} µs a hand")
print(f"riichienv, in some 400 calls: {theirs:.0f} µs, which is {ratio:.1f} times as long")

hands = [sorted(random.sample(POOLS[number % len(POOLS)], 14)) for number in range(CHECKED_HANDS)]
wrong = [tiles for tiles in hands if not agrees(tiles, random.random() < 0.5, random)]
print(
    f"{len(hands) - len(wrong):,} of {len(hands):,} hands agree with mahjong", *map(format_tiles, wrong[:10])
)
sys.exit(bool(wrong))
