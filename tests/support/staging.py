"""A small kit for staging positions."""

from paiyou.coach.staging import staged_deal
from paiyou.engine.hand import Hand
from paiyou.games import rules_for
from paiyou.records.replay import read_move


def stage(game, *hands, front="", back="", dealer=0, lots=None, **options):
    """A hand on a staged deal."""
    rules = rules_for(game, options)
    return Hand(rules, staged_deal(rules.setup, hands, front, back, dealer, lots))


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
