"""A small kit for staging positions."""

from collections import Counter

from paiyou.engine.dealing import Deal
from paiyou.engine.hand import Hand
from paiyou.games import rules_for
from paiyou.records.replay import read_move
from paiyou.tiles.kinds import SUIT
from paiyou.tiles.notation import parse_tiles


def stage(game, *hands, front="", back="", dealer=0, lots=None, **options):
    """A hand with these tiles, and these at each end of the wall (`back` is last tile first).

    Hands that are short or missing are filled with loose tiles, which make no claims on named tiles
    where that can be helped.
    """
    rules = rules_for(game, options)
    return Hand(rules, staged_deal(rules.setup, hands, front, back, dealer, lots))


def staged_deal(setup, hands, front="", back="", dealer=0, lots=None):
    lots = lots or {lot.id: lot.values[0] for lot in setup.lots if lot.secret}
    held = [parse_tiles(hand) for hand in hands] + [[] for _ in range(setup.seats - len(hands))]
    first, last = parse_tiles(front), parse_tiles(back)
    named = Counter(tile for tiles in (*held, first, last) for tile in tiles)
    assert max(named.values(), default=0) <= 4, "a fifth copy"
    spare = list((Counter(setup.tiles) - named).elements())
    for seat, tiles in enumerate(held):
        while len(tiles) < 13 + (seat == dealer):
            tile = min(spare, key=lambda tile: (tile in tiles, _closeness(tile, tiles), named[tile]))
            spare.remove(tile)
            tiles.append(tile)
    return Deal(dealer, held, first + spare + last[::-1], lots)


def _closeness(tile, tiles):
    return sum(SUIT[tile] == SUIT[other] != 3 and abs(tile - other) <= 2 for other in tiles)


def play(hand, moves):
    """Make the comma-separated moves. Claim windows that the next move isn't part of are passed."""
    for written in moves.split(","):
        seat, move = read_move(written)
        while hand.in_window and move not in hand.asked.get(seat, ()):
            hand.apply(next(iter(hand.asked)), "pass")
        hand.apply(seat, move)
    return hand


def pass_all(hand):
    while hand.in_window:
        hand.apply(next(iter(hand.asked)), "pass")
    return hand


def draw_until(hand, draws_left):
    """Everyone throws what they draw until so few draws are left."""
    while pass_all(hand).view(None).draws_left > draws_left:
        seat = hand.turn
        hand.apply(seat, f"discard {hand.view(seat).drawn}")
    return hand


def legal(hand, seat):
    return hand.view(seat).legal


def outcome(hand):
    return hand.result.by, hand.result.patterns, hand.result.deltas
