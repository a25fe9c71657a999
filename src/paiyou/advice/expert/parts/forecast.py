"""Where the unseen tiles probably are, and how long the hand will last: the estimates fitted by self-play."""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files

import msgspec
import numpy as np

from paiyou.advice.expert.parts.features import others_of, pace_features, tile_features
from paiyou.engine.views import View


class Weights(msgspec.Struct, frozen=True):
    """Each estimate is the exponential of a weighted sum of features."""

    seats: int
    """At the tables that they were fitted at."""
    waits: list[float]
    """That a seat, declared if it must be, would win on a kind."""
    holds: list[float]
    """That a seat holds a given unseen copy."""
    throws: list[float]
    """That a given unseen copy is a seat's discard in one of its next turns."""
    throws_later: list[float]
    """The same for the turns after those, by when the early discards are spent."""
    kongs: list[float]
    """That a seat holds three of a kind."""
    pace: list[float]
    """That another seat wins in a given turn."""


@cache
def weights_for(game: str) -> Weights:
    return msgspec.json.decode((files("paiyou.advice.expert") / f"{game}.json").read_bytes(), type=Weights)


class Forecast:
    """Lists of chances by kind. Those of getting a tile are for each unseen copy, in one turn."""

    def __init__(
        self, weights: Weights, view: View, seat: int, unseen: Sequence[int], declaring: bool
    ) -> None:
        heads = np.array([weights.waits, weights.holds, weights.throws, weights.throws_later, weights.kongs])
        waits, holds, throws, later, kongs = (
            np.exp(heads @ tile_features(view, seat, unseen)).swapaxes(0, 1).clip(0, 0.6)
        )
        may_win = np.array(
            [not declaring or view.seats[o].declared_at is not None for o in others_of(view, seat)]
        )
        in_wall = np.maximum(1 - holds.sum(axis=0), 0.1)
        self.drawn: list[float] = (in_wall / max(in_wall @ unseen, 1)).tolist()
        self.thrown: list[list[float]] = np.column_stack([throws.sum(axis=0), later.sum(axis=0)]).tolist()
        """In the next turns, and in those after."""
        self.thrown_before: list[list[float]] = np.column_stack([throws[-1], later[-1]]).tolist()
        """By the seat's 上家 alone."""
        self.gives_win: list[float] = (1 - (1 - waits[may_win]).prod(axis=0)).tolist()
        self.gives_win_later: list[float] = waits[~may_win].sum(axis=0).tolist()
        """Added to that if the undeclared seats were to declare."""
        self.gives_kong: list[float] = (kongs.sum(axis=0) * np.equal(unseen, 3)).tolist()
        opponents = (len(view.seats) - 1) / (weights.seats - 1)
        ending = opponents * np.exp(pace_features(view, seat) @ weights.pace)
        self.ending: list[float] = ending.clip(0, 0.7).tolist()
        """By turns from now, that another seat wins then, if none has before."""
