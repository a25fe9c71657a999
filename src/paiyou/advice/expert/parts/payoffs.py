"""What wins, losses and kongs are worth. It is found by scoring specimen hands, so it suits any rules."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntFlag
from functools import lru_cache
from statistics import fmean
from typing import NamedTuple

from msgspec.structs import replace

from paiyou.advice.specimens import plain_win
from paiyou.engine.melds import Meld, MeldKind
from paiyou.engine.options import OptionValue
from paiyou.engine.ruleset import Rules
from paiyou.engine.scoring import Win, deltas_of
from paiyou.tiles.concealed import Concealed
from paiyou.tiles.kinds import BY_NAME, COPIES, KINDS
from paiyou.tiles.notation import parse_tiles


class Shape(IntFlag):
    PLAIN = 0
    PURE = 1
    PUNGS = 2
    PAIRS = 4
    STRAIGHT = 8


_SPECIMENS = {
    Shape.PURE: "123234345678m99m",
    Shape.PUNGS: "111m222p333s555s99m",
    Shape.PAIRS: "1199m2255p3377s11z",
    Shape.STRAIGHT: "123456789m234p55s",
    Shape.PURE | Shape.PUNGS: "111333555777m99m",
    Shape.PURE | Shape.PAIRS: "11224455778899m",
    Shape.PURE | Shape.STRAIGHT: "123456789m234m99m",
}
_SPECIMEN_TILE = BY_NAME["9m"]
# Roughly, the shares of all wins.
_SELF_DRAWN, _GIVEN_DECLARED = 0.35, 0.25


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
    """With the kongs."""
    if rules.refusal(win):
        return 0
    return deltas_of([*rules.score(win).payments, *rules.kong_payments(win)], rules.setup.seats)[seat]


def kong_points(rules: Rules, melds: Sequence[Sequence[Meld]], seat: int, declared: bool) -> KongPoints:
    """What the kongs among these melds bring a seat."""
    seats = rules.setup.seats
    flags = [declared or each != seat for each in range(seats)]
    others = [each for each in range(seats) if each != seat]

    def from_kongs(winner: int, giver: int | None) -> int:
        win = replace(
            plain_win(rules, _SPECIMEN_TILE, winner, seat), melds=melds, declared=flags, giver=giver
        )
        return deltas_of(rules.kong_payments(win), seats)[seat]

    return KongPoints(
        won=from_kongs(seat, None),
        lost=sum(from_kongs(other, None) for other in others) / len(others),
        gave=sum(from_kongs(other, seat) for other in others) / len(others),
    )


@lru_cache(maxsize=512)
def _probe(game: type[Rules], options: tuple[tuple[str, OptionValue], ...], is_dealer: bool) -> Payoffs:
    """The seat in question is 0. Where another wins, it is seat 1."""
    rules = game(dict(options))
    seats = range(rules.setup.seats)
    dealer = 0 if is_dealer else min(2, seats[-1])
    wins = [plain_win(rules, kind, 0, dealer) for kind in KINDS]
    undeclared = [seat != 0 for seat in seats]
    # Who else could give seat 1 its tile, if anyone.
    third = seats[-1] if seats[-1] > 1 else None

    def one_kong(owner: int, kong: Meld) -> KongPoints:
        return kong_points(rules, [[kong] if seat == owner else [] for seat in seats], 0, True)

    def giving(declared: Sequence[bool]) -> list[int]:
        return [-points_for(rules, replace(win, winner=1, giver=0, declared=declared), 0) for win in wins]

    def own_kongs(kind: MeldKind) -> list[KongPoints]:
        return [one_kong(0, Meld(kind, (tile,) * COPIES)) for tile in KINDS]

    def feeding(declared: bool) -> list[int]:
        kongs = (Meld("claimed_kong", (tile,) * COPIES, 0, tile, declared) for tile in KINDS)
        return [round(-one_kong(1, kong).lost) for kong in kongs]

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
        + _GIVEN_DECLARED * standing_by(third, plain.declared)
        + (1 - _SELF_DRAWN - _GIVEN_DECLARED) * standing_by(third, [seat != third for seat in seats]),
        factors=factors,
        concealed_kong=own_kongs("concealed_kong"),
        exposed_kong=own_kongs("added_kong"),
        feeding=(feeding(False), feeding(True)),
    )
