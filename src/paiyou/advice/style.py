"""How much weight the adviser gives each of its ideas."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Style:
    """A weight of 0 leaves an idea out, which is how `bench/ideas.py` finds what it is worth."""

    searched: int = 4
    """How many of the likeliest discards are searched. The rest are estimated."""
    widening: int = 2
    """Up to how many tiles from a win the search tries draws that only improve the hand."""
    caution: float = 1.0
    """The risk of this discard."""
    foresight: float = 1.0
    """The risk of the discards still to come."""
    kong_hopes: float = 0.8
    patterns: float = 1.0
    """Seven pairs, all pungs and one suit, where they lie off the shortest way."""
    feats: float = 1.0
    face_up: float = 1.0
    patience: float = 1.0
    """Staying undeclared to improve."""
    greed: float = 0.0
    haste: float = 1.0
    blend: float = 3.0
    shrink: float = 1.0
    far: int = 4
    tempo: float = 1.0
    detour: float = 0.92
    claiming: float = 1.0
    mend: float = 0.06
    push: float = 0.5
    back: float = 0.85
