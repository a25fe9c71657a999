"""The "waits only" hints: facts about a seat's own hand, and no opinion. These are forms on the wire."""

from collections.abc import Sequence
from itertools import compress
from typing import TypeAlias

from msgspec import Struct

from paiyou.advice.visible import Holding, melds_of, open_feats, seen_tiles
from paiyou.advice.waits import PricedWait, price_waits
from paiyou.engine.marks import OUT
from paiyou.engine.moves import CLAIM_KONG, DISCARD, KONG, WIN
from paiyou.engine.ruleset import Rules
from paiyou.engine.views import View
from paiyou.tiles.concealed import Concealed
from paiyou.tiles.kinds import BY_NAME, COPIES, KINDS, NAME, Tile

# A feat is mentioned after this many discards, if no more than this many of its tiles are still to be drawn.
_FEAT_BEGUN = 3
_FEAT_WITHIN = 4


class Wait(Struct, frozen=True, array_like=True):
    """Points are what one player pays, kongs apart: the discarder, or each for a self-draw.

    They are None where the tile cannot win that way. Where one must declare, they suppose that all have.
    """

    tile: str
    unseen: int
    by_discard: int | None
    by_self_draw: int | None


class ReadyDiscard(Struct, frozen=True, array_like=True):
    tile: str
    may_declare: bool
    waits: tuple[Wait, ...]
    self_draw_only: str | None = None
    """The id of the pattern, if any, because of which that hand cannot win on another's tile."""


class Refused(Struct, frozen=True, array_like=True):
    """A tile that completes the shape, but doesn't win."""

    tile: str
    reason: str
    """A refusal of `Rules.price`, or `passed_win`."""


class FeatProgress(Struct, frozen=True, array_like=True):
    id: str
    made: int
    needed: int
    held: int
    """Tiles in hand that would count."""


class Outlook(Struct, frozen=True, omit_defaults=True):
    discards: tuple[ReadyDiscard, ...] = ()
    """On the seat's turn, each discard that leaves it ready."""
    waits: tuple[Wait, ...] = ()
    """Between turns."""
    refused: Refused | None = None
    feats: tuple[FeatProgress, ...] = ()
    kong_wins: tuple[str, ...] = ()
    """The face-up tiles that would win after a kong which the seat has made, may make, or is waiting for."""
    self_draw_only: str | None = None
    """As in `ReadyDiscard`, for `waits`."""


_NOTHING = Outlook()
_PRICES_KEPT = 8

Prices: TypeAlias = dict[bytes, list[PricedWait]]
"""The priced waits of a seat's latest ready hands, which are most of the work of an outlook."""


def may_have_outlook(rules: Rules, missing: int, discards: Sequence[Tile]) -> bool:
    """A test that needs no view, and rules out most seats."""
    if missing <= 1:
        return True
    if not rules.feats or len(discards) < _FEAT_BEGUN:
        return False
    return any(all(map(feat.qualifies, discards)) for feat in rules.feats)


def outlook(
    rules: Rules, view: View, *, was_offered_win: bool = False, prices: Prices | None = None
) -> Outlook | None:
    """What to show a seat, if anything.

    `was_offered_win` is for a seat that had `win` in the open claim window, and is no longer asked. Its
    view lacks `win`, just as does that of a seat which an earlier pass has barred.
    """
    if view.seat is None or view.result or view.choosing or OUT in view.seats[view.seat].marks:
        return None
    concealed, feats = rules.held(view), _feats(rules, view, view.seat)
    # A shape that only a void tile spoils is still worth explaining.
    shape = concealed.with_no_void() if concealed.voids else concealed
    if shape.missing() > 1:
        return Outlook(feats=feats) if feats else None
    near = _NearHand(rules, view, view.seat, concealed, {} if prices is None else prices)
    waits, self_draw_only = near.waits()
    refused = None if was_offered_win else near.refused(shape)
    found = Outlook(near.discards(), waits, refused, feats, near.kong_wins(), self_draw_only)
    return None if found == _NOTHING else found


