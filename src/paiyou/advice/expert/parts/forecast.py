"""Where the unseen tiles probably are, and how long the hand will last: the estimates fitted by self-play."""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files

import msgspec
import numpy as np

from paiyou.advice.expert.parts.features import Numbers, others_of, pace_features, tile_features
from paiyou.advice.visible import is_fixed, opponents_of, void_of
from paiyou.engine.ruleset import Rules
from paiyou.engine.views import View
from paiyou.tiles.kinds import BY_NAME


class Weights(msgspec.Struct, frozen=True):
    """Each estimate is the exponential of a weighted sum of features."""

    seats: int
    """At the tables that they were fitted at."""
    waits: list[float]
    """That a seat, declared if it must be, would win on a kind. It is empty if no discard ever wins."""
    holds: list[float]
    """That a seat holds a given unseen copy."""
    throws: list[float]
    """That a given unseen copy is a seat's discard in one of its next turns."""
    throws_later: list[float]
    """The same for the turns after those, by when the early discards are spent."""
    kongs: list[float]
    """That a seat holds three of a kind."""
    pace: list[float]
    """How often the other seats win in a given turn."""


@cache
def weights_for(game: str, table: str) -> Weights:
    """`table` is one of the `TABLES` of the game's expert."""
    fitted = (files("paiyou.advice.expert") / f"{game}.json").read_bytes()
    return msgspec.json.decode(fitted, type=dict[str, Weights])[table]


class Forecast:
    """Chances by kind. Those of getting a tile are for each unseen copy, in one turn."""

    def __init__(self, rules: Rules, view: View, unseen: Sequence[int], weights: Weights) -> None:
        assert view.seat is not None
        waiting = weights.waits or [0.0] * len(weights.holds)
        heads = np.array([waiting, weights.holds, weights.throws, weights.throws_later, weights.kongs])
        estimates = np.exp(heads @ tile_features(rules, view, view.seat, unseen)).swapaxes(0, 1).clip(0, 0.6)
        others, opponents = others_of(view, view.seat), opponents_of(view, view.seat)
        in_wall = np.maximum(1 - estimates[1].sum(axis=0), 0.1)
        waits, _, throws, later, kongs = estimates * [[other in opponents] for other in others]
        waits *= bool(weights.waits)
        for place, other in enumerate(others):
            if barred := [*void_of(rules, view, other), *map(BY_NAME.__getitem__, view.wild)]:
                waits[place, barred] = kongs[place, barred] = 0
        may_win = np.array([not rules.declares or is_fixed(view.seats[other]) for other in others])
        self.drawn: list[float] = (in_wall / max(in_wall @ unseen, 1)).tolist()
        self.thrown: list[list[float]] = np.column_stack([throws.sum(axis=0), later.sum(axis=0)]).tolist()
        """In the next turns, and in those after."""
        self.thrown_before: list[list[float]] = np.column_stack([throws[-1], later[-1]]).tolist()
        """By the seat's 上家 alone."""
        self.waits: dict[int, Numbers] = dict(zip(others, waits, strict=True))
        """By seat, that it would win on a kind, having declared if it must."""
        self.gives_win: list[float] = (1 - (1 - waits[may_win]).prod(axis=0)).tolist()
        self.gives_win_later: list[float] = waits[~may_win].sum(axis=0).tolist()
        """Added to that if the undeclared seats were to declare."""
        self.gives_kong: list[float] = (kongs.sum(axis=0) * np.equal(unseen, 3)).tolist()
        self.wins_each: Numbers = np.exp(pace_features(view, view.seat) @ weights.pace) / (weights.seats - 1)
        """By turns from now, how many wins to expect then of each opponent that is still in play."""
        self.ending: list[float] = (1 - np.exp(-len(opponents) * self.wins_each)).clip(0, 0.7).tolist()
        """By turns from now, that another seat wins then, if none has before."""
