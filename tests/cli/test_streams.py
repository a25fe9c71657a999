import subprocess
import sys

import pytest

from tests.support.commands import ROOT


def run(line):
    command = ["sh", "-c", f'"$0" -m paiyou {line}', sys.executable]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)


@pytest.mark.parametrize("command", ["replay tests/data/rule-cases.jsonl", "--help"])
def test_a_full_disk_under_the_output_gets_one_line(command):
    result = run(f"{command} >/dev/full")
    told = "paiyou: cannot write to standard output: No space left on device\n"
    assert (result.returncode, result.stderr) == (1, told)


def test_a_closed_input_is_an_empty_one_and_an_unreadable_one_is_named():
    closed, unreadable = run("verify - <&-"), run("verify - 0>/dev/null")
    assert (closed.returncode, closed.stderr, "holds no record" in closed.stdout) == (1, "", True)
    assert unreadable.stderr == "paiyou: cannot read standard input: Bad file descriptor\n"


@pytest.mark.parametrize("ending", [">&-", "| true"])
def test_an_output_that_nobody_reads_is_no_fault(ending):
    assert run(f"replay tests/data/rule-cases.jsonl {ending}").stderr == ""