def _feats(rules: Rules, view: View, seat: int) -> tuple[FeatProgress, ...]:
    if not rules.feats:
        return ()
    progress = (
        FeatProgress(feat.id, made, feat.discards, sum(feat.qualifies(BY_NAME[name]) for name in view.tiles))
        for feat, made in open_feats(rules, view, seat)
        if made >= _FEAT_BEGUN
    )
    return tuple(each for each in progress if each.needed - each.made - each.held <= _FEAT_WITHIN)


class _NearHand:
    """A hand that is complete, ready, or ready after a discard."""

    def __init__(self, rules: Rules, view: View, seat: int, concealed: Concealed, prices: Prices) -> None:
        self._prices = prices
        self._rules, self._view, self._seat, self._concealed = rules, view, seat, concealed
        self._seen = seen_tiles(view)
        self._must_discard = concealed.size % 3 == 2

    def discards(self) -> tuple[ReadyDiscard, ...]:
        legal, concealed, found = self._view.legal, self._concealed, []
        if not self._must_discard:
            return ()
        for tile in compress(KINDS, concealed.counts):
            if DISCARD[tile] in legal:
                concealed.remove(tile)
                if concealed.missing() == 1:
                    waits, self_draw_only = self._waits_of(concealed)
                    if waits:
                        found.append(
                            ReadyDiscard(NAME[tile], f"ready {NAME[tile]}" in legal, waits, self_draw_only)
                        )
                concealed.add(tile)
        return tuple(found)

    def waits(self) -> tuple[tuple[Wait, ...], str | None]:
        return ((), None) if self._must_discard else self._waits_of(self._concealed)

    def refused(self, shape: Concealed) -> Refused | None:
        view, offer = self._view, self._view.offer
        if WIN in view.legal:
            return None
        if view.drawn and not shape.missing():
            tile = view.drawn
        elif offer and offer.seat != self._seat and shape.completed_by(BY_NAME[offer.tile]):
            tile = offer.tile
        else:
            return None
        price = self._rules.price_now(view)
        if isinstance(price, str):
            return Refused(tile, price)
        return Refused(tile, "passed_win") if offer else None

    def kong_wins(self) -> tuple[str, ...]:
        if not self._view.face_up or not (rests := self._rests_after_kongs()):
            return ()
        return tuple(
            name
            for name in dict.fromkeys(self._view.face_up)
            if any(rest.completed_by(BY_NAME[name]) for rest in rests)
        )

    def _rests_after_kongs(self) -> list[Concealed]:
        view, concealed, counts = self._view, self._concealed, self._concealed.counts
        if self._must_discard:
            kongs = [tile for tile in compress(KINDS, counts) if KONG[tile] in view.legal]
        elif view.turn == self._seat or (view.offer and view.offer.kong and view.offer.seat == self._seat):
            return [concealed]
        else:
            offered = view.offer.tile if view.offer and CLAIM_KONG in view.legal else None
            threes = [tile for tile in compress(KINDS, counts) if counts[tile] == COPIES - 1]
            threes += [BY_NAME[meld.tiles[0]] for meld in view.seats[self._seat].melds if meld.kind == "pung"]
            kongs = [tile for tile in threes if self._unseen(tile) or NAME[tile] == offered]
        return [concealed.without(*[tile] * counts[tile]) for tile in kongs]

    def _waits_of(self, ready: Concealed) -> tuple[tuple[Wait, ...], str | None]:
        view, prices = self._view, self._prices
        # A win before one's first discard may be worth more.
        key = bytes([*ready.counts, self._must_discard or bool(view.seats[self._seat].discards)])
        if key not in prices:
            if len(prices) >= _PRICES_KEPT:
                del prices[next(iter(prices))]
            prices[key] = price_waits(self._rules, view, Holding(ready, tuple(melds_of(view, self._seat))))
        waits, self_draw_only = [], None
        for tile, given, drawn, pattern in prices[key]:
            waits.append(
                Wait(
                    NAME[tile],
                    self._unseen(tile),
                    given.share if given else None,
                    drawn.share if drawn else None,
                )
            )
            self_draw_only = self_draw_only or pattern
        return tuple(waits), self_draw_only

    def _unseen(self, tile: Tile) -> int:
        return COPIES - self._seen.count(NAME[tile])
