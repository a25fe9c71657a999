"""How much a turn's delay costs.

The chance that another seat wins rises turn by turn, and the wall ends. The search needs something simpler:
one steady hazard, under which a step that comes at some rate is made with chance rate / (rate + hazard).
So the hazard is chosen to give the true cost of delay, and a scale for each distance gives the true level.
"""

from collections.abc import Sequence
from itertools import accumulate
from math import ceil, prod
from operator import mul

import numpy as np

from paiyou.advice.expert.parts.features import MOST_TURNS, Numbers

FARTHEST = 14
# By tiles missing, the chance a turn of a typical hand's next step.
_TYPICAL = (1.0, 0.17, 0.3, 0.52, 0.7, *[0.85] * (FARTHEST - 5))
_NARROW_WAIT, _WIDE_WAIT = 0.1, 0.25
_HAZARDS = (0.02, 20.0)


def _finishing_turns(wait_rate: float) -> Numbers:
    """By tiles missing and turn, the chance that a typical hand left alone would win just then."""
    turns = np.arange(MOST_TURNS + 1)
    rows = [(turns == 0).astype(float)]
    for rate in (wait_rate, *_TYPICAL[2:]):
        one_step = np.where(turns > 0, rate * (1 - rate) ** (turns - 1.0), 0)
        rows.append(np.convolve(rows[-1], one_step)[: len(turns)])
    return np.array(rows)[:, 1:]


_FINISHING = np.array([_finishing_turns(rate) for rate in (_NARROW_WAIT, _TYPICAL[1], _WIDE_WAIT)])


class TurnPace:
    def __init__(self, endings: Sequence[float], turns_left: float, missing: int) -> None:
        """`endings` holds, by turn, the chance that another seat wins then. `missing` is the hand's now."""
        endings = endings[: ceil(turns_left)]
        self.lasting = list(accumulate((1 - chance for chance in endings), mul, initial=1.0))
        """By turns from now, the chance that nobody else has won yet."""
        # A win comes partway through its turn, and the last turn may be cut short.
        in_time = [
            self.lasting[turn] * (1 - 0.6 * ending) * min(turns_left - turn, 1)
            for turn, ending in enumerate(endings)
        ]
        narrow, typical, wide = (_FINISHING[:, :, : len(in_time)] @ np.array(in_time)).tolist()
        near = max(min(missing, len(in_time)), 1)
        # Solves narrow / wide = chance(_NARROW_WAIT) / chance(_WIDE_WAIT) for the hazard.
        excess = narrow[near] / _NARROW_WAIT - wide[near] / _WIDE_WAIT
        hazard = (wide[near] - narrow[near]) / excess if excess > 1e-12 else _HAZARDS[1]
        self.hazard: float = min(max(hazard, _HAZARDS[0]), _HAZARDS[1])
        self.scale: list[float] = [
            chance / prod(rate / (rate + self.hazard) for rate in _TYPICAL[1 : steps + 1])
            for steps, chance in enumerate(typical)
        ]
        """By tiles missing, what turns a worth found under the steady hazard into points."""
