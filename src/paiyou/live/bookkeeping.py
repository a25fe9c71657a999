"""Tells cards, rewards and circles what has happened in a room, in the transaction that logs it."""

import logging
from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import partial
from typing import TypeAlias

from sqlalchemy import Connection
from sqlalchemy.exc import OperationalError

from paiyou.circles import tables, totals
from paiyou.live.facts import hand_facts, match_facts
from paiyou.rewards.service import Rewards
from paiyou.rooms.room import Room
from paiyou.store import cards, challenges
from paiyou.store.circle_totals import CircleMatchRow

Query: TypeAlias = Callable[[Connection], object]

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class RoomChange:
    room_id: int
    at: int
    sat_down: Collection[str] = ()
    stood_up: Collection[str] = ()
    hand_ended: bool = False
    match_ended: bool = False


@dataclass(frozen=True)
class Bookkeeper:
    rewards: Rewards

    def query_for(self, room: Room, change: RoomChange) -> Query:
        """It holds all that it needs of the room, and so can run on another thread."""
        queries = [
            *_for_cards(room, change),
            *self._for_rewards(room, change),
            *self._for_circle(room, change),
        ]
        return partial(_run_apart, queries)

    def _for_circle(self, room: Room, change: RoomChange) -> list[Query]:
        circle, session, hand = room.settings.circle, room.session, room.hand
        if not circle:
            return []
        outline, was_unused = tables.outline_of_room(room), not (room.deals or room.closed_by_operator)
        queries: list[Query] = [
            partial(tables.follow_room, room_id=change.room_id, outline=outline, keeps_table=was_unused)
        ]
        if session and change.hand_ended and hand and hand.result:
            day = self.rewards.day_of(session.started_at).isoformat()
            match = CircleMatchRow(session.id, circle, day, room.settings.rules, session.started_at)
            shares = totals.shares_of([seat.player for seat in hand_facts(session, hand).seats], hand.result)
            queries.append(partial(totals.count_hand, match=match, shares=shares))
        return queries

    def _for_rewards(self, room: Room, change: RoomChange) -> list[Query]:
        queries: list[Query] = []
        session, is_void = room.session, room.closed_by_operator and room.kind.same_for_all
        if is_void:
            queries.append(partial(challenges.give_back, room_id=change.room_id))
        if session and change.hand_ended and room.hand:
            queries.append(
                partial(self.rewards.hand_ended, hand=hand_facts(session, room.hand), at=change.at)
            )
        if session and session.match.lines and change.match_ended and not is_void:
            queries.append(partial(self.rewards.match_ended, match=match_facts(room, session), at=change.at))
        return queries


def settle_set_aside(connection: Connection, room_id: int, at: int) -> None:
    """A room that no longer replays costs its players nothing."""
    cards.end_hold(connection, room_id, "returned", at)
    challenges.give_back(connection, room_id)
    tables.follow_room(connection, room_id, tables.Outline([], "closed"))


def _for_cards(room: Room, change: RoomChange) -> list[Query]:
    end_hold = partial(cards.end_hold, room_id=change.room_id, at=change.at)
    if change.hand_ended and room.dealt and room.dealt.number == 1:
        return [partial(end_hold, reason="spent")]
    if room.phase == "closed":
        return [partial(end_hold, reason="returned")]
    if room.in_match or room.dealing:
        return []
    # Nobody pays for a match that they will not be in.
    played = room.session.player_ids if room.session and change.match_ended else set()
    gone = {*change.stood_up, *played} - room.seating.players.keys()
    return [partial(end_hold, reason="returned", only_of=player) for player in sorted(gone)]


def _run_apart(queries: list[Query], connection: Connection) -> None:
    """A fault in one would come back at every load, and the match could never go on."""
    for query in queries:
        try:
            with connection.begin_nested():
                query(connection)
        except OperationalError:
            raise
        except Exception:
            log.exception("A change in a room was not counted for cards, rewards or its circle")
