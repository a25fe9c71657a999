import pytest
from hypothesis import given
from hypothesis import strategies as st

from paiyou.tiles.notation import NotationError, format_tiles, parse_tiles


def test_digits_take_the_suit_letter_after_them():
    assert parse_tiles(" 19M 5 p\u30007z") == [0, 8, 13, 33]


@given(st.lists(st.integers(0, 33)))
def test_tiles_survive_being_written_in_their_order(tiles):
    assert parse_tiles(format_tiles(tiles)) == tiles


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("8z", "no tile 8z"),
        ("0m", "no tile 0m"),
        ("12", "no suit"),
        ("m", "no digits"),
        ("1x", "'x'"),
        ("²m", "²"),
    ],
)
def test_bad_notation_names_its_cause(text, cause):
    with pytest.raises(NotationError, match=cause):
        parse_tiles(text)
