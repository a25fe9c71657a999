from collections import Counter
from hashlib import sha256

import pytest

from paiyou.engine.dealing import Dice, deal_from, draw_for_seats, roll_for_dealer, shuffle_and_deal, shuffled
from paiyou.records.shuffle import SeededChance

PLACES = list(range(136))


class Scripted:
    """Gives these die faces, and then leaves any shuffle as it is."""

    def __init__(self, *faces):
        self.faces = list(faces)

    def randrange(self, stop):
        return self.faces.pop(0) - 1 if stop == 6 and self.faces else stop - 1


def test_the_deal_goes_in_fours_and_the_dealer_jumps_a_stack():
    deal = deal_from(PLACES, 1, Dice((1, 1), 0, (1, 2)))
    after_break = [[tile - 10 for tile in hand] for hand in deal.hands]
    assert after_break[1] == [0, 1, 2, 3, 16, 17, 18, 19, 32, 33, 34, 35, 48, 52]
    assert after_break[2] == [4, 5, 6, 7, 20, 21, 22, 23, 36, 37, 38, 39, 49]
    assert [after_break[3][-1], after_break[0][-1]] == [50, 51]
    assert deal.wall == PLACES[63:] + PLACES[:10]


@pytest.mark.parametrize(("roller", "gap"), [(0, 48), (3, 82), (2, 116), (1, 14)])
def test_the_break_runs_on_clockwise_into_the_next_wall(roller, gap):
    assert deal_from(PLACES, 0, Dice((6, 6), roller, (6, 6))).hands[0][0] == gap


@pytest.mark.parametrize(("faces", "roller"), [((1, 1), 1), ((1, 2), 0), ((2, 2), 3), ((2, 3), 2)])
def test_the_dealer_counts_clockwise_for_the_second_roller(faces, roller):
    class UnshuffledThenRolled(Scripted):
        shuffling = 135

        def randrange(self, stop):
            self.shuffling -= 1
            return stop - 1 if self.shuffling >= 0 else super().randrange(stop)

    _, dice = shuffle_and_deal(2, UnshuffledThenRolled(*faces, 4, 5))
    assert dice == Dice(faces, roller, (4, 5))


def test_those_who_tie_for_first_dealer_roll_again():
    dealer, rounds = roll_for_dealer(Scripted(1, 1, 6, 5, 2, 2, 5, 6, 1, 2, 2, 2))
    assert dealer == 3
    assert rounds[1] == [None, (1, 2), None, (2, 2)]


def test_reseating_counts_to_the_right_from_the_roller_both_times():
    draw = draw_for_seats(1, Scripted(1, 2, 1, 1))
    assert (draw.east, draw.first_to_draw) == (3, 2)
    assert [draw.new_seat(seat) for seat in (2, 3, 0, 1)] == [3, 0, 1, 2]


def test_every_order_is_equally_likely():
    orders = Counter(
        tuple(shuffled(range(4), SeededChance(sha256(bytes(n)).digest(), "wall"))) for n in range(12_000)
    )
    assert len(orders) == 24
    assert sum((count - 500) ** 2 / 500 for count in orders.values()) < 49.7  # χ², 23 degrees, p = 0.001


def test_a_range_that_does_not_divide_a_byte_is_unbiased():
    chance = SeededChance(bytes(32), "wall")
    counts = Counter(chance.randrange(136) for _ in range(68_000))
    assert sum((counts[n] - 500) ** 2 / 500 for n in range(136)) < 191.5  # χ², 135 degrees, p = 0.001
