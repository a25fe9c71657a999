"""What is at stake in a hand of Sichuan."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache

import numpy as np

from paiyou.advice import facts as f
from paiyou.advice.expert.lookahead.batch import (
    MOST_SETS,
    Aim,
    Columns,
    Flags,
    HandBatch,
    Integers,
    Route,
    lacking_for_pairs,
    lacking_for_sets,
)
from paiyou.advice.expert.lookahead.stakes import Stakes, WinChances, WinPrices
from paiyou.advice.expert.lookahead.timeline import NOW, Timeline, still_to_come
from paiyou.advice.expert.parts.features import Numbers
from paiyou.advice.expert.parts.forecast import Weights
from paiyou.advice.standing import HandStanding
from paiyou.advice.visible import Holding, melds_of, void_of
from paiyou.engine.melds import Meld
from paiyou.engine.ruleset import Rules
from paiyou.engine.views import View
from paiyou.games.sichuan.patterns import fan_of
from paiyou.tiles.kinds import COPIES, KINDS, SUIT, SUITS, Tile, is_terminal_or_honour

_PURE = f.Plan("a hand all in one suit", "清一色")
_PUNGS = f.Plan("all pungs", "对对胡")
_PAIRS = f.Plan("seven pairs", "七对")
_ROOT = f.Plan("a root", "根")
_TERMINALS = [is_terminal_or_honour(kind) for kind in KINDS]

# Roughly: the value of another's win, what it costs each seat in play, and how many are ready at the end.
_OTHERS_VALUE, _A_LOSS, _READY_AT_END = 1.7, 1.4, 0.8
# By mode, what one more root adds to a hand.
_A_ROOT = {"xuezhan": 1.0, "xueliu": 3.0}
# One suit is weighed up to so many tiles beyond the shortest way, and so many in all.
_PURE_DETOUR, _FARTHEST = 4, 7
# With so few turns left, advice speaks of the wall's end.
_LAST_TURNS = 2


class SichuanStakes(Stakes):
    kongs_paid = 0.0

    def __init__(self, rules: Rules, view: View, weights: Weights) -> None:
        super().__init__(rules, view, weights)
        self._cap, self.winners_stay = int(rules.options["cap"]), rules.options["mode"] == "xueliu"
        opponents, wins = len(self.opponents), self.forecast.wins_each
        leaving = 0 * wins if self.winners_stay else wins
        staying = np.exp(-leaving.cumsum())
        # Play goes round faster as winners leave.
        in_play = 1 + opponents * staying / np.maximum(1 - (1 - staying) ** opponents, 1e-9)
        self.timeline = timeline = Timeline(view.draws_left, in_play)
        self._staying: Numbers = np.exp(-timeline.per_turn(leaving).cumsum())
        """By turn, that a given opponent is still in play."""
        left = opponents * float(self._staying[-1])
        earned = sum(each.points for each in view.payments if each.payee == self.seat and each.tile)
        self._not_ready = left * _READY_AT_END * _OTHERS_VALUE + earned * min(left, 1)
        self._collected = left * (1 - _READY_AT_END)
        losses = opponents * self._staying * timeline.per_turn(wins) * _A_LOSS
        self.giving_up = -float(losses.sum()) - self._not_ready
        self._escaped = still_to_come(losses) + self._not_ready
        self.mean_turns = float(self._staying[NOW:-1].sum())
        self._costs = np.sum([self.forecast.waits[seat] * self._value_to(seat) for seat in self.opponents], 0)

    def _value_to(self, seat: int) -> float:
        """What a seat's next win is likely to be worth."""
        if won := [win.multiplier for win in self.view.wins if win.winner == seat]:
            return won[-1]
        melds = melds_of(self.view, seat)
        is_pure = len(melds) > 1 and len({SUIT[meld.tiles[0]] for meld in melds}) == 1
        fan = sum(meld.is_kong for meld in melds) + is_pure + max(len(melds) - 2, 0)
        return float(min(1.3 * 2**fan, self._cap))

    def routes(self, holding: Holding) -> Iterator[Route]:
        held, melds = self.holding.concealed, holding.melds
        kinds = tuple(kind for kind in self.rules.setup.kinds if kind not in holding.concealed.void)
        nearest = lacking_for_sets(held, kinds)
        yield Route(Aim.SETS, kinds, nearest)
        melded = {meld.tiles[0] for meld in melds}
        for suit in SUITS:
            is_open = suit[0] in kinds and melded.issubset(suit)
            if is_open and (lacking := lacking_for_sets(held, suit)) <= min(
                nearest + _PURE_DETOUR, _FARTHEST
            ):
                yield Route(Aim.SETS, suit, lacking, _PURE, factor=4, wait=4)
        counts = [held.counts[kind] for kind in kinds]
        triplets = len(self.holding.melds) + sum(count > 2 for count in counts)
        lacking = 2 * (MOST_SETS - triplets) + 1 - min(counts.count(2), MOST_SETS + 1 - triplets)
        if lacking <= min(nearest + 2, 4):
            yield Route(Aim.TRIPLETS, kinds, lacking, _PUNGS, factor=2, wait=3)
        if not melds and (lacking := lacking_for_pairs(held)) <= min(nearest + 1, 3):
            yield Route(Aim.PAIRS, kinds, lacking, _PAIRS, factor=4, wait=2.5)

    def prices(self, hands: HandBatch, melds: Sequence[Meld], waits: Flags) -> WinPrices:
        """As `patterns_of` would have them, but for the patterns of `outside_258`."""
        columns, (rows, tiles) = hands.columns, np.nonzero(waits)
        concealed = hands.changed(rows, tiles, 1).counts
        whole = concealed + _melded(columns, tuple(melds))
        held = whole > 0
        fits = {
            "root": _roots(whole),
            "pure_suit": ~(held & (columns.suit != columns.suit[tiles, None])).any(axis=1),
            "seven_pairs": not melds and ~(concealed & 1).any(axis=1),
            "all_pungs": ((concealed > 0).sum(axis=1) == hands.sets + 1) & (concealed % 3 != 1).all(axis=1),
            "golden_hook": len(melds) == MOST_SETS,
        }
        if self.rules.options["concealed_simples"]:
            fits["concealed"] = all(meld.kind == "concealed_kong" for meld in melds)
            fits["simples"] = held @ columns.of(_TERMINALS) == 0
        factors = np.zeros(waits.shape)
        factors[rows, tiles] = 2.0 ** sum(fan_of([pattern]) * times for pattern, times in fits.items())
        return self._priced(factors)

    def typical_prices(self, hands: HandBatch, melds: Sequence[Meld], route: Route) -> WinPrices:
        return self._priced(
            1.1 * route.factor * 2.0 ** _roots(hands.counts + _melded(hands.columns, tuple(melds)))
        )

    def _priced(self, factors: Numbers) -> WinPrices:
        value = np.minimum(factors, self._cap)
        adds_fan = self.rules.options["self_draw"] == "add_fan"
        share = np.minimum(2 * factors, self._cap) if adds_fan else value + (factors > 0)
        return WinPrices(share * len(self.opponents), value)

    def ready_worths(self, chances: WinChances) -> Numbers:
        gains = chances.points[:, None] * self._staying
        gains[:, -1] = (chances.best > 0) * self._not_ready + chances.best * self._collected
        if self.winners_stay:
            every_win: Numbers = (gains * self.timeline.shares)[:, ::-1].cumsum(axis=1)[:, ::-1]
            return every_win
        gains[:, :-1] += chances.rate[:, None] * self._escaped[:-1]
        return self.timeline.awaiting(gains, chances.rate)

    def win_worth(self, points: int) -> float:
        return points if self.winners_stay else points - self.giving_up

    def after_risk(self, tile: Tile, worth: float) -> float:
        return worth - self.avoidable * (float(self._costs[tile]) + 2 * self.forecast.gives_kong[tile])

    def kong_worths(self, kind: Tile) -> tuple[float, float]:
        root, payers = _A_ROOT[str(self.rules.options["mode"])], len(self.opponents)
        return (2 + payers) / 2 + root, 2 * payers + root

    def caution(self, tile: Tile) -> f.Fact | None:
        is_safe = all(tile in void_of(self.rules, self.view, other) for other in self.opponents)
        return f.VoidForAll(tile) if is_safe else None

    def remarks(self, after: HandStanding, plan: f.Plan | None) -> Iterator[f.Fact]:
        concealed, melds = after.holding
        tiles = [*concealed, *(tile for meld in melds for tile in meld.tiles)]
        if self.view.draws_left <= _LAST_TURNS * (len(self.opponents) + 1):
            yield f.UnreadyAtEnd() if after.away else f.ReadyAtEnd()
        elif plan == _PURE:
            suit, held = Counter(SUIT[tile] for tile in tiles).most_common(1)[0]
            is_open = SUITS[suit] != concealed.void and all(SUIT[meld.tiles[0]] == suit for meld in melds)
            if is_open and len(tiles) > held > len(tiles) / 2:
                yield f.MostlyOneSuit(suit, held, _PURE)
        if fours := [tile for tile in tiles if tiles.count(tile) == COPIES and tile not in concealed.void]:
            yield f.FourAlike(fours[0], _ROOT)


@lru_cache(maxsize=64)
def _melded(columns: Columns, melds: tuple[Meld, ...]) -> Integers:
    counts = np.bincount([tile for meld in melds for tile in meld.tiles], minlength=len(KINDS) + 1)
    return counts.take(columns.kinds).astype(np.int8)


def _roots(whole: Integers) -> Integers:
    roots: Integers = (whole[:, :-1] >= COPIES).sum(axis=1)
    return roots
