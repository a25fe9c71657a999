"""Who made each move of a room's hands. A record doesn't say, but the room's log does."""

from collections.abc import Iterable
from typing import TypeAlias

from paiyou.engine.moves import Move
from paiyou.rooms import entries as e

Moves: TypeAlias = tuple[tuple[int, Move], ...]


def movers_in(log: Iterable[str]) -> dict[Moves, list[e.Mover]]:
    """A log may hold several matches and unfinished hands, so a hand is looked up by its moves."""
    hands: list[list[e.Moved]] = []
    for entry in map(e.decode, log):
        if isinstance(entry, e.Dealt):
            hands.append([])
        elif isinstance(entry, e.Moved):
            hands[-1].append(entry)
    return {tuple((each.seat, each.move) for each in hand): [each.by for each in hand] for hand in hands}
