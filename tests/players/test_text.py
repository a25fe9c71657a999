import pytest

from paiyou.players.text import MAX_NAME, clean_text
from paiyou.refusal import Refusal


@pytest.mark.parametrize(
    "name", ["❤️❤️❤️岁月静好❤️❤️❤️", "好" * 16, "🇨🇳" * 16, "👍🏽" * 16, "👨‍👩‍👧‍👦" + "家" * 15]
)
def test_a_name_is_as_long_as_it_looks(name):
    assert clean_text(name, MAX_NAME, "bad_name") == name


@pytest.mark.parametrize("name", ["好" * 17, "❤️" * 17, "好" + "\u0301" * 127])
def test_too_many_characters_or_bytes_are_refused(name):
    with pytest.raises(Refusal, match="1 to 16 visible characters, in at most 256 bytes"):
        clean_text(name, MAX_NAME, "bad_name")
