"""Sets laid on the table."""

from typing import Literal, TypeAlias

from msgspec import Struct

from paiyou.tiles.kinds import Tile

MeldKind: TypeAlias = Literal["chow", "pung", "claimed_kong", "added_kong", "concealed_kong"]


class Meld(Struct, frozen=True):
    kind: MeldKind
    tiles: tuple[Tile, ...]
    giver: int | None = None
    claimed: Tile | None = None
    giver_declared: bool = False
    face_down: bool = False
    late: bool = False
    """An added kong whose tile was not the one just drawn."""

    @property
    def is_kong(self) -> bool:
        return len(self.tiles) == 4
