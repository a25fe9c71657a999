"""What wins, losses and kongs are worth. It is found by scoring specimen hands, so it suits any rules."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntFlag
from functools import lru_cache
from statistics import fmean
from typing import NamedTuple

from msgspec.structs import replace

from paiyou.engine.dealing import SEATS
from paiyou.engine.melds import Meld, MeldKind
from paiyou.engine.options import OptionValue
from paiyou.engine.ruleset import Rules
from paiyou.engine.scoring import Win, deltas_of
from paiyou.tiles.concealed import Concealed
from paiyou.tiles.kinds import BY_NAME, COPIES, KINDS, SUIT, Tile
from paiyou.tiles.notation import parse_tiles


class Shape(IntFlag):
    PLAIN = 0
    PURE = 1
    PUNGS = 2
    PAIRS = 4
    DRAGON = 8


_SPECIMENS = {
    Shape.PURE: "123234345678m99m",
    Shape.PUNGS: "111m222p333s555s99m",
    Shape.PAIRS: "1199m2255p3377s11z",
    Shape.DRAGON: "123456789m234p55s",
    Shape.PURE | Shape.PUNGS: "111333555777m99m",
    Shape.PURE | Shape.PAIRS: "11224455778899m",
    Shape.PURE | Shape.DRAGON: "123456789m234m99m",
}
_SPECIMEN_TILE = BY_NAME["9m"]
# Roughly, the shares of all wins.
_SELF_DRAWN, _GIVEN_DECLARED = 0.35, 0.25
_NO_MELDS: Sequence[Sequence[Meld]] = [()] * SEATS


class KongPoints(NamedTuple):
    """What kongs bring a seat, by how the hand ends."""

    won: float
    lost: float
    gave: float


@dataclass(frozen=True)
class Payoffs:
    """One seat's payoffs. Lists are by the kind of the winning or konged tile, and hold 0 for no win."""

    must_declare: bool
    by_draw: list[int]
    by_discard: list[int]
    giving: tuple[list[int], list[int]]
    """What giving the winning tile costs, undeclared and declared."""
    standing_by: float
    """What another's win costs on average, when one didn't give the tile."""
    factors: dict[int, float]
    """By `Shape`, how many plain wins it is worth."""
    concealed_kong: list[KongPoints]
    exposed_kong: list[KongPoints]
    feeding: tuple[list[int], list[int]]
    """What another's kong of one's discard costs, undeclared and declared."""


def payoffs_of(rules: Rules, is_dealer: bool) -> Payoffs:
    return _probe(type(rules), tuple(rules.options.items()), is_dealer)


def points_for(rules: Rules, win: Win, seat: int) -> int:
    return (
        0
        if rules.refusal(win)
        else deltas_of([*rules.score(win).payments, *rules.kong_payments(win)], SEATS)[seat]
    )


def plain_win(tile: Tile, winner: int, dealer: int) -> Win:
    """A self-draw with no pattern, at a table where all have declared."""
    runs = parse_tiles("123567p234678s" if SUIT[tile] == 0 else "123567m234678p")
    return Win(
        winner=winner,
        dealer=dealer,
        concealed=Concealed([*runs, tile, tile], seven_pairs=False),
        tile=tile,
        melds=_NO_MELDS,
        declared=[True] * SEATS,
    )


def kong_points(rules: Rules, melds: Sequence[Sequence[Meld]], seat: int, declared: bool) -> KongPoints:
    """What the kongs among these melds bring a seat."""
    flags = [declared or each != seat for each in range(SEATS)]
    others = [each for each in range(SEATS) if each != seat]

    def from_kongs(winner: int, giver: int | None) -> int:
        win = replace(plain_win(_SPECIMEN_TILE, winner, seat), melds=melds, declared=flags, giver=giver)
        return deltas_of(rules.kong_payments(win), SEATS)[seat]

    return KongPoints(
        won=from_kongs(seat, None),
        lost=sum(from_kongs(other, None) for other in others) / len(others),
        gave=sum(from_kongs(other, seat) for other in others) / len(others),
    )


@lru_cache(maxsize=512)
def _probe(game: type[Rules], options: tuple[tuple[str, OptionValue], ...], is_dealer: bool) -> Payoffs:
    rules, dealer = game(dict(options)), 0 if is_dealer else 2
    wins = [plain_win(kind, 0, dealer) for kind in KINDS]
    undeclared = [False, True, True, True]

    def giving(declared: Sequence[bool]) -> list[int]:
        return [-points_for(rules, replace(win, winner=1, giver=0, declared=declared), 0) for win in wins]

    def own_kongs(kind: MeldKind) -> list[KongPoints]:
        return [kong_points(rules, [[Meld(kind, (tile,) * COPIES)], [], [], []], 0, True) for tile in KINDS]

    def feeding(declared: bool) -> list[int]:
        kongs = (Meld("claimed_kong", (tile,) * COPIES, 0, tile, declared) for tile in KINDS)
        return [round(-kong_points(rules, [[], [kong], [], []], 0, True).lost) for kong in kongs]

    def standing_by(giver: int | None, declared: Sequence[bool]) -> float:
        lost = [replace(win, winner=1, giver=giver, declared=declared) for win in wins]
        return -fmean(points_for(rules, win, 0) for win in lost if not rules.refusal(win))

    plain = wins[_SPECIMEN_TILE]
    factors: dict[int, float] = {Shape.PLAIN: 1.0}
    for shape, tiles in _SPECIMENS.items():
        specimen = replace(
            plain, concealed=Concealed(parse_tiles(tiles), seven_pairs=rules.setup.seven_pairs)
        )
        factors[shape] = points_for(rules, specimen, 0) / points_for(rules, plain, 0)
    return Payoffs(
        must_declare=rules.refusal(replace(plain, declared=undeclared)) is not None,
        by_draw=[points_for(rules, win, 0) for win in wins],
        by_discard=[points_for(rules, replace(win, giver=1), 0) for win in wins],
        giving=(giving(undeclared), giving(plain.declared)),
        standing_by=_SELF_DRAWN * standing_by(None, plain.declared)
        + _GIVEN_DECLARED * standing_by(3, plain.declared)
        + (1 - _SELF_DRAWN - _GIVEN_DECLARED) * standing_by(3, undeclared[::-1]),
        factors=factors,
        concealed_kong=own_kongs("concealed_kong"),
        exposed_kong=own_kongs("added_kong"),
        feeding=(feeding(False), feeding(True)),
    )
