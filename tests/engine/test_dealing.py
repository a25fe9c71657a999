from collections import Counter
from hashlib import sha256

import pytest
from msgspec.structs import replace

from paiyou.engine.dealing import Dice, deal_from, draw_for_seats, roll_for_dealer, shuffle_and_deal, shuffled
from paiyou.engine.setup import Lot, Setup
from paiyou.records.shuffle import SeededChance

PLACES = list(range(136))


class Scripted:
    """Gives these die faces, and then leaves any shuffle as it is."""

    def __init__(self, *faces):
        self.faces = list(faces)

    def randrange(self, stop):
        return self.faces.pop(0) - 1 if stop == 6 and self.faces else stop - 1


def test_the_deal_goes_in_fours_and_the_dealer_jumps_a_stack():
    hands, wall = deal_from(PLACES, 4, 1, Dice((1, 1), 0, (1, 2)))
    after_break = [[tile - 10 for tile in hand] for hand in hands]
    assert after_break[1] == [0, 1, 2, 3, 16, 17, 18, 19, 32, 33, 34, 35, 48, 52]
    assert after_break[2] == [4, 5, 6, 7, 20, 21, 22, 23, 36, 37, 38, 39, 49]
    assert [after_break[3][-1], after_break[0][-1]] == [50, 51]
    assert wall == PLACES[63:] + PLACES[:10]


@pytest.mark.parametrize(("roller", "gap"), [(0, 48), (3, 82), (2, 116), (1, 14)])
def test_the_break_runs_on_clockwise_into_the_next_wall(roller, gap):
    assert deal_from(PLACES, 4, 0, Dice((6, 6), roller, (6, 6)))[0][0][0] == gap


@pytest.mark.parametrize(("seats", "roller", "stacks"), [(3, 0, 0), (3, 2, 22), (3, 1, 45), (2, 1, 34)])
def test_fewer_seats_share_the_stacks_as_evenly_as_they_can(seats, roller, stacks):
    assert deal_from(PLACES, seats, 0, Dice((1, 1), roller, (1, 1)))[0][0][0] == 2 * (stacks + 4)


def test_three_seats_are_dealt_in_fours_and_then_one_each():
    hands, wall = deal_from(PLACES, 3, 2, Dice((1, 1), 0, (1, 2)))
    after_break = [[tile - 10 for tile in hand] for hand in hands]
    assert after_break[2] == [0, 1, 2, 3, 12, 13, 14, 15, 24, 25, 26, 27, 36, 39]
    assert [after_break[0][-1], after_break[1][-1], wall[0] - 10, len(wall)] == [37, 38, 40, 96]


def test_a_lot_is_drawn_after_the_dice_and_leaves_the_deal_as_it_was():
    def dealt(*lots):
        return shuffle_and_deal(Setup(seats=4, lots=lots), 0, SeededChance(bytes(32), "wall"))

    (plain, dice), (with_lot, same_dice) = dealt(), dealt(Lot("wild", tuple(range(200))))
    chance = SeededChance(bytes(32), "wall")
    shuffled(PLACES, chance)
    assert [chance.randrange(6) + 1 for _ in range(4)] == [*dice.first, *dice.second]
    assert (with_lot, same_dice) == (replace(plain, lots={"wild": chance.randrange(200)}), dice)


@pytest.mark.parametrize(("faces", "roller"), [((1, 1), 1), ((1, 2), 0), ((2, 2), 3), ((2, 3), 2)])
def test_the_dealer_counts_clockwise_for_the_second_roller(faces, roller):
    class UnshuffledThenRolled(Scripted):
        shuffling = 135

        def randrange(self, stop):
            self.shuffling -= 1
            return stop - 1 if self.shuffling >= 0 else super().randrange(stop)

    _, dice = shuffle_and_deal(Setup(seats=4), 2, UnshuffledThenRolled(*faces, 4, 5))
    assert dice == Dice(faces, roller, (4, 5))


def test_those_who_tie_for_first_dealer_roll_again():
    dealer, rounds = roll_for_dealer(4, Scripted(1, 1, 6, 5, 2, 2, 5, 6, 1, 2, 2, 2))
    assert dealer == 3
    assert rounds[1] == [None, (1, 2), None, (2, 2)]


def test_reseating_counts_to_the_right_from_the_roller_both_times():
    draw = draw_for_seats(4, 1, Scripted(1, 2, 1, 1))
    assert (draw.east, draw.first_to_draw) == (3, 2)
    assert [draw.new_seat(seat) for seat in (2, 3, 0, 1)] == [3, 0, 1, 2]


def test_three_seats_draw_from_three_winds():
    draw = draw_for_seats(3, 1, Scripted(1, 1, 1, 2))
    assert (draw.east, draw.first_to_draw, draw.winds) == (2, 0, [0, 1, 2])
    assert [draw.new_seat(seat) for seat in range(3)] == [2, 0, 1]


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
