"""The search's packed hands against `Concealed`, which is itself checked against a plain solver."""

from random import Random

from paiyou.tiles.concealed import Concealed
from paiyou.tiles.kinds import FULL_SET, KINDS
from paiyou.tiles.notation import parse_tiles
from paiyou.tiles.steps import count_in, is_triplets_and_pair, pack, spares_of, steps_from


def test_packed_hands_have_the_same_useful_and_spare_tiles():
    random = Random(0)
    for _ in range(500):
        sets = random.randrange(5)
        *tiles, drawn = random.sample(FULL_SET[random.choice((0, 72)) :], 3 * sets + 2)
        hand = Concealed(tiles, seven_pairs=False)
        missing, steps = steps_from(pack(tiles), sets)
        assert (missing, [step.kind for step in steps]) == (hand.missing(), hand.useful())
        assert [count_in(pack(tiles), kind) for kind in KINDS] == hand.counts
        grown = hand.plus(drawn)
        spares = [kind for kind in sorted(set(grown)) if grown.without(kind).missing() == grown.missing()]
        assert list(spares_of(pack(grown), sets)) == spares


def test_a_step_says_whether_a_claim_would_make_it():
    _, steps = steps_from(pack(parse_tiles("123m13p9s1122z")), 3)
    claims = {step.kind: (step.by_pung, step.by_chow) for step in steps}
    two_dots, east, south = parse_tiles("2p12z")
    assert claims == {two_dots: (False, True), east: (True, False), south: (True, False)}


def test_triplets_are_told_from_runs():
    assert is_triplets_and_pair(pack(parse_tiles("111222333m55p777z")))
    assert not is_triplets_and_pair(pack(parse_tiles("112233m55p777z")))
