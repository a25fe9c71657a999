import pytest

from paiyou.advice.hints.outlook import outlook
from paiyou.games import GAMES
from paiyou.live.hints import foretold, may_change, movers_and_tiles, outlook_of
from tests.support.playing import choose, random_hand


@pytest.mark.parametrize("game", GAMES)
def test_the_hints_that_are_skipped_would_have_been_the_same(game):
    skipped = known = 0
    for seed in range(80):
        hand, random = random_hand(game, seed)
        prices, told = [{} for _ in range(4)], 0
        shown = [outlook_of(hand, seat, prices[seat]) for seat in range(4)]
        while not hand.result:
            hand.submit(*choose(hand, random)) if hand.asked else hand.proceed()
            for seat in range(4):
                if events := hand.events(None, told):
                    movers, tiles = movers_and_tiles(events)
                    if shown[seat] and (waits := foretold(shown[seat], hand, seat, events)):
                        shown[seat], known = waits, known + 1
                    elif seat in movers or (shown[seat] and may_change(shown[seat], tiles)):
                        shown[seat] = outlook_of(hand, seat, prices[seat])
                    else:
                        skipped += bool(shown[seat])
                    assert shown[seat] == outlook(
                        hand.rules, hand.view(seat), answered=hand.has_answered(seat)
                    )
            told = len(hand.board.told)
    assert skipped > 500 and known > 50
