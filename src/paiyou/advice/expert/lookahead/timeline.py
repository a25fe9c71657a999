"""The turns that are left.

A hand's *worths* are an array by turn: the points that it would add to those of giving up, if the seat held
it at the start of that turn. They allow for the chance that play never gets so far. Turn 0 is a spare draw,
such as a kong brings. The next real turn is 1, and the last place is for the wall's end.
"""

from functools import cache

import numpy as np

from paiyou.advice.expert.lookahead.batch import Integers
from paiyou.advice.expert.parts.features import MOST_TURNS, Numbers
from paiyou.advice.expert.parts.pace import FARTHEST

NOW = 1
_SUREST = 0.9
# For `eventually`: how each step is narrower than the last, and the chances of a first step that it knows.
_NARROWING = 0.9
_FINEST, _LIKELIEST = 0.004, 1.4
_DELAYS = np.arange(MOST_TURNS + 2)


@cache
def _delays() -> Numbers:
    """By tiles missing, chance of the first step and turn, that a hand becomes ready just then."""
    first = np.arange(0, _LIKELIEST, _FINEST)
    table = np.zeros((FARTHEST + 1, len(first), len(_DELAYS)))
    table[:, :, 0] = 1
    for missing, delays in enumerate(table):
        for step in range(1, missing):
            rate, waiting = np.minimum(first * (step / (missing - 1)) ** _NARROWING, _SUREST), 0 * first
            for turn in _DELAYS:
                delays[:, turn], waiting = waiting * rate, waiting * (1 - rate) + delays[:, turn]
    return table


class Timeline:
    def __init__(self, draws_left: int, draws_a_turn: Numbers) -> None:
        drawn_before = draws_a_turn.cumsum() - draws_a_turn
        shares = np.minimum((draws_left - drawn_before) / draws_a_turn, 1)
        self.shares = np.concatenate([[draws_left > 0], shares[shares > 0], [1]])
        """How much of each turn there are tiles for."""
        self.turns = len(self.shares) - 2

    def per_turn(self, amounts: Numbers) -> Numbers:
        """Of amounts by whole turns from now, those that there is time for."""
        in_time: Numbers = np.concatenate([[0], amounts[: self.turns], [0]]) * self.shares
        return in_time

    def awaiting(self, gains: Numbers, chances: Numbers) -> Numbers:
        """The worths of hands that expect those gains in each turn, until a chance that each has comes up."""
        going_on = 1 - np.minimum(chances, _SUREST)[:, None] * self.shares[:-1]
        unchanged = np.ones(gains.shape)
        going_on.cumprod(axis=1, out=unchanged[:, 1:])
        worths: Numbers = (gains * self.shares * unchanged)[:, ::-1].cumsum(axis=1)[:, ::-1] / unchanged
        return worths

    def stepping(self, outcomes: Numbers, chances: Numbers, tolls: Numbers | float = 0.0) -> Numbers:
        """The same for hands that must change first. `outcomes` sums each chance times where it leads."""
        gains = np.zeros(outcomes.shape)
        gains[:, :-1] = outcomes[:, 1:] * (_SUREST / np.maximum(chances, _SUREST))[:, None]
        return np.maximum(self.awaiting(gains - tolls, chances), 0)

    def eventually(
        self, ready: Numbers, missing: Integers, first: Numbers, tolls: Numbers | float
    ) -> Numbers:
        """With no search, the worths of hands that lack so many tiles, from those that they have once ready.

        `first` is the chance a turn of each one's next step.
        """
        table, turns = _delays(), len(self.shares)
        delays = table[missing, np.minimum(first / _FINEST, table.shape[1] - 1).astype(int), :turns]
        then = np.add.outer(_DELAYS[:turns], _DELAYS[:turns])
        padded = np.zeros((len(ready), 2 * turns))
        padded[:, :turns] = ready
        worths = (padded.take(then, axis=1) @ delays[:, :, None])[:, :, 0]
        if isinstance(tolls, np.ndarray):
            worths -= (1 - delays.cumsum(axis=1)) @ np.append(tolls, 0 * tolls)[then]
        return np.maximum(worths, 0)


def still_to_come(amounts: Numbers) -> Numbers:
    """By turn, the sum of the later turns' amounts."""
    later: Numbers = amounts.sum() - amounts.cumsum()
    return later
