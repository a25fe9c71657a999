import pytest

from paiyou.games import GAMES
from tests.support.trial_game import Trial


@pytest.fixture(autouse=True)
def _register_the_trial_game(monkeypatch):
    """It has no expert, so it gets the plain tier."""
    monkeypatch.setitem(GAMES, Trial.id, Trial)
