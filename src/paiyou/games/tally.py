"""Scores a hand that was played with real tiles, from what its players say of it."""

from collections import Counter
from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from paiyou.engine.dealing import SEATS
from paiyou.engine.melds import Meld, MeldKind
from paiyou.engine.options import OptionValue
from paiyou.engine.ruleset import Rules
from paiyou.engine.scoring import Score, Win
from paiyou.games import rules_for
from paiyou.tiles.concealed import Concealed
from paiyou.tiles.kinds import BY_NAME, COPIES, RUN_STARTS

_Seat: TypeAlias = Annotated[int, Meta(ge=0, lt=SEATS)]
_TileName: TypeAlias = Annotated[str, Meta(pattern=r"\A([1-9][mps]|[1-7]z)\Z")]
_FULL_HAND = 14


class NoWin(ValueError):
    """Its message is an id: why the account is of no win."""


class ToldMeld(Struct, frozen=True, forbid_unknown_fields=True):
    seat: _Seat
    kind: MeldKind
    tile: _TileName
    """A chow's lowest."""
    giver: _Seat | None = None
    giver_declared: bool = False


class ToldHand(Struct, frozen=True, forbid_unknown_fields=True):
    rules: str
    tiles: list[_TileName]
    """The winner's concealed tiles, with the winning tile last."""
    options: dict[str, OptionValue] = {}
    melds: list[ToldMeld] = []
    """The winner's, in order, and any kongs of the others."""
    winner: _Seat = 0
    dealer: _Seat = 0
    giver: _Seat | None = None
    giver_declared: bool = False
    robbed: bool = False
    kongs_before: Annotated[int, Meta(ge=0, le=4)] = 0
    """How many of the winner's last kongs led straight to the winning tile."""
    before_first_discard: bool = False
    feat: str | None = None


def tally(told: ToldHand) -> Score:
    """Raises `NoWin`, or `OptionError`."""
    rules = rules_for(told.rules, told.options)
    melds = [[_meld(rules, meld) for meld in told.melds if meld.seat == seat] for seat in range(SEATS)]
    tiles = [] if told.feat else [BY_NAME[name] for name in told.tiles]
    own = melds[told.winner]
    kongs = [meld.kind for meld in own if meld.is_kong]
    counts = Counter([*tiles, *(tile for seat in melds for meld in seat for tile in meld.tiles)])
    if any(count > COPIES for count in counts.values()):
        raise NoWin("fifth_copy")
    if not told.feat and (not tiles or len(tiles) + 3 * len(own) != _FULL_HAND):
        raise NoWin("tile_count")
    if _contradicts_itself(rules, told, own, len(kongs)):
        raise NoWin("impossible")
    win = Win(
        winner=told.winner,
        dealer=told.dealer,
        concealed=Concealed(tiles, seven_pairs=rules.seven_pairs),
        tile=tiles[-1] if tiles else None,
        melds=melds,
        declared=[
            seat == told.winner or (seat == told.giver and told.giver_declared) for seat in range(SEATS)
        ],
        giver=told.giver,
        robbed=told.robbed,
        kongs_before=kongs[len(kongs) - told.kongs_before :],
        before_first_discard=told.before_first_discard,
        feat=told.feat,
    )
    if not told.feat and win.concealed.missing():
        raise NoWin("no_shape")
    if win.robbed and win.tile is not None and win.all_tiles.count(win.tile) > 1:
        raise NoWin("fifth_copy")
    if refusal := rules.refusal(win):
        raise NoWin(refusal)
    return rules.score(win)


def _meld(rules: Rules, told: ToldMeld) -> Meld:
    tile = BY_NAME[told.tile]
    if told.giver == told.seat or (told.kind == "chow" and not (rules.chows and tile in RUN_STARTS)):
        raise NoWin("impossible")
    tiles = (
        (tile, tile + 1, tile + 2)
        if told.kind == "chow"
        else (tile,) * (3 if told.kind == "pung" else COPIES)
    )
    return Meld(told.kind, tiles, told.giver, giver_declared=told.giver_declared)


def _contradicts_itself(rules: Rules, told: ToldHand, own: list[Meld], kongs: int) -> bool:
    if told.feat and (told.feat not in (feat.id for feat in rules.feats) or own or told.giver is not None):
        return True
    if told.before_first_discard:
        must_have_discarded = any(meld.kind in ("chow", "pung", "added_kong") for meld in own)
        if rules.declares or must_have_discarded or (told.winner == told.dealer and told.giver is not None):
            return True
    if told.giver is None:
        return told.robbed or told.kongs_before > kongs
    return told.giver == told.winner or told.kongs_before > 0
