import io
import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from paiyou.records import scanning
from paiyou.records.record import InvalidRecord, read_records
from paiyou.records.replay import replay
from tests.support.commands import RULE_CASES

GOOD = RULE_CASES[2] | {"players": [{"name": "阿芳"}, {"name": "老李 {["}]}
LINE = json.dumps(GOOD, ensure_ascii=False)
SPREAD = json.dumps(GOOD, indent=2, ensure_ascii=False)


def verdicts(data):
    records = read_records(io.BytesIO(data.encode() if isinstance(data, str) else data))
    return [
        str(record) if isinstance(record, InvalidRecord) else replay(record).verdict() for record in records
    ]


[WON] = verdicts(LINE)


def changed(**keys):
    return json.dumps({key: value for key, value in (GOOD | keys).items() if value is not ...})


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-be", "gbk"]
)
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_records_read_the_same_however_they_were_saved(encoding, newline):
    text = f"\n  {LINE}  \n\n\t{SPREAD}\n{LINE}".replace("\n", newline)
    assert WON["status"] == "won"
    assert verdicts(text.encode(encoding)) == [WON] * 3


def test_capitals_and_stray_spaces_do_not_matter():
    typed = changed(
        rules=" jiangchuan ",
        hands=[" ".join(hand.upper()) for hand in GOOD["hands"]],
        moves=[
            " " + re.sub(r"(\d)([mpsz])", lambda m: f" {m[1]} {m[2].upper()} ", move)
            for move in GOOD["moves"]
        ],
    )
    assert verdicts(typed) == [WON]


@pytest.mark.parametrize(
    ("broken", "cause"),
    [
        (changed(format=2), "newer"),
        (changed(format=True), '"format" must be 1'),
        (changed(wall=...), 'lacks "wall"'),
        (changed(rules="riichi"), 'unknown rules "riichi"'),
        (changed(rules=[]), "name of a game"),
        (changed(options={"colour": 1}), 'unknown option "colour"'),
        (changed(options={"kong_points": True}), "kong_points cannot be true"),
        (changed(rules="koudian", options={"seven_pairs": 1}), "seven_pairs cannot be 1"),
        (changed(options=[]), "must be an object"),
        (changed(dealer=4), "a seat from 0 to 3"),
        (changed(dealer=1), "seat 0's hand has 14 tiles instead of 13"),
        (changed(hands=["1m"]), "list of 4 hands"),
        (changed(hands=[1, 2, 3, 4]), "must be text"),
        (changed(wall="8z"), "in the wall, there is no tile 8z"),
        (changed(wall="1" + GOOD["wall"][1:]), "5 of 1z, 3 of 7z"),
        (changed(moves="0 win"), "must be a list"),
        ("[1]", "a JSON object"),
        ("hello", "not valid JSON"),
        (LINE[:200], "not valid JSON"),
        (LINE[: LINE.index('"1 discard')], "ends too soon"),
        ('{"format": ' + "9" * 5000 + "}", "too many digits"),
        ("[" * 100_000, "nested more than 16"),
    ],
    ids=lambda value: value[:30],
)
def test_a_broken_record_is_named_with_its_line_and_the_rest_are_read(broken, cause):
    before, error, after = verdicts(f"{LINE}\r\n\r\n{broken}\r\n{LINE}\r\n")
    assert before == after == WON
    assert error.startswith("line 3: ")
    assert cause in error


def test_a_slip_in_a_spread_record_is_named_by_its_own_line():
    [error] = verdicts(SPREAD.replace('"dealer": 0', '"dealer": zero'))
    assert error.startswith("line 6: ")


@pytest.mark.parametrize(
    "move", ["win", "4 win", "0 discard 8z", "0 discard", "0 dance", 7, None, "0 discard 11m"]
)
def test_a_move_that_cannot_be_read_is_illegal(move):
    [verdict] = verdicts(changed(moves=[*GOOD["moves"][:4], move]))
    assert (verdict["status"], verdict["move"]) == ("illegal", 4)


def test_a_move_after_the_end_is_illegal():
    [verdict] = verdicts(changed(moves=[*GOOD["moves"], "1 pass"]))
    assert "the hand is over" in verdict["error"]


@pytest.mark.parametrize("indent", [None, 2])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_an_array_of_records_reads_as_the_records_do(indent, encoding):
    array = json.dumps([GOOD] * 3, indent=indent, ensure_ascii=False)
    assert verdicts(f"\r\n {array}\n{array}\n{LINE}".encode(encoding)) == [WON] * 7


def test_an_array_may_be_longer_than_a_record_may():
    array = json.dumps([GOOD | {"note": "x" * 100_000}] * 4)
    assert verdicts(array) == [WON] * 4
    assert "longer than the limit" in verdicts(array.replace("x" * 100_000, "x" * 300_000))[0]


def test_a_fault_in_an_array_has_its_line_and_spares_the_other_records():
    first, number, deep, last, cut = verdicts(f'[{LINE},\n7,\n{{"a": {"[" * 20}{"]" * 20}}},\n{LINE}')
    assert first == last == WON
    assert number == "line 2: a record is a JSON object, not 7"
    assert deep == "line 3: it is nested more than 16 levels deep"
    assert "cut short" in cut
    assert verdicts("[ ]") == ["line 1: the file holds no record"]


def test_an_endless_line_is_refused_without_reading_it_all():
    source = io.BytesIO(b'{"note": "' + b"x" * 10**7)
    [error] = read_records(source)
    assert "longer than the limit" in str(error)
    assert source.tell() < 10**6


def test_a_stream_past_the_size_limit_is_refused(monkeypatch):
    monkeypatch.setattr(scanning, "MAX_FILE_BYTES", 2**20)
    assert "larger than the limit of 1 MiB" in verdicts(" \n" * 2**20)[-1]


def test_an_empty_file_says_so():
    assert verdicts("\n") == ["line 1: the file holds no record"]


@given(
    st.integers(0, len(SPREAD)),
    st.integers(0, 9),
    st.binary(max_size=6) | st.text('{}[]",:\n\\').map(str.encode),
)
def test_any_damage_gives_verdicts_and_no_crash(place, cut, junk):
    data = SPREAD.encode()
    assert verdicts(data[:place] + junk + data[place + cut :])
