"""How much weight the adviser gives each of its ideas."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Tuning:
    """A weight of 0 leaves an idea out, which is how `bench/ideas.py` finds what it is worth."""

    searched: int = 3
    """How many of the likeliest discards are searched. The rest are estimated."""
    caution: float = 1.0
    """The risk of this discard, and of those still to come."""
    tempo: float = 1.25
    """The draw that a claim forgoes."""
    kong_hopes: float = 0.8
    """Income from kongs not yet made. It is under 1 since the tiles may be needed otherwise."""
    patterns: float = 1.15
    """Seven pairs, all pungs and one suit, where they lie off the shortest way."""
    feats: float = 1.0
    """Wins by discards."""
    face_up: float = 1.0
    """Planning a kong flower."""
    patience: float = 1.0
    """Staying undeclared to improve."""
