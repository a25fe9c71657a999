"""A tier's opinion of the legal moves."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from paiyou.advice.facts import Fact, Plan
from paiyou.engine.moves import Move
from paiyou.tiles.kinds import KINDS, Tile


class Choice(NamedTuple):
    move: Move
    points: float
    """What the seat may expect from the hand after this move: an estimate, for comparing moves."""
    wins: bool = False
    plan: Plan | None = None
    discard: Tile | None = None
    """The tile to discard afterwards, where the move gains one."""
    kong_points: int = 0
    """What a kong earns if someone wins."""
    kong_points_now: int = 0


class MoveRanking(NamedTuple):
    choices: list[Choice]
    """Every legal move, best first."""
    danger: Sequence[float] = (0.0,) * len(KINDS)
    """By kind, the estimated chance that putting it face up gives a win."""
    may_declare: Callable[[Sequence[Tile]], bool] | None = None
    """Whether a hand with these waits may declare, if the tier can tell."""
    caution: Callable[[Tile], Fact | None] | None = None
