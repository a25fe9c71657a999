"""How near a win a hand is, as it stands or as a move would leave it."""

from typing import NamedTuple

from paiyou.advice.visible import Holding, unseen_counts
from paiyou.advice.waits import PricedWait, price_waits
from paiyou.engine.ruleset import Rules
from paiyou.engine.views import View
from paiyou.tiles.kinds import Tile


class HandStanding(NamedTuple):
    """Of a hand between its turns."""

    holding: Holding
    away: int
    """Tiles from ready."""
    useful: int
    """Unseen tiles that would bring it nearer or, once it is ready, would win."""
    live_waits: tuple[PricedWait, ...] = ()
    """Those that can win in some way, and have an unseen copy."""


class Standings:
    def __init__(self, rules: Rules, view: View) -> None:
        self._rules, self._view = rules, view
        self.unseen = unseen_counts(view)

    def of(self, holding: Holding) -> HandStanding:
        concealed, unseen = holding.concealed, self.unseen
        if concealed.size % 3 == 2:  # It has a turn to take yet.
            return HandStanding(holding, max(concealed.missing() - 1, 0), 0)
        if concealed.missing() > 1:
            return HandStanding(
                holding, concealed.missing() - 1, sum(unseen[kind] for kind in concealed.useful())
            )
        waits = price_waits(self._rules, self._view, holding)
        live = tuple(each for each in waits if unseen[each.tile] and (each.by_discard or each.by_self_draw))
        return HandStanding(holding, 0, sum(unseen[each.tile] for each in live), live)

    def after_nearest_discards(self, holding: Holding) -> dict[Tile, HandStanding]:
        """By discard, for those that leave the hand nearest and keep its wildcards. Void tiles go first."""
        held = holding.concealed
        kinds = (
            [tile for tile in held if tile in held.void]
            or [tile for tile in held if tile not in held.wild]
            or held
        )
        rests = {tile: holding.without(tile) for tile in kinds}
        nearest = min(rest.concealed.missing() for rest in rests.values())
        return {tile: self.of(rest) for tile, rest in rests.items() if rest.concealed.missing() == nearest}
