"""A ready hand's waits, and what each would pay."""

from typing import NamedTuple

from msgspec.structs import replace

from paiyou.advice.visible import Holding, supposed_win
from paiyou.engine.ruleset import Rules
from paiyou.engine.scoring import Score
from paiyou.engine.views import View
from paiyou.tiles.kinds import COPIES, Tile


class Price(NamedTuple):
    share: int
    """What one player pays: the discarder, or each for a self-draw."""
    total: int


class PricedWait(NamedTuple):
    """A price is None where the tile cannot win that way."""

    tile: Tile
    by_discard: Price | None
    by_self_draw: Price | None
    self_draw_pattern: str | None
    """The pattern that bars a win on a discard, which a game tells by the refusal `<pattern>_draw_only`."""


def price_waits(rules: Rules, view: View, ready: Holding) -> list[PricedWait]:
    """Its waits, and any wildcard that would win for it. All seats are taken to have declared."""
    concealed, melded = ready.concealed, [tile for meld in ready.melds for tile in meld.tiles]
    waits = rules.waits(concealed, melded)
    wildcards = [kind for kind in concealed.wild if concealed.counts[kind] + melded.count(kind) < COPIES]
    supposed = supposed_win(rules, view, ready)
    # The dealer's share may differ from the rest.
    payer = min(supposed.losers, key=lambda seat: seat == view.dealer)
    priced = []
    for tile in sorted({*waits, *wildcards}):
        win = replace(supposed, concealed=concealed.plus(tile), tile=tile)
        given, drawn = rules.price_of(replace(win, giver=payer)), rules.price_of(win)
        patterns = drawn.patterns if isinstance(drawn, Score) else []
        barring = next((each for each in patterns if given == f"{each}_draw_only"), None)
        if tile in waits or isinstance(drawn, Score):
            priced.append(PricedWait(tile, _price(given, payer), _price(drawn, payer), barring))
    return priced


def _price(score: Score | str, payer: int) -> Price | None:
    if isinstance(score, str):
        return None
    share = sum(each.points for each in score.payments if each.payer == payer)
    return Price(share, sum(each.points for each in score.payments))
