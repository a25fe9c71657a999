"""A server seldom collects garbage (server/garbage.py), so what it does for every hand must leave little."""

import gc

from tests.support.club import Club


async def test_counting_a_hand_leaves_few_cycles(database):
    club, hands = Club(database), 20
    players = await club.players("A", "B", "C", "D")
    await club.hand(players)
    gc.collect()
    gc.disable()
    try:
        for _ in range(hands):
            await club.hand(players)
        assert gc.collect() / hands < 60
    finally:
        gc.enable()
