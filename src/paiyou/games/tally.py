"""Scores a hand that was played with real tiles, from what its players say of it."""

from collections import Counter
from typing import Annotated, TypeAlias

from msgspec import Meta, Struct
from msgspec.structs import replace

from paiyou.engine.dealing import HAND_SIZE
from paiyou.engine.marks import OUT
from paiyou.engine.melds import Meld, MeldKind
from paiyou.engine.options import OptionValue
from paiyou.engine.ruleset import Rules
from paiyou.engine.scoring import Score, Way
from paiyou.engine.setup import MAX_SEATS, LotValue, check_lots
from paiyou.engine.views import SeatView, View, show_meld, show_setup
from paiyou.tiles.kinds import BY_NAME, COPIES, NAME, RUN_STARTS

_Seat: TypeAlias = Annotated[int, Meta(ge=0, lt=MAX_SEATS)]
_TileName: TypeAlias = Annotated[str, Meta(pattern=r"\A([1-9][mps]|[1-7]z)\Z")]
_MOST_MELDS = 4


class NoWin(ValueError):
    """Its message is an id: why the account is of no win."""


class ToldMeld(Struct, frozen=True, forbid_unknown_fields=True):
    seat: _Seat
    kind: MeldKind
    tile: _TileName
    """A chow's lowest."""
    giver: _Seat | None = None
    giver_declared: bool = False
    late: bool = False
    """An added kong whose tile was not the one just drawn."""


class ToldHand(Struct, frozen=True, forbid_unknown_fields=True):
    rules: str
    tiles: list[_TileName]
    """The winner's concealed tiles, with the winning tile last."""
    options: dict[str, OptionValue] = {}
    melds: list[ToldMeld] = []
    """The winner's, and any kongs of the others, in any order."""
    winner: _Seat = 0
    dealer: _Seat = 0
    giver: _Seat | None = None
    giver_declared: bool = False
    robbed: bool = False
    kongs_before: Annotated[int, Meta(ge=0, le=_MOST_MELDS)] = 0
    """How many of the winner's kongs led straight to the winning tile."""
    before_first_discard: bool = False
    feat: str | None = None
    last_kong: _TileName | None = None
    """The kong that the winning tile came for. It is needed only where it changes the score."""
    lots: dict[str, LotValue] = {}
    after_givers_kong: bool = False
    last_tile: bool = False
    """Won with the wall empty."""
    out: list[_Seat] = []
    """The seats that had left the hand."""
    shown: list[_TileName] = []
    """The tiles turned up after the win."""


def tally(rules: Rules, told: ToldHand) -> Score:
    """The score with its kong payments. Raises `NoWin`, or `OptionError`."""
    _check_tiles(rules, told)
    if _seats_conflict(rules, told) or _story_conflicts(rules, told):
        raise NoWin("impossible")
    runs = _runs_of_kongs(told)
    outcomes = [_outcome(rules, told, run) for run in runs] or ["impossible"]
    if any(outcome != outcomes[0] for outcome in outcomes):
        raise NoWin("which_kong")
    if isinstance(outcomes[0], str):
        raise NoWin(outcomes[0])
    return outcomes[0]


def _outcome(rules: Rules, told: ToldHand, run: list[ToldMeld]) -> Score | str:
    in_order = [*(meld for meld in told.melds if meld not in run), *run]
    melds = [[_meld(meld) for meld in in_order if meld.seat == seat] for seat in range(rules.setup.seats)]
    way = Way(giver=told.giver, robbed=told.robbed, kongs=[kong.kind for kong in run], feat=told.feat)
    tile = None if told.feat else BY_NAME[told.tiles[-1]]
    # A view doesn't tell whether a kong's feeder had declared, so the melds are put back whole.
    win = rules.win_for(_winners_view(rules, told, melds), tile, way)
    win = replace(win, melds=melds, after_givers_kong=told.after_givers_kong)
    score = rules.price_of(win)
    if isinstance(score, str):
        return score
    if why := rules.why_unreachable(win):
        return why
    if len(told.shown) > rules.tiles_to_show(win):
        return "too_many_shown"
    for_shown = rules.shown_payments(win, [BY_NAME[name] for name in told.shown])
    return replace(score, payments=[*score.payments, *for_shown, *rules.kong_payments(win)])


def _winners_view(rules: Rules, told: ToldHand, melds: list[list[Meld]]) -> View:
    """The table just before the win, as far as a score depends on it."""
    lots = check_lots([lot for lot in rules.setup.lots if not lot.secret], told.lots)
    declared = {told.winner, told.giver if told.giver_declared else None} if rules.declares else set()
    seats = [
        SeatView(
            held=HAND_SIZE - 3 * len(own),
            melds=[show_meld(meld) for meld in own],
            discards=[] if told.before_first_discard and seat == told.winner else [None],
            declared_at=0 if seat in declared else None,
            marks=(OUT,) if seat in told.out else (),
        )
        for seat, own in enumerate(melds)
    ]
    return View(
        seat=told.winner,
        dealer=told.dealer,
        tiles=[] if told.feat else told.tiles[:-1],
        drawn=None,
        seats=seats,
        draws_left=int(not told.last_tile),
        face_up=[],
        turn=None,
        offer=None,
        last_discarder=None,
        legal=[],
        result=None,
        setup=show_setup(rules.setup, lots),
        wild=tuple(NAME[kind] for kind in rules.wild_kinds(lots)),
    )


