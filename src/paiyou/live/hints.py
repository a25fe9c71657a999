"""Works out a seat's waits only when a move could have changed them."""

from collections.abc import Sequence

from paiyou.advice.hints.outlook import FEAT_BEGUN, Outlook, Prices, outlook
from paiyou.engine.dealing import SEATS
from paiyou.engine.events import Discarded, Drew, Event, Melded
from paiyou.engine.hand import Hand
from paiyou.tiles.kinds import COPIES


def outlook_of(hand: Hand, seat: int, prices: Prices) -> Outlook | None:
    player = hand.board.players[seat]
    if player.concealed.missing() > 1 and not _has_feat_open(hand, seat):
        return None
    return outlook(hand.rules, hand.view(seat), answered=hand.has_answered(seat), prices=prices)


def foretold(shown: Outlook, hand: Hand, seat: int, news: Sequence[Event]) -> Outlook | None:
    """After a plain discard, the waits are those that were shown for that tile. Otherwise None."""
    player = hand.board.players[seat]
    if (
        len(news) != 1
        or type(last := news[0]) is not Discarded
        or last.seat != seat
        or _has_feat_open(hand, seat)
    ):
        return None
    if hand.board.wall.face_up and (
        COPIES - 1 in player.concealed.counts or any(meld.kind == "pung" for meld in player.melds)
    ):
        return None  # A kong might win.
    return next((Outlook(waits=each.waits) for each in shown.discards if each.tile == last.tile), None)


def movers_and_tiles(news: Sequence[Event]) -> tuple[Sequence[int], list[str]]:
    """The seats whose hints the events may have changed in any way, and the tiles that they showed."""
    movers, tiles = [], []
    for event in news:
        # By `type`, since `isinstance` is slow on these classes.
        if type(event) is Discarded:
            tiles.append(event.tile)
        elif type(event) is Melded:
            tiles += event.meld.tiles
        elif type(event) is not Drew:
            return range(SEATS), tiles
        movers.append(event.seat)
    return movers, tiles


def may_change(shown: Outlook, tiles: list[str]) -> bool:
    """Another seat's ordinary move matters only if it shows a tile that this seat waits for."""
    if shown.refused or shown.kong_wins or shown.discards:
        return True
    return bool(tiles) and any(wait.tile in tiles for wait in shown.waits)


def _has_feat_open(hand: Hand, seat: int) -> bool:
    player = hand.board.players[seat]
    if hand.rules.feats and len(player.discarded) >= FEAT_BEGUN and not player.melds:
        for feat in hand.rules.feats:
            if all(map(feat.qualifies, player.discarded)):
                return True
    return False
