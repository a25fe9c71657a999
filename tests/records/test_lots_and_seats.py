"""Records of tables with fewer seats, and with wildcards."""

import json

import pytest

from paiyou import InvalidRecord, load_hand, start_hand
from paiyou.records.record import with_all_options
from tests.support.commands import json_lines, paiyou

RECORD = start_hand("koudian", {"seats": 3, "wild": "honour"}, dealer=2, seed=1).record()


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"lots": {}}, 'need "lots" with "wild"'),
        ({"lots": None}, '"lots" must be an object'),
        ({"lots": {"wild": "5p"}}, 'cannot be "5p": it is one of "1z" to "7z"'),
        ({"lots": {"wild": ["1z"]}}, "cannot be"),
        ({"dealer": 3}, "a seat from 0 to 2"),
        ({"options": {"wild": "honour"}}, "a list of 4 hands"),
        ({"options": {"seats": 5}}, "its values are 4, 3, 2"),
    ],
)
def test_a_wrong_lot_or_seat_makes_a_record_invalid(change, cause):
    with pytest.raises(InvalidRecord, match=cause):
        load_hand(RECORD | change)


def test_a_lot_is_read_as_typed_and_one_that_is_not_called_for_is_ignored():
    assert load_hand(RECORD | {"lots": {" wild": " 3Z ", "swap": 9}}).view(0).wild == ("3z",)
    plain = load_hand(RECORD | {"options": {"seats": 3}, "lots": "nonsense"})
    assert (plain.view(0).wild, "lots" in plain.record()) == ((), False)


def test_a_seat_that_the_table_lacks_is_refused_everywhere():
    hand = load_hand(RECORD)
    for ask in (hand.view, lambda seat: hand.apply(seat, "pass")):
        for seat in (3, -1, 2.0):
            with pytest.raises(ValueError, match="from 0 to 2"):
                ask(seat)
    [line] = json_lines(paiyou("replay", "-", "--json", "--seat", 3, stdin=json.dumps(RECORD)))
    assert (line["status"], "its seats are 0 to 2" in line["error"]) == ("invalid", True)
    [line] = json_lines(paiyou("replay", "-", "--json", stdin=json.dumps(RECORD | {"moves": ["3 pass"]})))
    assert (line["status"], line["move"]) == ("illegal", 0)


def test_the_wild_kind_is_told():
    assert f"Wild: {RECORD['lots']['wild']}" in paiyou("replay", "-", stdin=json.dumps(RECORD)).stdout


def test_a_record_from_before_an_option_existed_equals_one_of_today():
    assert with_all_options(RECORD | {"options": {"seats": 3, "wild": "honour"}}) == RECORD
