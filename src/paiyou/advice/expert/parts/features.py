"""What the table shows of the other hands, as the numbers that the fitted estimates weigh."""

from collections.abc import Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from paiyou.advice.visible import is_fixed, opponents_of, void_of
from paiyou.engine.ruleset import Rules
from paiyou.engine.views import View
from paiyou.tiles.kinds import BY_NAME, COPIES, KINDS, NAME, NUMBER, SUIT, is_honour

Numbers: TypeAlias = NDArray[np.float64]

MOST_TURNS = 18

_SUITED = np.array([not is_honour(kind) for kind in KINDS], float)
_HONOUR = 1 - _SUITED
_FROM_MIDDLE = np.array([abs(NUMBER[kind] - 5) for kind in KINDS]) * _SUITED
_SAME_SUIT = np.equal.outer(SUIT, SUIT) * _SUITED
_FIXED = np.array(
    [_HONOUR, *(far == _FROM_MIDDLE for far in (2, 3, 4)), (np.array(NUMBER) > 5) * _SUITED], float
)
_CLASSES = np.array([np.ones(len(KINDS)), _HONOUR, _FROM_MIDDLE / 4])


def _shift(by: int) -> Numbers:
    """`counts @ _shift(by)` holds, for each kind, the count of the kind so much higher in its suit."""
    return np.where(_SAME_SUIT, np.eye(len(KINDS), k=-by), 0.0)


_NEIGHBOURS = np.array([_shift(by) for by in (-2, -1, 1, 2)])
_ONE_AWAY, _TWO_AWAY = _shift(1) + _shift(-1), _shift(2) + _shift(-2)
# A two-sided wait takes tiles three apart, so discarding one of them speaks against the other.
_THREE_AWAY = (_shift(3) + _shift(-3)) / np.maximum((_shift(3) + _shift(-3)).sum(axis=0), 1)


def others_of(view: View, seat: int) -> list[int]:
    """The other seats in turn order, so that the last is the seat's 上家."""
    return [*range(seat + 1, len(view.seats)), *range(seat)]


def tile_features(rules: Rules, view: View, seat: int, unseen: Sequence[int]) -> Numbers:
    """An array by other seat, feature and kind."""
    left, others = np.array(unseen, float), others_of(view, seat)
    far_below, below, above, far_above = left @ _NEIGHBOURS
    copies = np.equal.outer(np.arange(COPIES), left)
    of_kind = np.concatenate(
        [
            _FIXED,
            [[name in view.wild for name in NAME]],
            copies * _HONOUR,
            copies * _SUITED,
            np.log1p([far_below * below + above * far_above, below * above]),
        ]
    )
    traces = np.array([_traces(rules, view, other) for other in others])
    thrown, latest, melded, passed, won_on, void = traces.swapaxes(0, 1)
    # Until a seat discards another suit, it may still hold its void.
    clearing = (void.any(axis=1) & ~(thrown > void * COPIES).any(axis=1))[:, None]
    ever = np.minimum(thrown, 1)
    of_both = np.stack(
        [
            ever * _SUITED,
            ever * _HONOUR,
            passed,
            ever @ _ONE_AWAY,
            ever @ _TWO_AWAY,
            ever @ _THREE_AWAY,
            latest @ (_ONE_AWAY + _TWO_AWAY),
            thrown @ _SAME_SUIT / 4,
            melded @ _SAME_SUIT / 3,
        ],
        axis=1,
    )
    of_seat = np.array([_progress(view, other) for other in others])
    return np.concatenate(
        [
            np.broadcast_to(of_kind, (len(others), *of_kind.shape)),
            (of_seat[:, :, None, None] * _CLASSES).reshape(len(others), -1, len(KINDS)),
            of_both,
            of_both * of_seat[:, -1, None, None],
            np.stack([void, void * clearing, (1 - void) * clearing, won_on, won_on @ _THREE_AWAY], axis=1),
        ],
        axis=1,
    )


def pace_features(view: View, seat: int) -> Numbers:
    """An array by turns from now and feature, for the chance that another seat wins in that turn."""
    others = [view.seats[other] for other in opponents_of(view, seat)]
    turn = sum(len(other.discards) for other in others) / len(others)
    declared = sum(map(is_fixed, others))
    melds = sum(len(other.melds) for other in others)
    ahead = np.arange(MOST_TURNS)
    soon = np.exp(-ahead / 4)
    lasting = np.array([1, declared, melds])
    fading = np.array([1, declared, declared > 0, melds, np.log1p(turn)])
    then = turn + ahead + 1
    return np.column_stack(
        [np.log(then), then / 10, np.tile(lasting, (MOST_TURNS, 1)), np.outer(soon, fading)]
    )


def _progress(view: View, seat: int) -> list[float]:
    shown = view.seats[seat]
    melds, turn = len(shown.melds), len(shown.discards)
    return [1, np.log1p(turn), turn / 10, melds == 1, melds == 2, melds > 2, is_fixed(shown)]


def _traces(rules: Rules, view: View, seat: int) -> Numbers:
    """By kind: a seat's discards, its last two, its melds, what it lately let pass or won on, its void."""
    shown, traces = view.seats[seat], np.zeros((6, len(KINDS)))
    thrown, latest, melded, passed, won_on, void = traces
    for kind in void_of(rules, view, seat):
        void[kind] = 1
    for name in shown.aside:
        won_on[BY_NAME[name]] = 1
    for name in filter(None, shown.discards):
        thrown[BY_NAME[name]] += 1
    for name in filter(None, shown.discards[-2:]):
        latest[BY_NAME[name]] = 1
    for meld in shown.melds:
        for name in meld.tiles:
            melded[BY_NAME[name]] += 1
    # A view doesn't order the discards of different seats, so turns are counted back from the newest.
    turns = 1 if shown.declared_at is None else len(shown.discards) - shown.declared_at - 1
    for other in view.seats if turns else ():
        for name in filter(None, other.discards[-turns:]):
            passed[BY_NAME[name]] = 1
    return traces
