import json
import subprocess
import sys

from paiyou.records.record import record_of
from tests.support.commands import json_lines, paiyou
from tests.support.staging import stage

RECORD = record_of(stage("koudian", "123789m78p123s117z"))
LINE = json.dumps(RECORD) + "\n"


def test_a_json_line_has_the_moves_best_first_or_none():
    (answer,) = json_lines(paiyou("hint", "-", "--seat", 0, "--json", stdin=LINE))
    assert answer["moves"][0]["move"] == "ready 7z"
    assert "6 dots or 9 dots" in answer["moves"][0]["reason"]
    assert json_lines(paiyou("hint", "-", "--seat", 1, "--json", stdin=LINE)) == [{"moves": []}]


def test_it_speaks_to_a_person_in_either_language():
    assert "报听，听6筒、9筒" in paiyou("hint", "-", "--seat", 0, "--language", "zh", stdin=LINE).stdout
    assert "seat 2 has nothing to decide" in paiyou("hint", "-", "--seat", 2, stdin=LINE).stdout


def test_bad_records_get_the_lines_that_replay_gives_and_do_not_stop_the_rest():
    bad = "{}\n" + json.dumps({**RECORD, "moves": ["1 win"]}) + "\n"
    result = paiyou("hint", "-", "--seat", 0, "--json", stdin=bad + LINE)
    *errors, last = json_lines(result)
    assert errors == json_lines(paiyou("replay", "-", "--json", stdin=bad))
    assert [each["status"] for each in errors] == ["invalid", "illegal"]
    assert last["moves"]
    assert result.exit_code == 1


def test_each_line_is_answered_before_the_next_is_sent():
    command = [sys.executable, "-m", "paiyou", "hint", "-", "--seat", "0", "--json"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        for _ in range(2):
            process.stdin.write(LINE.encode())
            process.stdin.flush()
            assert json.loads(process.stdout.readline())["moves"]
    assert process.returncode == 0
