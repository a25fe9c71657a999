from hypothesis import given, settings
from hypothesis import strategies as st

from paiyou.engine.moves import IllegalMove, tidy_move
from paiyou.tiles.kinds import KINDS
from paiyou.tiles.notation import NotationError, format_tiles, parse_tiles
from tests.support.fuzzing import NOTATION, TEXT


@settings(max_examples=400)
@given(NOTATION | TEXT)
def test_any_text_is_a_tile_for_each_digit_or_a_short_error(text):
    try:
        tiles = parse_tiles(text)
    except NotationError as error:
        assert len(str(error).encode()) < 100
    else:
        assert len(tiles) == sum(character.isdigit() for character in text)
        assert set(tiles) <= set(KINDS)
        assert parse_tiles(format_tiles(tiles)) == tiles


@settings(max_examples=400)
@given(
    st.sampled_from(["discard", " CHOW", "win", ""]) | TEXT, st.sampled_from(" \t\n\u3000"), NOTATION | TEXT
)
def test_a_move_that_can_be_read_has_one_spelling(verb, space, tiles):
    try:
        move = tidy_move(verb + space + tiles)
    except IllegalMove as error:
        assert "cannot be read" in str(error)
    else:
        assert tidy_move(move) == move
