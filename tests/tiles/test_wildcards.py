"""The wildcard tables against a slow, plain solver that shares no code with them."""

from functools import cache
from random import Random

import pytest

from paiyou.tiles.concealed import Concealed
from paiyou.tiles.notation import format_tiles, parse_tiles


def less(tiles, group):
    """The tiles without those of the group that they hold, and how many of it they lacked."""
    rest, lacked = list(tiles), 0
    for tile in group:
        if tile in rest:
            rest.remove(tile)
        else:
            lacked += 1
    return tuple(rest), lacked


@cache
def makes_groups(plain, wilds, pairs, sets):
    """Puts the lowest plain tile into each group that could hold it, and lets wildcards fill the gaps."""
    if not plain:
        return wilds == 2 * pairs + 3 * sets
    low = plain[0]
    starts = [start for start in range(low - 2, low + 1) if 0 <= start < 27 and start % 9 < 7]
    triples = [(low,) * 3, *((start, start + 1, start + 2) for start in starts)]
    for group in [(low, low)] * bool(pairs) + triples * bool(sets):
        rest, lacked = less(plain, group)
        is_pair = len(group) == 2
        if lacked <= wilds and makes_groups(rest, wilds - lacked, pairs - is_pair, sets - (not is_pair)):
            return True
    return False


def is_complete(plain, wilds, seven_pairs):
    plain, size = tuple(sorted(plain)), len(plain) + wilds
    return makes_groups(plain, wilds, 1, size // 3) or (seven_pairs and makes_groups(plain, wilds, 7, 0))


def hands_with(wilds, sizes, count):
    """Plain tiles from few kinds, so that many hands are ready or hold all four of a kind."""
    random = Random(wilds)
    for _ in range(count):
        width = random.choice([3, 4, 6, 9, 12, 20, 34])
        start = random.randrange(35 - width)
        wild = tuple(random.sample(range(34), 2))
        pool = [kind for kind in range(start, start + width) if kind not in wild for _ in range(4)]
        size = random.choice([size for size in sizes if size >= wilds])
        if len(pool) >= size - wilds:
            yield (
                random.sample(pool, size - wilds),
                random.sample(wild * 4, wilds),
                wild,
                random.random() < 0.5,
            )


@pytest.mark.parametrize("wilds", range(9))
def test_complete_hands_agree_with_the_plain_solver(wilds):
    complete = 0
    for plain, held, wild, seven_pairs in hands_with(wilds, [2, 5, 8, 11, 14, 14], 500):
        concealed = Concealed(plain + held, seven_pairs=seven_pairs, wild=wild)
        expected = is_complete(plain, wilds, seven_pairs)
        assert (concealed.missing() == 0) == expected, format_tiles(sorted(plain))
        assert concealed.is_seven_pairs() == (seven_pairs and makes_groups(tuple(sorted(plain)), wilds, 7, 0))
        complete += expected
    assert complete > 20


@pytest.mark.parametrize("wilds", range(9))
def test_waits_and_spare_wildcards_agree_with_the_plain_solver(wilds):
    ready = 0
    for plain, held, wild, seven_pairs in hands_with(wilds, [1, 4, 7, 10, 13, 13], 120):
        tiles, ordered = plain + held, tuple(sorted(plain))
        concealed = Concealed(tiles, seven_pairs=seven_pairs, wild=wild)
        waits = [k for k in range(34) if tiles.count(k) < 4 and is_complete([*plain, k], wilds, seven_pairs)]
        assert concealed.waits() == waits, format_tiles(ordered)
        in_sets = wilds > 0 and makes_groups(ordered, wilds - 1, 0, len(tiles) // 3)
        in_pairs = wilds > 0 and seven_pairs and makes_groups(ordered, wilds - 1, 6, 0)
        assert concealed.has_spare_wildcard() == (in_sets or in_pairs), format_tiles(ordered)
        nearer = [
            k for k in range(34) if tiles.count(k) < 4 and concealed.plus(k).missing() < concealed.missing()
        ]
        assert concealed.useful() == nearer
        ready += bool(waits)
    assert ready > 20


def test_a_wildcard_may_be_a_fifth_copy():
    wild = tuple(parse_tiles("7z"))
    assert Concealed(parse_tiles("123456m789p1111s7z"), seven_pairs=False, wild=wild).missing() == 0


def test_one_wildcard_is_not_spent_in_two_suits():
    wild = tuple(parse_tiles("7z"))
    assert Concealed(parse_tiles("12456m12456p119s7z"), seven_pairs=False, wild=wild).missing() == 1
