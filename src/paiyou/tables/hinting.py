"""Works out a seat's waits only when a move could have changed them."""

from collections.abc import Sequence

from paiyou.advice.outlook import Outlook, outlook
from paiyou.engine.events import Declared, Discarded, Drew, Event, Melded
from paiyou.engine.hand import Hand


def outlook_of(hand: Hand, seat: int) -> Outlook | None:
    player = hand.board.players[seat]
    if player.concealed.missing() > 1 and not _has_feat_open(hand, seat):
        return None
    return outlook(hand.rules, hand.view(seat), answered=hand.has_answered(seat))


def may_change(shown: Outlook | None, seat: int, events: Sequence[Event]) -> bool:
    """Another seat's ordinary move matters only if it shows a tile that this seat waits for."""
    if shown and (shown.refused or shown.kong_wins or shown.discards):
        return True
    for event in events:
        if not isinstance(event, (Drew, Discarded, Declared, Melded)) or event.seat == seat:
            return True
        if shown and not isinstance(event, Drew):
            tiles = event.meld.tiles if isinstance(event, Melded) else (event.tile,)
            if any(wait.tile in tiles for wait in shown.waits):
                return True
    return False


def _has_feat_open(hand: Hand, seat: int) -> bool:
    player = hand.board.players[seat]
    made = player.discarded
    return bool(made) and not player.melds and any(all(map(f.qualifies, made)) for f in hand.rules.feats)
