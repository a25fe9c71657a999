import json
import shutil
from pathlib import Path

from typer.testing import CliRunner

from paiyou.cli import app

ROOT = Path(__file__).parents[2]
UV = shutil.which("uv") or ROOT / ".tools/bin/uv"


def _cases(name):
    return [json.loads(line) for line in (ROOT / "tests/data" / name).read_text("utf-8").splitlines()]


RULE_CASES = _cases("rule-cases.jsonl")
MORE_CASES = _cases("more-cases.jsonl")


def paiyou(*arguments, stdin=None):
    return CliRunner().invoke(app, [str(each) for each in arguments], input=stdin, catch_exceptions=False)


def json_lines(result):
    return [json.loads(line) for line in result.stdout.splitlines()]
