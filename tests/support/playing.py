"""Seeded hands under random options, played so that wins, kongs and declarations are common."""

from itertools import product
from random import Random

from msgspec.structs import replace

from paiyou.advice.bots.steady import steady_move
from paiyou.advice.specimens import plain_win
from paiyou.engine.dealing import Deal, Dice, deal_from, shuffled
from paiyou.engine.hand import Hand
from paiyou.games import GAMES


def tables_of(game):
    """Every choice of seats, wildcards and mode, the default first."""
    options = [each for each in GAMES[game].offered_options if each.id.startswith(("seats", "wild", "mode"))]
    return [
        {option.id: value for option, value in zip(options, values, strict=True)}
        for values in product(*(option.values for option in options))
    ]


def wins_on_discards(game):
    """Whether an ordinary discard can give a win in this game."""
    rules = GAMES[game]()
    wins = (replace(plain_win(rules, kind, 0, 1), giver=1) for kind in rules.setup.kinds)
    return any(rules.refusal(win) is None for win in wins)


def random_hand(game, seed, any_table=False):
    """With `any_table` the seeds go through `tables_of`, two to each. Otherwise it is the default table."""
    random, tables = Random(seed), tables_of(game)
    # A stride that shares no factor with the count, so that a few seeds already vary every option.
    table = tables[seed // 2 * 11 % len(tables) if any_table else 0]
    others = {
        each.id: random.choice(each.values) for each in GAMES[game].offered_options if each.id not in table
    }
    rules = GAMES[game](table | others)
    setup = rules.setup
    tiles = shuffled(setup.tiles, random)
    if seed % 2:
        # A poor shuffle keeps like tiles together, which makes for kongs and contested claims.
        start = random.randrange(34)
        tiles.sort(key=lambda tile: (tile - start) % 34 + random.gauss(0, 7))
    dealer = random.randrange(setup.seats)
    hands, wall = deal_from(tiles[-8:] + tiles[:-8], setup.seats, dealer, Dice((1, 1), 0, (1, 1)))
    lots = {lot.id: random.choice(lot.values) for lot in setup.lots}
    return Hand(rules, Deal(dealer, hands, wall, lots)), random


def choose(hand, random):
    seat = random.choice(list(hand.asked))
    moves = hand.asked[seat]
    kongs = [move for move in moves if move.startswith("kong")]
    if kongs and random.random() < 0.7:
        return seat, random.choice(kongs)
    if random.random() < 0.25 or hand.ask.kind == "sealed":
        return seat, random.choice(moves)
    return seat, steady_move(hand.rules, hand.view(seat))


def positions(game, seed, any_table=False):
    """The same hand at the deal and after each move."""
    hand, random = random_hand(game, seed, any_table)
    yield hand
    while hand.asked:
        hand.apply(*choose(hand, random))
        yield hand


def finished(game, seed, any_table=False):
    *_, hand = positions(game, seed, any_table)
    return hand
