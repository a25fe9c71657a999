"""Tells rewards of finished hands and matches."""

import logging
from functools import partial

from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError

from paiyou.rewards.facts import HandFacts, MatchFacts
from paiyou.rewards.service import Rewards
from paiyou.rooms.room import Room
from paiyou.store.logs import Sequel

log = logging.getLogger(__name__)


def reports(rewards: Rewards, room: Room, hand_ended: bool, at: int) -> list[Sequel]:
    """For a room whose hand or match has just ended."""
    session, settings, hand = room.session, room.settings, room.hand
    if not session or not session.match.lines:
        return []
    match = MatchFacts(
        session.id,
        settings.rules,
        [who.player for who in session.players],
        settings.practice,
        settings.challenge,
        len(session.match.lines),
        session.match.totals,
        session.dissolved,
    )
    found: list[Sequel] = []
    if hand_ended and hand and (result := hand.result):
        facts = HandFacts(
            result.by,
            result.winner,
            result.giver,
            result.patterns,
            result.multiplier,
            result.deltas,
            [[meld.kind for meld in player.melds] for player in hand.board.players],
            [player.declared for player in hand.board.players],
            on_kong_tile=result.giver is None and bool(hand.board.kongs_in_a_row),
        )
        found.append(partial(rewards.hand_ended, match=match, hand=facts, at=at))
    if not room.in_match:
        found.append(partial(rewards.match_ended, match=match, at=at))
    return [partial(_sparing_the_table, report) for report in found]


def _sparing_the_table(report: Sequel, connection: Connection) -> None:
    """A fault in rewards would come back at every load, and the match could never go on."""
    try:
        report(connection)
    except DBAPIError:
        raise
    except Exception:
        log.exception("A hand or match was not counted for rewards")
