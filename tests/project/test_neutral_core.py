"""Outside a game's own folders the server names no game, pattern or number of seats.

The client has the same tests, in `web/src/games/games.test.ts`.
"""

import ast
import re
from typing import get_args

from paiyou.engine.melds import MeldKind
from paiyou.games import GAMES
from paiyou.records.record import record_from
from paiyou.records.replay import replay
from tests.support.commands import MORE_CASES, ROOT, RULE_CASES

SOURCE = ROOT / "src/paiyou"
OWN = re.compile(
    rf"games/(__init__\.py|parts/)|(games|advice/expert)/({'|'.join(GAMES)})\b|store/migrations/"
)
CORE = {
    name: path.read_text(encoding="utf-8")
    for path in SOURCE.rglob("*.py")
    if not OWN.match(name := path.relative_to(SOURCE).as_posix())
}
ENGINES_OWN = {"self_draw", "discard", "robbed_kong", "wall", "kong", *get_args(MeldKind)}
HOMONYMS = {
    ("engine/player.py", "concealed"),
    ("engine/ruleset.py", "last_tile"),
    ("rooms/commands.py", "not_ready"),
}
"""Fields and refusals that happen to be spelled as a game's id is."""


def files_matching(pattern):
    return sorted(name for name, text in CORE.items() if re.search(pattern, text, re.IGNORECASE))


def test_no_file_names_a_game():
    assert len(CORE) > 200
    assert files_matching("|".join(GAMES)) == []


def test_no_file_names_a_pattern_or_a_games_own_payment_or_ending():
    ids = set()
    for case in RULE_CASES + MORE_CASES:
        view = replay(record_from(case)).hand.view(None)
        ids |= {payment.reason for payment in view.payments}
        if view.result:
            ids |= {view.result.by, *(pattern for win in view.wins for pattern in win.patterns)}
    assert {"pure_suit", "liable", "three_winners"} <= ids
    named = [
        (name, node.value)
        for name, text in CORE.items()
        for node in ast.walk(ast.parse(text))
        if isinstance(node, ast.Constant) and node.value in ids - ENGINES_OWN
    ]
    assert set(named) <= HOMONYMS


def test_no_file_counts_on_four_seats():
    for four_seats in (r"(seat|dealer|_) in range\([34]\)", r"% 4\b", r"\[(0|None|False)\] \* 4\b"):
        assert files_matching(four_seats) == []
    assert files_matching("four (seats|players)") == []
