"""The claim window: gather the answers, then resolve them."""

from collections.abc import Callable, Sequence
from itertools import product
from typing import NamedTuple, TypeAlias

from paiyou.engine.moves import CLAIM_KONG, PASS, PUNG, WIN, Move


class Claim(NamedTuple):
    seat: int
    move: Move


class Stalemate(NamedTuple):
    """The claims end the hand in a draw."""

    why: str


Outcome: TypeAlias = Claim | Stalemate | None

_PRIORITY = {WIN: 2, CLAIM_KONG: 1, PUNG: 1}


def by_priority(claims: Sequence[Claim]) -> Outcome:
    """A win, then a kong or pung, then a chow. Among equals, the first in turn order."""
    return max(claims, key=lambda claim: _PRIORITY.get(claim.move, 0), default=None)


class Window:
    __slots__ = ("_answers", "_asked", "_resolve")

    def __init__(self, asked: dict[int, list[Move]], resolve: Callable[[Sequence[Claim]], Outcome]) -> None:
        """`asked` holds each seat's possible answers, in turn order after the giver."""
        self._asked = asked
        self._resolve = resolve
        self._answers: dict[int, Move] = {}

    def answer(self, seat: int, move: Move) -> None:
        self._answers[seat] = move

    def has_answered(self, seat: int) -> bool:
        return seat in self._answers

    def outcome(self) -> Outcome:
        if not self._answers:
            return None
        return self._outcome_of([self._answers.get(seat, PASS) for seat in self._asked])

    def is_decided(self) -> bool:
        """Whether no answer still to come could change the outcome.

        Silence counts as a pass, so even a seat whose only move is to win is waited for.
        """
        if len(self._answers) == len(self._asked):
            return True
        so_far = self.outcome()
        choices = [
            [self._answers[seat]] if seat in self._answers else moves for seat, moves in self._asked.items()
        ]
        return all(self._outcome_of(answers) == so_far for answers in product(*choices))

    def _outcome_of(self, answers: Sequence[Move]) -> Outcome:
        return self._resolve(
            [Claim(*claim) for claim in zip(self._asked, answers, strict=True) if claim[1] != PASS]
        )
