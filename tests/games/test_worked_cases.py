import json

import pytest

from tests.support.commands import MORE_CASES, RULE_CASES, json_lines, paiyou


@pytest.mark.parametrize("case", RULE_CASES + MORE_CASES, ids=lambda case: case["name"])
def test_the_worked_case(case):
    result = paiyou("replay", "-", "--json", stdin=json.dumps(case))
    [line] = json_lines(result)
    assert {key: line[key] for key in case["expect"]} == case["expect"]
    assert result.exit_code == (case["expect"]["status"] == "illegal")
