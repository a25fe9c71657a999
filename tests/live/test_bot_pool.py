import pytest

import paiyou
from paiyou.games import rules_for
from paiyou.live import bot_pool


def fail(*_):
    raise ZeroDivisionError


@pytest.mark.parametrize("broken", [fail, lambda *_: "discard 0x"])
@pytest.mark.parametrize("names", [["choose_move"], ["choose_move", "timeout_move"]])
async def test_a_broken_bot_still_gives_a_legal_move(monkeypatch, broken, names):
    for name in names:
        monkeypatch.setattr(bot_pool, name, broken)
    hand, pool = paiyou.start_hand("koudian", seed=1), bot_pool.BotPool()
    assert await pool.move("steady", rules_for("koudian"), hand.view(0)) in hand.legal_moves()[0]
    pool.close()
