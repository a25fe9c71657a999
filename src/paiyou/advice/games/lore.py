"""What the adviser asks about a game. These answers serve any game that has no module of its own."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from paiyou.advice.position import Holding, Position
from paiyou.engine.melds import Meld
from paiyou.tiles.kinds import Tile
from paiyou.tiles.steps import Packed, Step


class Lore:
    chows: ClassVar[bool] = True

    def __init__(self, position: Position) -> None:
        self.position = position

    def may_win_on(self, waits: Sequence[Tile]) -> bool:
        """Whether a hand with these waits is allowed to play for them."""
        return True

    def other_winnings(
        self, hand: Packed, melds: Sequence[Meld], waits: Sequence[Step]
    ) -> tuple[float, float]:
        """The points and the chance a turn that a ready hand has besides drawing or being given a wait."""
        return 0.0, 0.0

    def plans(self, holding: Holding) -> Iterator[tuple[str, float]]:
        """Ways to win that only this game has, each by its id, with the worth of playing for it."""
        return iter(())

    def caution(self, tile: Tile) -> str | None:
        """The id of a phrase that belongs with any advice to put this tile face up."""
        return None
