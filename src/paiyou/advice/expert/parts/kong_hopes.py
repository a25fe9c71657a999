"""The income to expect from kongs that are not yet made."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from paiyou.advice.visible import Holding
from paiyou.tiles.kinds import COPIES, Tile

_OWN_WIN_RATE = 0.08
# The tiles may be needed otherwise.
_REALISED = 0.8


@dataclass(frozen=True)
class KongHopes:
    unseen: Sequence[int]
    drawn: Sequence[float]
    thrown: Callable[[Tile], float]
    worths: Callable[[Tile], tuple[float, float]]
    """Of an exposed and of a concealed kong."""
    mean_turns: float
    """Before another seat ends the hand."""
    late_kongs_pay: bool

    def of(self, holding: Holding) -> float:
        ending, hopes = 1 / max(self.mean_turns, 0.01) + _OWN_WIN_RATE, 0.0
        pungs = {meld.tiles[0] for meld in holding.melds if meld.kind == "pung"}
        concealed = holding.concealed
        for kind in sorted(pungs.union([kind for kind, held in enumerate(concealed.counts) if held > 1])):
            held, punged = concealed.counts[kind], kind in pungs
            if held + 3 * punged + self.unseen[kind] < COPIES:
                continue
            if kind in concealed.wild or kind in concealed.void:
                continue
            drawn, thrown, (exposed, hidden) = self.drawn[kind], self.thrown(kind), self.worths(kind)
            from_pung = drawn * exposed / (drawn + ending)
            from_three = (drawn * hidden + thrown * exposed) / (drawn + thrown + ending)
            if punged:
                hopes += 0.5 * exposed * self.late_kongs_pay if held else from_pung
            elif held == 2:
                hopes += (drawn * from_three + thrown * from_pung) / (drawn + thrown + ending / 2) / 2
            else:
                hopes += from_three if held == 3 else 0.5 * hidden
        return hopes * _REALISED
