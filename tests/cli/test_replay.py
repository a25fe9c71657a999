import json

from paiyou.records.scanning import MAX_FILE_BYTES
from tests.support.commands import RULE_CASES, json_lines, paiyou

CASES = {case["name"]: case for case in RULE_CASES}


def test_a_hand_is_told_with_its_payments():
    result = paiyou("replay", "-", stdin=json.dumps(CASES["K feeder pays the kong"]))
    assert result.exit_code == 0
    assert "Seat 0 declares ready, with 7z face down" in result.stdout
    assert "Seat 0: 123m45p123s11z [claimed kong 9999m] + 6p" in result.stdout
    assert "Seat 1 pays seat 0 27 (9 x 3): fed the kong of 9m" in result.stdout


def test_every_worked_case_can_be_told():
    result = paiyou("replay", "-", stdin="\n".join(map(json.dumps, RULE_CASES)))
    assert result.stdout.count("The record on line") == len(RULE_CASES)


def test_a_seats_line_shows_neither_who_else_is_asked_nor_who_has_answered():
    case = CASES["J claims on one discard"]
    answered = case | {"moves": [*case["moves"], "2 pung"]}
    records = f"{json.dumps(case)}\n{json.dumps(answered)}"
    before, after = json_lines(paiyou("replay", "-", "--json", "--seat", 3, stdin=records))
    assert before == after
    assert before["legal"] == ["pass", "win"]


def test_a_bad_record_sets_the_exit_status_but_stops_nothing():
    result = paiyou("replay", "-", "--json", stdin=f"oops\n{json.dumps(RULE_CASES[0])}")
    assert [line["status"] for line in json_lines(result)] == ["invalid", "won"]
    assert result.exit_code == 1


def test_a_missing_file_gets_one_line(tmp_path):
    result = paiyou("replay", tmp_path / "absent")
    assert (result.exit_code, result.stderr) == (
        1,
        f"paiyou: cannot read {tmp_path}/absent: No such file or directory\n",
    )


def test_a_huge_file_is_refused_unread(tmp_path):
    with (tmp_path / "huge").open("wb") as file:
        file.truncate(MAX_FILE_BYTES + 1)
    [line] = json_lines(paiyou("replay", tmp_path / "huge", "--json"))
    assert "64 MiB" in line["error"]
