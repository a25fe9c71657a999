"""A tier's opinion of the legal moves."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from paiyou.advice.facts import Fact, Plan
from paiyou.advice.standing import HandStanding
from paiyou.advice.visible import Holding
from paiyou.engine.moves import Move, split_move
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
    fact: Fact | None = None
    """What a choice before play does to the hand."""


class MoveRanking(NamedTuple):
    choices: list[Choice]
    """Every legal move, best first."""
    danger: Sequence[float] = (0.0,) * len(KINDS)
    """By kind, the estimated chance that putting it face up gives a win."""
    may_declare: Callable[[Sequence[Tile]], bool] | None = None
    """Whether a hand with these waits may declare, if the tier can tell."""
    caution: Callable[[Tile], Fact | None] | None = None
    remarks: Callable[[HandStanding, Plan | None], Iterable[Fact]] | None = None
    """What only this game has to say of the hand that a move leaves, and of its plan."""


def with_wildcards_last(choices: dict[Move, Choice], holding: Holding) -> dict[Move, Choice]:
    """A wildcard can do all that another tile could, so throwing it is never the better discard."""
    tiles = {move: split_move(move)[1] for move in choices if split_move(move)[0] in ("discard", "ready")}
    keeping = [move for move, tile in tiles.items() if tile not in holding.concealed.wild]
    if not keeping:
        return choices
    least = min(choices[move].points for move in keeping) - 0.01
    return choices | {move: Choice(move, min(choices[move].points, least)) for move in tiles.keys() - keeping}
