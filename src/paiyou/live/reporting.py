"""Tells rewards of finished hands and matches."""

import logging
from functools import partial

from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError

from paiyou.rewards.facts import HandFacts, MatchFacts, SeatFacts, WinFacts
from paiyou.rewards.service import Rewards
from paiyou.rooms.room import Room
from paiyou.store.logs import Sequel

log = logging.getLogger(__name__)


def reports(rewards: Rewards, room: Room, hand_ended: bool, at: int) -> list[Sequel]:
    """For a room whose hand or match has just ended."""
    session, settings, hand = room.session, room.settings, room.hand
    if not session or not session.match.lines:
        return []
    people = [who.player for who in session.players]
    n = len(session.match.lines)
    match = MatchFacts(
        session.id,
        settings.rules,
        n,
        list(zip(people, session.match.totals, strict=True)),
        settings.challenge,
        session.dissolved,
    )
    found: list[Sequel] = []
    if hand_ended and hand and (result := hand.result):
        seats = [
            SeatFacts(w, g, [m.kind for m in p.melds], ["declared"] * p.declared)
            for w, g, p in zip(people, result.deltas, hand.board.players, strict=True)
        ]
        wins = (
            []
            if result.winner is None
            else [
                WinFacts(
                    result.winner,
                    result.by,
                    result.giver,
                    result.patterns,
                    result.giver is None and bool(hand.board.kongs_in_a_row),
                )
            ]
        )
        found.append(
            partial(rewards.hand_ended, hand=HandFacts(session.id, n, settings.rules, seats, wins), at=at)
        )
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
