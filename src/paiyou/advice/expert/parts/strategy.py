"""What the shared search asks of a game's expert."""

from collections.abc import Iterator, Mapping, Sequence
from typing import ClassVar

from paiyou.advice.expert.parts.position import ExpertPosition
from paiyou.advice.facts import Fact, Plan
from paiyou.advice.visible import Holding
from paiyou.engine.melds import Meld
from paiyou.tiles.kinds import Tile
from paiyou.tiles.steps import Packed, TileStep


class Strategy:
    pairs_plan: ClassVar[Plan]
    """The game's name for the shape of pairs."""
    feat_plans: ClassVar[Mapping[str, Plan]] = {}
    """The same for its wins by discards, by their ids."""

    def __init__(self, position: ExpertPosition) -> None:
        self.position = position

    def may_win_on(self, waits: Sequence[Tile]) -> bool:
        """Whether a hand with these waits is allowed to play for them."""
        return True

    def other_winnings(
        self, hand: Packed, melds: Sequence[Meld], waits: Sequence[TileStep]
    ) -> tuple[float, float]:
        """The points and the chance a turn that a ready hand has besides drawing or being given a wait."""
        return 0.0, 0.0

    def plans(self, holding: Holding) -> Iterator[tuple[Plan, float]]:
        """Ways to win that only this game has, each with the worth of playing for it."""
        return iter(())

    def caution(self, tile: Tile) -> Fact | None:
        """What belongs with any advice to put this tile face up."""
        return None
