"""Tells cards and rewards what has happened in a room, in the transaction that logs it."""

import logging
from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import partial
from typing import TypeAlias

from sqlalchemy import Connection
from sqlalchemy.exc import OperationalError

from paiyou.live.facts import hand_facts, match_facts
from paiyou.rewards.service import Rewards
from paiyou.rooms.room import Room
from paiyou.store import cards, challenges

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
        return partial(_run_apart, [*_for_cards(room, change), *self._for_rewards(room, change)])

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


def _for_cards(room: Room, change: RoomChange) -> list[Query]:
    end_hold = partial(cards.end_hold, room_id=change.room_id, at=change.at)
    if change.hand_ended and room.dealt and room.dealt.number == 1:
        return [partial(end_hold, reason="spent")]
    if room.phase == "closed":
        return [partial(end_hold, reason="returned")]
    # Nobody pays for a match that they will not be in.
    return [partial(end_hold, reason="returned", only_of=player) for player in change.stood_up]


def _run_apart(queries: list[Query], connection: Connection) -> None:
    """A fault in one would come back at every load, and the match could never go on."""
    for query in queries:
        try:
            with connection.begin_nested():
                query(connection)
        except OperationalError:
            raise
        except Exception:
            log.exception("A change in a room was not counted for cards or rewards")
