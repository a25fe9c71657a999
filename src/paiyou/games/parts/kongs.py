"""Paying for kongs, and the kongs of a hand that may no longer change."""

from collections.abc import Iterable, Iterator

from paiyou.engine.melds import Meld
from paiyou.engine.scoring import Payment, Win, pay
from paiyou.tiles.concealed import Concealed
from paiyou.tiles.kinds import NAME, Tile


def kongs_on_table(win: Win) -> Iterator[tuple[int, Meld]]:
    """Each kong with its owner."""
    return ((owner, meld) for owner, melds in enumerate(win.melds) for meld in melds if meld.is_kong)


def pay_for_kong(
    kong: Meld, owner: int, payers: Iterable[int], reason: str, base: int, times: int = 1
) -> list[Payment]:
    """The same from each of the payers, of whom the owner is left out."""
    return [pay(payer, owner, reason, base, times, NAME[kong.tiles[0]]) for payer in payers if payer != owner]


def pay_by_kind(kong: Meld, owner: int, seats: Iterable[int], *, feeder_pays: int) -> list[Payment]:
    """A claimed kong from its discarder. From each, 2 for a concealed kong and 1 for a timely added one."""
    if kong.kind == "claimed_kong":
        return pay_for_kong(kong, owner, [] if kong.giver is None else [kong.giver], kong.kind, feeder_pays)
    return pay_for_kong(
        kong, owner, [] if kong.late else seats, kong.kind, 1 + (kong.kind == "concealed_kong")
    )


def around_kong(concealed: Concealed, tile: Tile) -> tuple[Concealed, Concealed]:
    """A waiting hand before and after it kongs a tile just drawn or discarded."""
    before = concealed.without(tile) if concealed.size % 3 == 2 else concealed
    return before, before.without(*[tile] * before.counts[tile])
