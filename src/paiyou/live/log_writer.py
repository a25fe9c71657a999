"""Applies entries to a room, and makes them durable with all that follows from them."""

from collections.abc import Callable, Iterable
from typing import Protocol, TypeVar

from sqlalchemy import Connection

from paiyou import metrics
from paiyou.clock import now_ms
from paiyou.history.summary import match_update
from paiyou.live.bookkeeping import Bookkeeper, RoomChange
from paiyou.rooms import entries as e
from paiyou.rooms.checkpoint import checkpoint_of
from paiyou.rooms.room import Room
from paiyou.store import logs
from paiyou.store.database import Database

T = TypeVar("T")

_WITH_EFFECTS = (
    *(e.Joined, e.BotAdded, e.Left, e.Vacated, e.Resized),
    *(e.Fixed, e.Dealt, e.Scored, e.Counted, e.Closed),
)


class Write(Protocol):
    """Runs a query in one transaction with whatever must stand or fall with it."""

    async def __call__(self, query: Callable[[Connection], T], /) -> T: ...


class LogWriter:
    __slots__ = ("_bookkeeper", "_database", "_room", "lease")

    def __init__(self, database: Database, bookkeeper: Bookkeeper, room: Room, lease: logs.Lease) -> None:
        self._database, self._bookkeeper, self._room = database, bookkeeper, room
        self.lease = lease

    async def commit(
        self,
        asked_for: Iterable[e.Entry],
        consequence: Callable[[], e.Entry | None],
        write: Write | None = None,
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
        lines = logs.Lines(self.lease, now, bodies)
        if write or not kinds.isdisjoint(_WITH_EFFECTS):
            change = RoomChange(
                self.lease.room_id,
                now,
                sat_down=room.seating.players.keys() - seated.keys(),
                stood_up=seated.keys() - room.seating.players.keys(),
                hand_ended=e.Scored in kinds,
                match_ended=was_in_match and not room.in_match,
            )
            query = storing(room, lines, change, self._bookkeeper, checkpoint)
            self.lease = await (write or self._database.write)(query)
        elif lease := await self._database.write_together(logs.append, lines):
            self.lease = lease
        else:
            raise logs.Ousted
        metrics.moves.inc(e.Moved in kinds)
        metrics.hands.inc(e.Scored in kinds)
        return kinds


def storing(
    room: Room,
    lines: logs.Lines,
    change: RoomChange,
    bookkeeper: Bookkeeper,
    checkpoint: tuple[int, str] | None = None,
) -> Callable[[Connection], logs.Lease]:
    """The query that stores new entries, with what follows from them in the other tables."""
    effects = logs.Effects(
        room.phase,
        len(room.seating.free),
        change.sat_down,
        change.stood_up,
        checkpoint,
        match_update(room, change.hand_ended) if change.hand_ended or change.match_ended else None,
        room.closed_by_operator,
    )
    keep_books = bookkeeper.query_for(room, change)

    def store(connection: Connection) -> logs.Lease:
        lease = logs.append_with(connection, lines, effects)
        keep_books(connection)
        return lease

    return store
