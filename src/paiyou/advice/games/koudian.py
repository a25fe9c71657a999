"""Koudian: no chows, a least value for declaring, and paying for all three."""

from collections.abc import Sequence

from paiyou.advice.games.lore import Lore
from paiyou.games.koudian.rules import Koudian
from paiyou.tiles.kinds import Tile


class KoudianLore(Lore):
    chows = False

    def may_win_on(self, waits: Sequence[Tile]) -> bool:
        rules = self.position.rules
        assert isinstance(rules, Koudian)
        return rules.worth_declaring(waits)

    def caution(self, tile: Tile) -> str | None:
        position = self.position
        if position.declared or all(seat.declared_at is None for seat in position.view.seats):
            return None
        return "pays_for_all" if position.stakes.by_discard[tile] else "under_six"
