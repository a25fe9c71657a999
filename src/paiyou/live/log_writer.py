"""Applies entries to a room, and makes them durable with all that follows from them."""

from collections.abc import Callable, Iterable, Sequence

from paiyou import metrics
from paiyou.clock import now_ms
from paiyou.history.summary import match_update
from paiyou.live.reporting import reports
from paiyou.rewards.service import Rewards
from paiyou.rooms import entries as e
from paiyou.rooms.checkpoint import checkpoint_of
from paiyou.rooms.room import Room
from paiyou.store import logs
from paiyou.store.database import Database

_WITH_EFFECTS = (e.Joined, e.Left, e.Fixed, e.Dealt, e.Scored, e.Counted, e.Closed)


class LogWriter:
    __slots__ = ("_database", "_rewards", "_room", "lease")

    def __init__(self, database: Database, rewards: Rewards, room: Room, lease: logs.Lease) -> None:
        self._database, self._rewards, self._room = database, rewards, room
        self.lease = lease

    async def commit(
        self,
        asked_for: Iterable[e.Entry],
        consequence: Callable[[], e.Entry | None],
        sequels: Sequence[logs.Sequel] = (),
    ) -> set[type]:
        """The kinds of entry that were logged. If this raises, the room may be ahead of its log."""
        room, now = self._room, now_ms()
        seated, was_in_match = room.seating.players, room.in_match
        bodies: list[str] = []
        kinds: set[type] = set()
        checkpoint = None
        asked_for = iter(asked_for)
        while entry := next(asked_for, None) or consequence():
            if type(entry) is e.Dealt and room.session:
                checkpoint = self.lease.next_seq + len(bodies), checkpoint_of(room, room.session)
            room.apply(entry, now)
            bodies.append(e.encode(entry))
            kinds.add(type(entry))
        if not bodies:
            return kinds
        lines, hand_ended = logs.Lines(self.lease, now, bodies), e.Scored in kinds
        if kinds.isdisjoint(_WITH_EFFECTS) and not sequels:
            lease = await self._database.write_together(logs.append, lines)
        else:
            ended = hand_ended or (was_in_match and not room.in_match)
            effects = logs.Effects(
                sat_down=room.seating.players.keys() - seated.keys(),
                stood_up=seated.keys() - room.seating.players.keys(),
                checkpoint=checkpoint,
                match=match_update(room, hand_ended) if ended else None,
                sequels=[*sequels, *(reports(self._rewards, room, hand_ended, now) if ended else ())],
                closes=room.phase == "closed",
            )
            lease = await self._database.write(logs.append_with, lines, effects)
        if lease is None:
            raise logs.Ousted
        self.lease = lease
        metrics.moves.inc(e.Moved in kinds)
        metrics.hands.inc(hand_ended)
        return kinds
