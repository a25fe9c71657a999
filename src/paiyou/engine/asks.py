"""The one way in which seats are asked for moves, and how the answers to a claim window are resolved."""

from collections.abc import Callable, Generator, Mapping, Sequence
from itertools import product
from typing import Literal, NamedTuple, TypeAlias

from msgspec import Struct

from paiyou.engine.moves import CLAIM_KONG, PASS, PUNG, WIN, Move


class Ask(Struct, gc=False):
    kind: Literal["turn", "claim", "sealed"]
    """A turn or a sealed choice closes with its last answer, and a claim window once it is decided."""
    moves: dict[int, list[Move]]
    """By seat. A claim window lists them in turn order after the giver, and may ask nobody.

    A sealed choice lists first the move that the game suggests, which is also its `fallback`.
    """
    forced: bool = False
    """The one move is no decision, so a table makes it for the player."""


Answers: TypeAlias = Mapping[int, Move]
Asking: TypeAlias = Generator[Ask, Answers, None]
"""A part of a hand's flow: it yields each question, and is sent the answers."""


class Claim(NamedTuple):
    seat: int
    move: Move


class Stalemate(NamedTuple):
    """The claims end the hand in a draw."""

    why: str


Outcome: TypeAlias = list[Claim] | Stalemate
"""The claims that succeed: none, one, or several wins."""
Resolver: TypeAlias = Callable[[Sequence[Claim]], Outcome]

_PRIORITY = {WIN: 2, CLAIM_KONG: 1, PUNG: 1}


def by_priority(claims: Sequence[Claim]) -> list[Claim]:
    """A win, then a kong or pung, then a chow. Among equals, the first in turn order."""
    return [max(claims, key=lambda claim: _PRIORITY.get(claim.move, 0))]


def outcome_of(ask: Ask, answers: Answers, resolve: Resolver) -> Outcome:
    """Silence counts as a pass."""
    claims = [Claim(seat, answers[seat]) for seat in ask.moves if answers.get(seat, PASS) != PASS]
    return resolve(claims) if claims else []


def is_decided(ask: Ask, answers: Answers, resolve: Resolver) -> bool:
    """Whether no answer still to come could change a claim window's outcome."""
    so_far = outcome_of(ask, answers, resolve)
    choices = [[answers[seat]] if seat in answers else moves for seat, moves in ask.moves.items()]
    return all(
        outcome_of(ask, dict(zip(ask.moves, moves, strict=True)), resolve) == so_far
        for moves in product(*choices)
    )
