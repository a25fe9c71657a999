"""The bodies of the coach's routes."""

from msgspec import Struct

from paiyou.coach.puzzles import Puzzle
from paiyou.protocol.messages import Profile


class MatchPuzzle(Struct):
    hand: int
    players: list[Profile]
    puzzle: Puzzle


class MatchPuzzles(Struct):
    rules: str
    hands: int
    """How many were reviewed: those in which the caller made a move herself."""
    puzzles: list[MatchPuzzle]
    """The costliest first."""
