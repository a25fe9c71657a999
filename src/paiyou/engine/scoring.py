"""What a game is told about a win, and the payments that it answers with."""

from collections.abc import Iterable, Sequence
from typing import Literal

from msgspec import Struct

from paiyou.engine.marks import OUT
from paiyou.engine.melds import Meld, MeldKind
from paiyou.tiles.concealed import Concealed
from paiyou.tiles.kinds import Tile


class Way(Struct, frozen=True, kw_only=True):
    """How a winning tile comes. The default is an ordinary draw."""

    giver: int | None = None
    robbed: bool = False
    kongs: Sequence[MeldKind] = ()
    """Those made in the turn that the tile comes from: the winner's own, or the giver's."""
    feat: str | None = None
    """The pattern that wins regardless of shape, if any."""
    later: bool = False
    """A win still to come: by then all have declared, and the seat has made any discard that is due."""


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
    marks: Sequence[Sequence[str]] = ()
    giver: int | None = None
    robbed: bool = False
    kongs_before: Sequence[MeldKind] = ()
    """The winner's kongs that led to the winning tile, with no discard between."""
    after_givers_kong: bool = False
    before_first_discard: bool = False
    no_draws_left: bool = False
    feat: str | None = None

    @property
    def losers(self) -> list[int]:
        """The other seats that are still in play."""
        out = [seat for seat, marks in enumerate(self.marks) if OUT in marks]
        return [seat for seat in range(len(self.melds)) if seat != self.winner and seat not in out]

    @property
    def by(self) -> str:
        """The plain name for how it was won. A game may tell more ways apart."""
        return "self_draw" if self.giver is None else "robbed_kong" if self.robbed else "discard"

    @property
    def held_before(self) -> Concealed:
        """The concealed tiles without the winning one."""
        return self.concealed if self.tile is None else self.concealed.without(self.tile)

    @property
    def melded(self) -> list[Tile]:
        return [tile for meld in self.melds[self.winner] for tile in meld.tiles]

    @property
    def all_tiles(self) -> list[Tile]:
        return [*self.concealed, *self.melded]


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
    """What a win is worth in itself. Kongs are paid for apart."""

    by: str
    patterns: list[str]
    multiplier: int
    payments: list[Payment]


class Settlement(Struct, frozen=True):
    """What follows from the wins on one tile, beyond their scores."""

    payments: Sequence[Payment] = ()
    then: Literal["end", "leave", "stay"] = "end"
    """The hand ends; or it goes on without the winners; or with them."""
    turned_up: int = 0
    """How many tiles from the front of the wall are shown."""


def deltas_of(payments: Iterable[Payment], seats: int) -> list[int]:
    deltas = [0] * seats
    for payment in payments:
        deltas[payment.payer] -= payment.points
        deltas[payment.payee] += payment.points
    return deltas
