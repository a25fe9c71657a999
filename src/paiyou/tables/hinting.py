"""Works out a seat's waits only when a move could have changed them."""

from collections.abc import Sequence

from paiyou.advice.outlook import FEAT_BEGUN, Outlook, Prices, outlook
from paiyou.engine.events import Discarded, Drew, Event, Melded
from paiyou.engine.hand import Hand


def outlook_of(hand: Hand, seat: int, prices: Prices) -> Outlook | None:
    player = hand.board.players[seat]
    if player.concealed.missing() > 1 and not _has_feat_open(hand, seat):
        return None
    return outlook(hand.rules, hand.view(seat), answered=hand.has_answered(seat), prices=prices)


def may_change(shown: Outlook | None, seat: int, events: Sequence[Event]) -> bool:
    """Another seat's ordinary move matters only if it shows a tile that this seat waits for."""
    if shown and (shown.refused or shown.kong_wins or shown.discards):
        return True
    for event in events:
        # By `type`, since `isinstance` is slow on these classes, and this runs eight times a move.
        if type(event) is Drew:
            tiles = []
        elif type(event) is Discarded:
            tiles = [event.tile]
        elif type(event) is Melded:
            tiles = event.meld.tiles
        else:
            return True
        if event.seat == seat or (shown and tiles and any(wait.tile in tiles for wait in shown.waits)):
            return True
    return False


def _has_feat_open(hand: Hand, seat: int) -> bool:
    player = hand.board.players[seat]
    if len(player.discarded) >= FEAT_BEGUN and not player.melds:
        for feat in hand.rules.feats:
            if all(map(feat.qualifies, player.discarded)):
                return True
    return False
