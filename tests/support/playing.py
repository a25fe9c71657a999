"""Seeded hands under random options, played so that wins, kongs and declarations are common."""

from random import Random

from paiyou.advice.bots.steady import steady_move
from paiyou.engine.dealing import Dice, deal_from, shuffled
from paiyou.engine.hand import Hand
from paiyou.games import GAMES
from paiyou.tiles.kinds import FULL_SET


def random_hand(game, seed):
    random = Random(seed)
    rules = GAMES[game]({option.id: random.choice(option.values) for option in GAMES[game].offered_options})
    tiles = shuffled(FULL_SET, random)
    if seed % 2:
        # A poor shuffle keeps like tiles together, which makes for kongs and contested claims.
        start = random.randrange(34)
        tiles.sort(key=lambda tile: (tile - start) % 34 + random.gauss(0, 7))
    dice = Dice((1, 1), 0, (1, 1))
    return Hand(rules, deal_from(tiles[-8:] + tiles[:-8], random.randrange(4), dice)), random


def choose(hand, random):
    seat = random.choice(list(hand.asked))
    moves = hand.asked[seat]
    kongs = [move for move in moves if move.startswith("kong")]
    if kongs and random.random() < 0.7:
        return seat, random.choice(kongs)
    if random.random() < 0.25:
        return seat, random.choice(moves)
    return seat, steady_move(hand.rules, hand.view(seat))


def positions(game, seed):
    """The same hand at the deal and after each move."""
    hand, random = random_hand(game, seed)
    yield hand
    while hand.asked:
        hand.apply(*choose(hand, random))
        yield hand


def finished(game, seed):
    *_, hand = positions(game, seed)
    return hand
