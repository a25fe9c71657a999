"""The "waits only" hints: facts about a seat's own hand, and no opinion. These are forms on the wire."""

from itertools import compress
from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from paiyou.advice.hints.waits import Wait, price_waits
from paiyou.advice.visible import Holding, discards_of, melds_of, open_feats, own_tiles, unseen_counts
from paiyou.engine.moves import CLAIM_KONG, DISCARD, KONG, WIN
from paiyou.engine.ruleset import Rules
from paiyou.engine.scoring import Win
from paiyou.engine.views import View
from paiyou.tiles.concealed import Concealed
from paiyou.tiles.kinds import BY_NAME, COPIES, KINDS, NAME, Tile

# A feat is mentioned after this many discards, if no more than this many of its tiles are still to be drawn.
FEAT_BEGUN = 3
_FEAT_WITHIN = 4


class ReadyDiscard(Struct, frozen=True, array_like=True):
    tile: str
    may_declare: bool
    waits: tuple[Wait, ...]


class Refused(Struct, frozen=True, array_like=True):
    """A tile that completes the shape, but doesn't win."""

    tile: str
    reason: str
    """An id of `Rules.refusal`, or `passed_win`."""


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


_NOTHING = Outlook()
_PRICES_KEPT = 8

Prices: TypeAlias = dict[bytes, list[tuple[Tile, int | None, int | None]]]
"""The waits of a seat's latest ready hands in one deal, with their points, which are dear to work out."""


def outlook(
    rules: Rules, view: View, *, answered: bool = False, prices: Prices | None = None
) -> Outlook | None:
    """What to show a seat, if anything.

    Pass `answered` once it has answered the open claim window: its view then lacks `win`, just as the
    view of a seat that an earlier pass has locked out does.
    """
    if view.seat is None or view.result:
        return None
    concealed, feats = own_tiles(rules, view), _feats(rules, view, view.seat)
    if concealed.missing() > 1:
        return Outlook(feats=feats) if feats else None
    near = _NearHand(rules, view, view.seat, concealed, {} if prices is None else prices)
    found = Outlook(near.discards(), near.waits(), near.refused(answered), feats, near.kong_wins())
    return None if found == _NOTHING else found


def _feats(rules: Rules, view: View, seat: int) -> tuple[FeatProgress, ...]:
    progress = (
        FeatProgress(feat.id, made, feat.discards, sum(feat.qualifies(BY_NAME[name]) for name in view.tiles))
        for feat, made in open_feats(rules, view, seat)
        if made >= FEAT_BEGUN
    )
    return tuple(each for each in progress if each.needed - each.made - each.held <= _FEAT_WITHIN)


class _NearHand:
    """A hand that is complete, ready, or ready after a discard."""

    def __init__(self, rules: Rules, view: View, seat: int, concealed: Concealed, prices: Prices) -> None:
        self._prices = prices
        self._rules, self._view, self._seat, self._concealed = rules, view, seat, concealed
        self._seats = range(len(view.seats))
        self._unseen = unseen_counts(view)
        self._melds = [melds_of(view, seat) if each == seat else [] for each in self._seats]
        self._melded = [tile for meld in self._melds[seat] for tile in meld.tiles]
        self._must_discard = concealed.size % 3 == 2

    def discards(self) -> tuple[ReadyDiscard, ...]:
        legal, concealed, found = self._view.legal, self._concealed, []
        if not self._must_discard:
            return ()
        for tile in compress(KINDS, concealed.counts):
            if DISCARD[tile] in legal:
                concealed.remove(tile)
                if concealed.missing() == 1 and (waits := self._waits_of(concealed, False)):
                    found.append(ReadyDiscard(NAME[tile], f"ready {NAME[tile]}" in legal, waits))
                concealed.add(tile)
        return tuple(found)

    def waits(self) -> tuple[Wait, ...]:
        if self._must_discard:
            return ()
        return self._waits_of(self._concealed, not discards_of(self._view, self._seat))

    def refused(self, answered: bool) -> Refused | None:
        view, offer = self._view, self._view.offer
        if WIN in view.legal:
            return None
        if view.drawn and not self._concealed.missing():
            drawn = self._as_it_stands(self._concealed, BY_NAME[view.drawn])
            # A view doesn't say that a tile came for an exposed kong, but no other cause is left.
            after_kong = replace(drawn, kongs_before=("added_kong",))
            reason = self._rules.refusal(drawn) or self._rules.refusal(after_kong)
            return Refused(view.drawn, reason) if reason else None
        if not offer or offer.seat == self._seat or not self._concealed.completed_by(BY_NAME[offer.tile]):
            return None
        tile = BY_NAME[offer.tile]
        offered = self._as_it_stands(self._concealed.plus(tile), tile)
        reason = self._rules.refusal(replace(offered, giver=offer.seat, robbed=offer.kong))
        if not reason and not answered and self._rules.options.get("passed_win") == "until_turn":
            reason = "passed_win"
        return Refused(offer.tile, reason) if reason else None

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
            threes += [meld.tiles[0] for meld in self._melds[self._seat] if meld.kind == "pung"]
            kongs = [tile for tile in threes if self._unseen[tile] or NAME[tile] == offered]
        return [concealed.without(*[tile] * counts[tile]) for tile in kongs]

    def _waits_of(self, ready: Concealed, before_first_discard: bool) -> tuple[Wait, ...]:
        key = bytes([*ready.counts, *self._melded, before_first_discard])
        if (prices := self._prices.pop(key, None)) is None:
            holding = Holding(ready, tuple(self._melds[self._seat]))
            prices = price_waits(self._rules, self._view, holding, before_first_discard)
        self._prices[key] = prices
        if len(self._prices) > _PRICES_KEPT:
            del self._prices[next(iter(self._prices))]
        return tuple([Wait(NAME[tile], self._unseen[tile], given, drawn) for tile, given, drawn in prices])

    def _as_it_stands(self, complete: Concealed, tile: Tile) -> Win:
        return Win(
            winner=self._seat,
            dealer=self._view.dealer,
            concealed=complete,
            tile=tile,
            melds=self._melds,
            declared=[seat.declared_at is not None for seat in self._view.seats],
        )
