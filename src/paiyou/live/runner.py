"""Keeps a room running. It does one thing at a time: decide, commit, and only then tell."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterable, Mapping
from contextlib import suppress

from paiyou import metrics
from paiyou.circles.names import renamed
from paiyou.clock import now_ms
from paiyou.engine.views import View
from paiyou.live.alarms import Alarm, Alarms, entries_when_rung
from paiyou.live.attendance import Attendance
from paiyou.live.audience import Audience
from paiyou.live.loading import NoRoom
from paiyou.live.log_writer import LogWriter, Write
from paiyou.live.room_views import room_view
from paiyou.live.services import TableServices
from paiyou.live.timers import Ring
from paiyou.protocol.messages import RoomView
from paiyou.refusal import Refusal
from paiyou.rooms import entries as e
from paiyou.rooms.consequences import consequence
from paiyou.rooms.room import Room
from paiyou.store import logs
from paiyou.store.accounts import Account
from paiyou.store.database import DatabaseDown

_UNSEEN = {e.Committed, e.Disclosed}
"""Entries that change nothing which anyone is shown, until the deal begins."""

log = logging.getLogger(__name__)


class Runner:
    """The part of a `Table` that acts by itself: it holds the lock, writes the log, runs alarms and bots."""

    __slots__ = (
        "_accounts",
        "_ahead_of_timers",
        "_alarms",
        "_attendance",
        "_family_names",
        "_in_play",
        "_lock",
        "_on_stop",
        "_room",
        "_services",
        "_stopped",
        "_tasks",
        "_timer",
        "_writer",
        "audience",
        "players",
        "view",
    )

    def __init__(
        self,
        services: TableServices,
        room: Room,
        lease: logs.Lease,
        accounts: dict[str, Account],
        on_stop: Callable[[], None],
        family_names: Mapping[str, str],
    ) -> None:
        self._services = services
        self._room = room
        self._writer = LogWriter(services.database, services.bookkeeper, room, lease)
        self._accounts = accounts
        self._family_names = family_names
        self._on_stop = on_stop
        self._alarms = Alarms(services.pace)
        self._ahead_of_timers = now_ms() - services.timers.now()
        self._lock = asyncio.Lock()
        self._tasks: set[asyncio.Task[None]] = set()
        self._timer: set[Ring] = set()
        self._stopped: str | None = None
        self.audience = Audience(services.build)
        self._attendance = Attendance(room, self.audience)
        self.players, self._in_play = room.seating.players, room.seating.in_play
        self.view: RoomView = self._view()
        """The room as last committed."""

    @property
    def lease(self) -> logs.Lease:
        return self._writer.lease

    async def unload(self) -> None:
        async with self._lock:
            self._stop("unavailable")

    def give_up(self) -> None:
        """Another server has taken the room."""
        if not self._stopped:
            metrics.tables_lost.inc()
            log.info("Another server has taken a table", extra={"room": self.lease.room_id})
            self._stop("unavailable")

    async def __aenter__(self) -> None:
        """Wait for the table's turn. Inside, `Refusal` may be raised only while nothing has changed."""
        await self._lock.acquire()
        if self._stopped:
            self._lock.release()
            raise self._excuse()

    async def __aexit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        self._lock.release()
        if error and not isinstance(error, Refusal):
            self._fail(error)
            if isinstance(error, Exception):
                raise self._excuse() from None

    def _now(self) -> int:
        """The table's clock. It starts at the time of day, and goes on as the timers do."""
        return self._services.timers.now() + self._ahead_of_timers

    async def _commit(
        self, entries: Iterable[e.Entry] = (), write: Write | None = None, *, only_tiles_move: bool = False
    ) -> None:
        room = self._room
        try:
            kinds = await self._writer.commit(entries, self._consequence, write)
        except Refusal as refusal:
            if isinstance(refusal, logs.Ousted):
                self.give_up()
            # Memory may now be ahead of the log. The next socket loads the room afresh.
            self._stop("not_saved" if isinstance(refusal, DatabaseDown) else "unavailable")
            raise
        self.players, self._in_play = room.seating.players, room.seating.in_play
        if room.settings.listed and (not room.is_listed or room.phase == "closed"):
            self._services.listings.set(room.code, None)
        if room.phase == "closed":
            self._stop(self._excuse().code)
        elif not self._stopped and (room.dealing or not kinds or not kinds <= _UNSEEN):
            self._tell(only_tiles_move and room.phase == "playing")

    def _consequence(self) -> e.Entry | None:
        if self._attendance.promised_until:
            self._attendance.settle_promises(self._now())
        return consequence(self._room, self._attendance)

    def _tell(self, only_tiles_moved: bool) -> None:
        room, audience, now = self._room, self.audience, self._now()
        promised = max(self._attendance.promised_until.values(), default=None)
        delays = self._alarms.delays
        self._alarms.update(room, now, audience.online, bool(audience), promised)
        if not only_tiles_moved or delays != self._alarms.delays:
            self.view = self._view()
        audience.publish(room, self.view, self._alarms, now)
        self._timer.discard(self._wake)
        if upcoming := self._alarms.upcoming:
            due, tick = upcoming[0] - self._ahead_of_timers, self._services.database.commit_gap_ms or 1
            self._timer = self._services.timers.add(self._wake, due, tick)

    def _view(self) -> RoomView:
        attendance, now = self._attendance, self._now()
        return room_view(
            self._room,
            renamed(self._accounts, self._family_names),
            self.audience.online,
            self._alarms,
            attendance.proximity.show(self.players, now),
            now,
            awaits_commitments=attendance.awaits_commitments,
        )

    def _wake(self) -> None:
        alarm, hand = self._alarms.due(self._now()), self._room.hand
        if self._lock.locked() or not alarm or alarm.kind != "beat" or not hand:
            self._run_in_turn(self._ring)
            return
        # The pause after a discard is the commonest alarm and seldom needs a commit, so it gets no task.
        try:
            hand.proceed()
            if not hand.result:
                self._tell(only_tiles_moved=True)
                return
        except Exception as error:
            self._fail(error)
        self._run_in_turn(self._commit)

    async def _ring(self) -> None:
        alarm, room = self._alarms.due(self._now()), self._room
        entries: list[e.Entry] = []
        match alarm:
            case Alarm("auto", seat) if room.hand and len(room.hand.asked[seat]) == 1:
                entries = [e.Moved(seat, room.hand.asked[seat][0], "auto")]
            case Alarm("auto", seat) if room.hand:
                self._alarms.silence(alarm)
                self._start(
                    self._ask_bot(alarm, room.seating[seat].who.bot or "steady", room.hand.view(seat))
                )
            case Alarm("beat") if room.hand:
                room.hand.proceed()
            case Alarm("sleep"):
                self._alarms.asleep = True
            case Alarm("unload"):
                self._stop("unavailable")
                return
            case Alarm():
                entries = entries_when_rung(alarm, room)
        await self._commit(entries, only_tiles_move=not alarm or alarm.kind in ("auto", "beat"))

    async def _ask_bot(self, alarm: Alarm, bot: str, view: View) -> None:
        """The table goes on meanwhile, so the answer may come too late."""
        move = await self._services.bots.move(bot, self._room.rules, view)
        async with self:
            if self._alarms.is_set(alarm):
                await self._commit([e.Moved(alarm.seat, move, "auto")], only_tiles_move=True)

    def _run_in_turn(self, work: Callable[[], Awaitable[None]]) -> None:
        async def in_turn() -> None:
            async with self:
                await work()

        self._start(in_turn())

    def _start(self, work: Awaitable[None]) -> None:
        async def quietly() -> None:
            with suppress(Refusal):
                await work

        task = asyncio.create_task(quietly())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def _fail(self, error: BaseException) -> None:
        if isinstance(error, Exception):
            log.error(
                "A table failed, and will be loaded anew", exc_info=error, extra={"room": self.lease.room_id}
            )
        self._stop("unavailable")

    def _excuse(self) -> Refusal:
        if self._room.phase == "closed" and self._stopped not in ("unavailable", "not_saved"):
            return NoRoom(self._room.closed_by_operator)
        return Refusal("unavailable", "try again in a moment")

    def _stop(self, reason: str) -> None:
        if self._stopped:
            return
        self._stopped = reason
        self._timer.discard(self._wake)
        self.audience.dismiss(reason)
        self._on_stop()
