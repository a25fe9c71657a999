import re
from collections import Counter

from tests.support.commands import ROOT


def test_no_two_classes_share_a_name_but_the_public_hand_and_the_engines():
    sources = (path.read_text(encoding="utf-8") for path in (ROOT / "src/paiyou").rglob("*.py"))
    names = Counter(
        name for text in sources for name in re.findall(r"^ *class (\w+)[(:]", text, re.MULTILINE)
    )
    assert {name: count for name, count in names.items() if count > 1} == {"Hand": 2}
