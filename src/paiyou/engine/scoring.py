"""What a rule set is told about a win, and the payments that it answers with."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from paiyou.engine.melds import Meld, MeldKind
from paiyou.tiles.concealed import Concealed
from paiyou.tiles.kinds import Tile


class Win(Struct, frozen=True, kw_only=True):
    """All that a score may depend on. It needs no live hand, so real tiles can be scored too."""

    winner: int
    dealer: int
    concealed: Concealed
    """The winner's tiles outside the melds, with the winning tile."""
    tile: Tile | None
    """None where no one tile won: a hand complete as dealt, or a feat."""
    melds: Sequence[Sequence[Meld]]
    declared: Sequence[bool]
    giver: int | None = None
    robbed: bool = False
    kongs_before: Sequence[MeldKind] = ()
    """The kongs that led to the winning tile, with no discard between."""
    before_first_discard: bool = False
    feat: str | None = None
    """The pattern that won regardless of shape, if any."""

    @property
    def losers(self) -> list[int]:
        return [seat for seat in range(len(self.melds)) if seat != self.winner]

    @property
    def all_tiles(self) -> list[Tile]:
        return [*self.concealed, *(tile for meld in self.melds[self.winner] for tile in meld.tiles)]


class Payment(Struct, frozen=True):
    """`points` is `base` × `times`, kept apart so that a result can show its working."""

    payer: int
    payee: int
    points: int
    reason: str
    base: int
    times: int
    tile: str | None = None
    """The kong's tile, where a kong is paid for."""


def pay(payer: int, payee: int, reason: str, base: int, times: int = 1, tile: str | None = None) -> Payment:
    return Payment(payer, payee, base * times, reason, base, times, tile)


class Score(Struct, frozen=True):
    by: str
    patterns: list[str]
    multiplier: int
    payments: list[Payment]


def deltas_of(payments: Iterable[Payment], seats: int) -> list[int]:
    deltas = [0] * seats
    for payment in payments:
        deltas[payment.payer] -= payment.points
        deltas[payment.payee] += payment.points
    return deltas