def _meld(told: ToldMeld) -> Meld:
    tile = BY_NAME[told.tile]
    if told.kind == "chow":
        return Meld("chow", (tile, tile + 1, tile + 2), told.giver)
    size = 3 if told.kind == "pung" else COPIES
    return Meld(told.kind, (tile,) * size, told.giver, giver_declared=told.giver_declared, late=told.late)


def _own(told: ToldHand) -> list[ToldMeld]:
    return [meld for meld in told.melds if meld.seat == told.winner]


def _runs_of_kongs(told: ToldHand) -> list[list[ToldMeld]]:
    """For each kong that could have given the winning tile, the kongs in a row that end with it."""
    if not told.kongs_before:
        return [] if told.last_kong else [[]]
    # A claim takes the turn from another seat, so only the first of a run can be a claimed kong.
    kongs = sorted((m for m in _own(told) if m.kind.endswith("kong")), key=lambda m: m.kind != "claimed_kong")
    runs = [
        [*(kong for kong in kongs if kong is not last), last][-told.kongs_before :]
        for last in kongs
        if told.last_kong in (None, last.tile)
    ]
    return [
        run
        for run in runs
        if len(run) == told.kongs_before and all(kong.kind != "claimed_kong" for kong in run[1:])
    ]


def _check_tiles(rules: Rules, told: ToldHand) -> None:
    if any(m.kind == "chow" and not (rules.chows and BY_NAME[m.tile] in RUN_STARTS) for m in told.melds):
        raise NoWin("impossible")
    tiles = [] if told.feat else [BY_NAME[name] for name in told.tiles]
    counts = Counter(
        [
            *tiles,
            *map(BY_NAME.__getitem__, told.shown),
            *(tile for meld in told.melds for tile in _meld(meld).tiles),
        ]
    )
    if told.robbed and tiles and not any(_is_robbed_pung(told, meld) for meld in told.melds):
        counts[tiles[-1]] += 3
    if any(count > COPIES for count in counts.values()):
        raise NoWin("fifth_copy")
    if not told.feat and (not tiles or len(tiles) + 3 * len(_own(told)) != HAND_SIZE + 1):
        raise NoWin("tile_count")
    if not counts.keys() <= set(rules.setup.kinds):
        raise NoWin("impossible")


def _is_robbed_pung(told: ToldHand, meld: ToldMeld) -> bool:
    return (meld.seat, meld.kind, meld.tile) == (told.giver, "pung", told.tiles[-1])


def _seats_conflict(rules: Rules, told: ToldHand) -> bool:
    seats = rules.setup.seats
    named = [told.winner, told.dealer, told.giver, *(seat for m in told.melds for seat in (m.seat, m.giver))]
    return (
        any(seat is not None and seat >= seats for seat in (*named, *told.out))
        or _leavers_conflict(rules, told)
        or told.giver == told.winner
        or any(count > _MOST_MELDS for count in Counter(meld.seat for meld in told.melds).values())
        or any(_giver_conflicts(told, meld, seats) for meld in told.melds if meld.giver is not None)
    )


def _leavers_conflict(rules: Rules, told: ToldHand) -> bool:
    out = set(told.out)
    return bool(out) and (
        "out" not in rules.asks or bool(out & {told.winner, told.giver}) or len(out) + 1 >= rules.setup.seats
    )


def _giver_conflicts(told: ToldHand, meld: ToldMeld, seats: int) -> bool:
    return (
        meld.giver == meld.seat
        or meld.kind == "concealed_kong"
        or (meld.kind == "chow" and meld.giver != (meld.seat - 1) % seats)
        or (meld.giver == told.giver and meld.giver_declared and not told.giver_declared)
    )


def _story_conflicts(rules: Rules, told: ToldHand) -> bool:
    if told.feat:
        known = told.feat in (feat.id for feat in rules.feats)
        if not known or _own(told) or told.giver is not None or told.before_first_discard:
            return True
    if told.before_first_discard and (rules.declares or _must_have_discarded(told)):
        return True
    return told.robbed or told.after_givers_kong if told.giver is None else told.kongs_before > 0


def _must_have_discarded(told: ToldHand) -> bool:
    own = _own(told)
    if told.winner == told.dealer:
        # Nobody else moves before the dealer's first discard.
        others_moved = told.giver is not None or len(own) < len(told.melds)
        if others_moved or any(meld.kind != "concealed_kong" for meld in own):
            return True
    return (
        any(meld.kind not in ("claimed_kong", "concealed_kong") for meld in own)
        or any(meld.giver == told.winner for meld in told.melds)
        or told.kongs_before < len(own)  # A kong's turn ends in a win, another kong or a discard.
    )
