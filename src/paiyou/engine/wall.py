"""The tiles left after the deal."""

from collections import deque
from collections.abc import Iterable
from itertools import islice

from paiyou.engine.setup import WallPlan
from paiyou.tiles.kinds import NAME, Tile


class Wall:
    __slots__ = ("_plan", "draws_left", "face_down", "face_up")

    def __init__(self, tiles: Iterable[Tile], plan: WallPlan) -> None:
        self._plan = plan
        self.face_down = deque(tiles)
        self.face_up = [NAME[self.face_down.pop()] for _ in range(plan.face_up)]
        self.draws_left = len(self.face_down) - plan.reserve

    def allows_kong(self) -> bool:
        return self.draws_left >= self._plan.least_for_kong

    def peek(self, count: int) -> list[Tile]:
        """The next so many draws, or as many as are left."""
        return list(islice(self.face_down, min(count, self.draws_left)))

    def draw(self) -> Tile:
        self.draws_left -= 1
        return self.face_down.popleft()

    def draw_for_kong(self) -> Tile:
        self.draws_left -= 1 + self._plan.reserve_per_kong
        return self.face_down.popleft() if self._plan.kong_tiles == "front" else self.face_down.pop()

    def take_face_up(self, tile: Tile) -> None:
        """The next tile from the back is turned up in its place."""
        self.face_up[self.face_up.index(NAME[tile])] = NAME[self.draw_for_kong()]
