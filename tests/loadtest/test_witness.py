import pytest

from paiyou.games import GAMES
from paiyou.loadtest.witness import DEALT, Sight
from tests.support.folding import plain
from tests.support.playing import finished


@pytest.mark.parametrize("game", GAMES)
def test_a_view_holds_just_the_facts_that_its_events_told(game):
    """Or else a reconnect would count moves as lost that were not."""
    for seed in range(60):
        hand, sight = finished(game, seed, any_table=True), Sight()
        told = {DEALT, *filter(None, map(sight.of_event, plain(hand.events(0))))}
        assert Sight().of_view(plain(hand.view(0))) == told
