import doctest
import json
import re
from typing import get_args

import pytest

from paiyou.engine.events import Event
from paiyou.engine.setup import Setup
from paiyou.protocol.messages import ClientMessage, ServerMessage
from paiyou.records.proof import Proof
from paiyou.records.record import record_from
from paiyou.records.replay import replay
from paiyou.server.routes import all_routes
from paiyou.tiles.notation import format_tiles
from tests.support.commands import ROOT

REFERENCE = ROOT / "docs/programmer"
PATTERN = r":(?:[^{}]|\{[^{}]*\})*"  # As in /hands/{number:[0-9]{1,6}}.


def first_json(name):
    return json.loads(re.search(r"```json\n(.*?)```", (REFERENCE / name).read_text("utf-8"), re.DOTALL)[1])


def test_the_python_examples_run():
    failed, tried = doctest.testfile(str(REFERENCE / "python.md"), module_relative=False, encoding="utf-8")
    assert (failed, tried > 5) == (0, True)


def test_the_example_record_is_won():
    assert replay(record_from(first_json("records.md"))).verdict()["deltas"] == [18, -18, 0, 0]


def test_the_shuffles_test_vector_holds():
    vector = first_json("shuffle.md")
    deal, dice = Proof(**vector["proof"]).deal(Setup(seats=4), vector["dealer"])
    assert [format_tiles(sorted(hand)) for hand in deal.hands] == vector["hands"]
    assert (format_tiles(deal.wall), [*dice.first, *dice.second]) == (vector["wall"], vector["dice"])


def test_every_route_message_and_refusal_is_documented():
    wanted = [f"`{route.method} {re.sub(PATTERN, '', route.path)}" for route in all_routes()]
    wanted += [
        f'`["{each.__struct_config__.tag}"'
        for union in (ClientMessage, ServerMessage, Event)
        for each in get_args(union)
    ]
    sources = "".join(file.read_text("utf-8") for file in (ROOT / "src").rglob("*.py"))
    wanted += [f"`{code}`" for code in re.findall(r'(?:Refusal|NoWin)\(\s*"(\w+)"', sources)]
    docs = "".join(file.read_text("utf-8") for file in REFERENCE.glob("*.md"))
    assert [each for each in wanted if each not in docs] == []


def anchors(file):
    headings = re.findall(r"^#+ (.*)", file.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


def leads_somewhere(link, file):
    path, _, anchor = link.partition("#")
    target = file.parent / path if path else file
    return target.exists() and (not anchor or anchor in anchors(target))


@pytest.mark.parametrize(
    "file", [*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")], ids=lambda file: str(file.relative_to(ROOT))
)
def test_links_lead_somewhere(file):
    links = re.findall(r"\]\((?!http)([^)]+)", file.read_text("utf-8"))
    assert [link for link in links if not leads_somewhere(link, file)] == []
