import pytest

from paiyou.tiles.tables import read_tables
from scripts.build_shape_tables import MOST_COPIES, build


@pytest.mark.parametrize("file", MOST_COPIES, ids=lambda file: file.name)
def test_the_shipped_tables_are_what_the_script_builds(file):
    is_same = read_tables(file) == build(MOST_COPIES[file])  # Apart, or pytest would compare megabytes aloud.
    assert is_same, "run `python -m scripts.build_shape_tables`"
