"""The `wary` bot: it plays as `steady` does until another seat looks ready, then defends by rule of thumb.

It is a yardstick of another style. No estimate may be fitted, and no constant tuned, on its play.
"""

from paiyou.advice.bots.steady import steady_move
from paiyou.advice.specimens import won_on_discards
from paiyou.advice.visible import discards_of, is_fixed, opponents_of, unseen_counts, void_of
from paiyou.engine.moves import PASS, Move, split_move
from paiyou.engine.ruleset import Rules
from paiyou.engine.views import SeatView, View
from paiyou.tiles.kinds import COPIES, NAME, NUMBER, Tile, is_honour

# Where nobody declares, a seat with so many melds or discards looks ready.
_MELDS, _DISCARDS = 2, 9
# A hand that lacks so many tiles gives up.
_HOPELESS = 3
_KNOWN_WAIT = 10


def wary_move(rules: Rules, view: View) -> Move:
    assert view.seat is not None
    sound, held = steady_move(rules, view), rules.held(view)
    threats = [seat for seat in opponents_of(view, view.seat) if _looks_ready(rules, view.seats[seat])]
    if not threats or held.missing() <= 1 or sound == rules.winning_move(view):
        return sound
    folds = held.missing() >= _HOPELESS and bool(won_on_discards(rules))
    if folds and sound.startswith(("pung", "chow")):
        return PASS
    if not sound.startswith("discard"):
        return sound
    unseen = unseen_counts(view)
    tiles = {move: split_move(move)[1] for move in view.legal if move.startswith("discard")}

    def cost(move: Move) -> tuple[int, int, int, int]:
        tile, rest = tiles[move], held.without(tiles[move])
        risk = sum(_risk(rules, view, seat, tile, unseen[tile]) for seat in threats)
        feeds_kong = unseen[tile] == COPIES - 1
        useful = sum(unseen[kind] for kind in rest.useful())
        return 0 if folds else rest.missing(), risk + feeds_kong, rest.missing(), -useful

    return min((move for move, tile in tiles.items() if tile not in held.wild), key=cost, default=sound)


def _looks_ready(rules: Rules, shown: SeatView) -> bool:
    is_advanced = len(shown.melds) >= _MELDS or len(shown.discards) >= _DISCARDS
    return is_fixed(shown) or (is_advanced and not rules.declares)


def _risk(rules: Rules, view: View, seat: int, tile: Tile, unseen: int) -> int:
    """None for what a seat cannot win on or has thrown itself, and the most for the middle of a suit."""
    if NAME[tile] in view.seats[seat].aside:
        return _KNOWN_WAIT
    if tile not in won_on_discards(rules) or tile in (*void_of(rules, view, seat), *discards_of(view, seat)):
        return 0
    return min(unseen, 2) + (0 if is_honour(tile) else min(NUMBER[tile], 10 - NUMBER[tile], 3))
