"""What a seat can work out from its view."""

from paiyou.engine.ruleset import Rules
from paiyou.engine.views import View
from paiyou.tiles.concealed import Concealed
from paiyou.tiles.kinds import BY_NAME, COPIES, KINDS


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
