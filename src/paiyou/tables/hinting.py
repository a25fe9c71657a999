"""Works out a seat's waits only when a move could have changed them."""

from collections.abc import Sequence

from paiyou.advice.outlook import Outlook, outlook
from paiyou.engine.events import Discarded, Drew, Event
from paiyou.engine.hand import Hand


def outlook_of(hand: Hand, seat: int) -> Outlook | None:
    player = hand.board.players[seat]
    if player.concealed.missing() > 1 and not _has_feat_open(hand, seat):
        return None
    return outlook(hand.rules, hand.view(seat), answered=hand.has_answered(seat))


def may_change(shown: Outlook | None, seat: int, events: Sequence[Event]) -> bool:
    """Another seat's draw never matters, and its discard only if it is a tile that this seat waits for."""
    if shown and (shown.refused or shown.kong_wins or shown.discards):
        return True
    for event in events:
        # By `type`, since `isinstance` is slow on these classes, and this runs eight times a move.
        if type(event) is Drew:
            if event.seat == seat:
                return True
        elif (
            type(event) is not Discarded
            or event.seat == seat
            or (shown and any(wait.tile == event.tile for wait in shown.waits))
        ):
            return True
    return False


def _has_feat_open(hand: Hand, seat: int) -> bool:
    player = hand.board.players[seat]
    if player.discarded and not player.melds:
        for feat in hand.rules.feats:
            if all(map(feat.qualifies, player.discarded)):
                return True
    return False
