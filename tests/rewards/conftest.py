import pytest

from tests.support.club import Club


@pytest.fixture
def club(database, monkeypatch):
    made = Club(database)
    monkeypatch.setattr("paiyou.rewards.service.now_ms", lambda: made.now)
    return made
