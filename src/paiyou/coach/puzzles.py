"""A costly decision of a player's own, set before her again."""

from msgspec import Struct

from paiyou.advice.review import CostlyDecision
from paiyou.engine.hand import Hand
from paiyou.engine.moves import by_verb
from paiyou.engine.views import View


class Puzzle(Struct, frozen=True):
    view: View
    """What the seat could see then, and no more."""
    moves: dict[str, list[str]]
    """The legal ones, as in a prompt."""
    decision: CostlyDecision


def puzzle_of(played: Hand, decision: CostlyDecision) -> Puzzle:
    hand = Hand(played.rules, played.deal)
    for seat, move in played.moves[: decision.index]:
        hand.apply(seat, move)
    seat, _ = played.moves[decision.index]
    return Puzzle(hand.view(seat), by_verb(hand.asked[seat]), decision)
