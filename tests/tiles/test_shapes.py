"""The fast tables against a slow, plain solver that shares no code with them."""

from collections import Counter
from functools import cache
from itertools import combinations_with_replacement, product
from random import Random

import pytest

from paiyou.tiles.concealed import Concealed
from paiyou.tiles.notation import format_tiles, parse_tiles

SUITS = [range(9), range(9, 18), range(18, 27), range(27, 34)]


def splits_into_sets(tiles):
    if not tiles:
        return True
    low = min(tiles)
    shapes = [[low] * 3] + ([[low, low + 1, low + 2]] if low < 27 and low % 9 < 7 else [])
    return any(Counter(shape) <= tiles and splits_into_sets(tiles - Counter(shape)) for shape in shapes)


def is_complete(tiles, seven_pairs):
    counts = Counter(tiles)
    if seven_pairs and len(tiles) == 14 and all(count % 2 == 0 for count in counts.values()):
        return True
    return any(
        count >= 2 and splits_into_sets(counts - Counter([kind] * 2)) for kind, count in counts.items()
    )


@cache
def complete_suits(size, sets, pair):
    shapes = [[n] * 3 for n in range(size)] + [[n, n + 1, n + 2] for n in range(7) if size == 9]
    pairs = [[n, n] for n in range(size)] if pair else [[]]
    found = (Counter(sum(some, two)) for some in combinations_with_replacement(shapes, sets) for two in pairs)
    return {tuple(each.items()) for each in found if max(each.values(), default=0) <= 4}


def plain_missing(tiles):
    """Tries every complete hand, a suit at a time."""
    sets = len(tiles) // 3

    @cache
    def lacks(suit, sets, pair):
        held = [tiles.count(kind) for kind in suit]
        return min(
            sum(max(0, n - held[rank]) for rank, n in goal) for goal in complete_suits(len(suit), sets, pair)
        )

    return min(
        sum(lacks(suit, share, suit == with_pair) for suit, share in zip(SUITS, shares, strict=True))
        for shares in product(range(sets + 1), repeat=4)
        if sum(shares) == sets
        for with_pair in SUITS
    )


def crowded_hands(count, sizes):
    """Hands from few kinds, often across the edge of a suit, so that many are ready."""
    random = Random(count)
    for _ in range(count):
        width = random.choice([5, 7, 9, 12, 34])
        start = random.randrange(35 - width)
        yield random.sample(
            [kind for kind in range(start, start + width) for _ in range(4)], random.choice(sizes)
        )


@pytest.mark.parametrize("seven_pairs", [False, True])
def test_waits_agree_with_the_plain_solver(seven_pairs):
    ready = 0
    for tiles in crowded_hands(700, [1, 4, 7, 10, 13, 13, 13]):
        expected = [
            kind for kind in range(34) if tiles.count(kind) < 4 and is_complete([*tiles, kind], seven_pairs)
        ]
        concealed = Concealed(tiles, seven_pairs=seven_pairs)
        assert concealed.waits() == expected, format_tiles(sorted(tiles))
        assert [kind for kind in range(34) if concealed.completed_by(kind)] == expected
        ready += bool(expected)
    assert ready > 200


def test_distances_agree_with_the_plain_solver():
    for tiles in crowded_hands(60, [4, 8, 10, 11, 13, 14]):
        assert Concealed(tiles, seven_pairs=False).missing() == plain_missing(tiles), format_tiles(
            sorted(tiles)
        )


def test_useful_tiles_are_those_that_shorten_the_distance():
    for tiles in crowded_hands(500, [7, 10, 13]):
        now = Concealed(tiles, seven_pairs=True)
        grown = {
            kind: Concealed([*tiles, kind], seven_pairs=True) for kind in range(34) if tiles.count(kind) < 4
        }
        assert now.useful() == [kind for kind, hand in grown.items() if hand.missing() < now.missing()]


def test_a_kind_that_hand_and_melds_use_up_is_no_wait():
    concealed = Concealed(parse_tiles("5p"), seven_pairs=False)
    assert concealed.waits() == parse_tiles("5p")
    assert concealed.waits(melded=parse_tiles("555p")) == []


def test_void_tiles_fit_no_shape_and_are_never_useful():
    void = tuple(parse_tiles("123456789m"))
    held = Concealed(parse_tiles("1122m3344p55667s"), seven_pairs=True, void=void)
    assert (held.with_no_void().missing(), held.missing(), held.voids) == (1, 5, 4)
    assert held.useful()
    assert not set(held.useful()) & set(void)
    cleared = held.without(*parse_tiles("1122m"))
    for tile in parse_tiles("1199p"):
        cleared.add(tile)
    assert (cleared.voids, cleared.waits()) == (0, parse_tiles("7s"))


def test_with_void_tiles_the_useful_kinds_are_those_that_bring_a_hand_nearer():
    random, void = Random(1), tuple(SUITS[0])
    for _ in range(300):
        kinds = random.sample(range(27), random.randint(7, 13))
        held = Concealed(random.sample(kinds * 2, 13), seven_pairs=True, void=void)
        assert held.missing() > held.voids
        assert held.useful() == [kind for kind in range(34) if held.plus(kind).missing() < held.missing()]
