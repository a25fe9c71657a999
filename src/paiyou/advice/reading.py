"""What a seat can work out from its view."""

from paiyou.engine.melds import Meld
from paiyou.engine.ruleset import Feat, Rules
from paiyou.engine.views import View
from paiyou.tiles.concealed import Concealed
from paiyou.tiles.kinds import BY_NAME, COPIES, KINDS, Tile


def own_tiles(rules: Rules, view: View) -> Concealed:
    return Concealed([BY_NAME[name] for name in view.tiles], seven_pairs=rules.seven_pairs)


def unseen_counts(view: View) -> list[int]:
    """For each kind, how many copies the viewer has not seen."""
    seen: list[str | None] = [*view.tiles, *view.face_up]
    if view.offer and view.offer.kong:
        seen.append(view.offer.tile)
    for seat in view.seats:
        seen += seat.discards
        for meld in seat.melds:
            seen += meld.tiles
    unseen = [COPIES] * len(KINDS)
    for name in seen:
        if name:
            unseen[BY_NAME[name]] -= 1
    return unseen


def melds_of(view: View, seat: int) -> list[Meld]:
    """A seat's melds, without another's face-down kongs."""
    return [
        Meld(meld.kind, tuple(BY_NAME[name] for name in meld.tiles), meld.giver)
        for meld in view.seats[seat].melds
        if meld.tiles
    ]


def discards_of(view: View, seat: int) -> list[Tile]:
    """A seat's known discards: those on the table in their order, then those that were claimed."""
    claimed = [meld.claimed for other in view.seats for meld in other.melds if meld.giver == seat]
    return [BY_NAME[name] for name in view.seats[seat].discards + claimed if name]


def open_feats(rules: Rules, view: View, seat: int) -> list[tuple[Feat, int]]:
    """The feats that a seat has not yet spoiled, each with the discards made toward it."""
    if not rules.feats or view.seats[seat].melds:
        return []
    made = discards_of(view, seat)
    return [(feat, len(made)) for feat in rules.feats if all(map(feat.qualifies, made))]
