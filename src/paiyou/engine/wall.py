"""The tiles left after the deal."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Iterable

from paiyou.tiles.kinds import Tile


class Wall(ABC):
    """Draws come from the front. Each game says how far, and what a kong does to the back."""

    def __init__(self, tiles: Iterable[Tile]) -> None:
        self.face_down = deque(tiles)
        self.face_up: list[Tile] = []

    @abstractmethod
    def draws_left(self) -> int: ...

    @abstractmethod
    def allows_kong(self) -> bool: ...
