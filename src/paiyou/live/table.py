"""A room while it is live. It does one thing at a time: decide, commit, and only then tell."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TypeVar

from sqlalchemy import Connection

from paiyou import metrics
from paiyou.advice.wording import Language
from paiyou.circles.names import renamed
from paiyou.clock import now_ms
from paiyou.engine.views import View
from paiyou.live.alarms import Alarm, Alarms, Pace, entries_when_rung
from paiyou.live.attendance import Attendance
from paiyou.live.audience import Audience, Listener
from paiyou.live.bookkeeping import Bookkeeper
from paiyou.live.bot_pool import BotPool
from paiyou.live.loading import NoRoom
from paiyou.live.log_writer import LogWriter, Write
from paiyou.live.pricing import Pricing
from paiyou.live.room_views import room_view
from paiyou.live.timers import Ring, Timers
from paiyou.protocol.messages import Advised, Command, MakeMove, Rematch, RoomView, Start
from paiyou.protocol.proximity import Position
from paiyou.protocol.settings import OldSeat
from paiyou.proximity.listings import Listings
from paiyou.proximity.tracker import Address, Arrival
from paiyou.refusal import Refusal
from paiyou.rooms import commands
from paiyou.rooms import entries as e
from paiyou.rooms.consequences import consequence
from paiyou.rooms.room import Room
from paiyou.store import logs
from paiyou.store.accounts import Account
from paiyou.store.database import Database, DatabaseDown

T = TypeVar("T")

_UNSEEN = {e.Committed, e.Disclosed}
"""Entries that change nothing which anyone is shown, until the deal begins."""

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class TableServices:
    database: Database
    pace: Pace
    bots: BotPool
    build: str
    bookkeeper: Bookkeeper
    pricing: Pricing
    listings: Listings = field(default_factory=Listings)
    timers: Timers = field(default_factory=Timers)


class Table:
    __slots__ = (
        "_accounts",
        "_ahead_of_timers",
        "_alarms",
        "_attendance",
        "_family_names",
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
        self.players = room.seating.players
        self.view: RoomView = self._view()
        """The room as last committed."""

    @property
    def lease(self) -> logs.Lease:
        return self._writer.lease

    async def resume(self, lost: int) -> None:
        """The first thing that a loaded table does. `lost` is all the time that the room has lost."""
        async with self:
            if self._room.hand:
                # Players may have seen past a decided claim window before the table was last stopped.
                self._room.hand.proceed()
            interruption = [] if lost == self._room.lost else [e.Interrupted(lost)]
            await self._commit([*interruption, *self._ousting_the_banned()])

    def check_space(self) -> None:
        """Refuse a newcomer early, before asking them to give anything up."""
        commands.check_open(self._room)

    async def seat(self, account: Account, arrival: Arrival, write: Write) -> None:
        """The caller holds the table's turn."""
        if entries := commands.join(self._room, account.id):
            now = self._now()
            self._attendance.whereabouts.admit(account.id, arrival, self.players, now)
            if arrival.will_commit:
                self._attendance.promised_until[account.id] = now + self._services.pace.disclosure
            self._accounts[account.id] = account
            await self._commit(entries, write)

    def giving_up_seat(self, player: str, old_seat: OldSeat | None) -> Write:
        """A transaction in which the player also leaves this table. The caller holds the table's turn."""
        entries = commands.release(self._room, player, old_seat)

        async def write(query: Callable[[Connection], T]) -> T:
            answers: list[T] = []
            await self._commit(entries, self._followed_by(lambda each: answers.append(query(each))))
            return answers[-1]

        return write if entries else self._services.database.write

    async def move(self, player: str, move: MakeMove) -> None:
        async with self:
            await self._commit([commands.move(self._room, self.seat_of(player), move)], only_tiles_move=True)

    async def command(self, player: str, command: Command) -> None:
        async with self:
            room, seat, attendance = self._room, self.seat_of(player), self._attendance
            entries = commands.entries_for(
                room, seat, command, now_ms(), awaiting_commitments=attendance.awaits_commitments
            )
            if not entries:
                return
            if isinstance(command, Start) and (objection := attendance.whereabouts.objection(self.players)):
                raise objection
            if isinstance(command, Start | Rematch) and seat == room.payer:
                hold = self._services.pricing.hold
                await self._services.database.write(
                    hold, self.lease.room_id, player, room.settings, command.max_cards
                )
            await self._commit(entries)

    async def advise(self, player: str, prompt: int, language: Language) -> Advised:
        async with self:
            room, seat = self._room, self.seat_of(player)
            if room.settings.hints != "advice":
                raise Refusal("no_advice", "this room does not allow advice")
            view = commands.hand_asking(room, seat, prompt).view(seat)
        advice = await self._services.bots.advice(room.rules, view, language)
        return Advised(prompt, advice.move, advice.reason)

    async def locate(self, player: str, position: Position | None) -> None:
        async with self:
            self.seat_of(player)
            whereabouts = self._attendance.whereabouts
            with suppress(Refusal):
                whereabouts.set_position(player, position, self._now())
            if self._room.is_listed and player == self._room.founder:
                self._services.listings.set(self._room.code, whereabouts.position_of(player))
            await self._commit()

    async def connect(self, listener: Listener, player: str | None, address: Address | None) -> None:
        async with self:
            if player not in self.players and not self._room.settings.watchable:
                raise Refusal("not_seated", "you have no seat here, and the room allows no watching")
            self.audience.admit(listener, player if player in self.players else None)
            if player in self.players:
                self._attendance.whereabouts.set_address(player, address)
            await self._commit()

    async def disconnect(self, listener: Listener) -> None:
        with suppress(Refusal):
            async with self:
                self.audience.remove(listener)
                await self._commit()

    def show_account(self, account: Account) -> None:
        async def show() -> None:
            self._accounts[account.id] = account
            if account.banned:
                self.audience.dismiss("banned", account.id)
            await self._commit(self._ousting_the_banned())

        if self._accounts.get(account.id, account) != account:
            self._run_in_turn(show)

    def show_family_names(self, names: Mapping[str, str]) -> None:
        if names != self._family_names:
            self._family_names = names
            self._run_in_turn(self._commit)

    def seat_of(self, player: str) -> int:
        if player not in self.players:
            raise Refusal("not_seated", "you have no seat in this room")
        return self.players[player]

    async def close(self, *, by_operator: bool, also: Callable[[Connection], object]) -> None:
        async with self:
            await self._commit([e.Closed(by_operator)], self._followed_by(also))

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

    def _followed_by(self, second: Callable[[Connection], object]) -> Write:
        async def write(first: Callable[[Connection], T]) -> T:
            return await self._services.database.write(lambda each: (first(each), second(each))[0])

        return write

    def _ousting_the_banned(self) -> list[e.Entry]:
        return commands.oust_banned(self._room, [each.id for each in self._accounts.values() if each.banned])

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
        self.players = room.seating.players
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
        self._alarms.update(room, now, bool(audience.online), bool(audience), promised)
        if not only_tiles_moved:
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
            attendance.whereabouts.show(self.players, now),
            now,
            awaits_commitments=attendance.awaits_commitments,
        )

    def _wake(self) -> None:
        alarm, hand = self._alarms.due(self._now()), self._room.hand
        if self._lock.locked() or not alarm or alarm.kind != "beat" or not hand:
            self._run_in_turn(self._ring)
            return
        # A beat follows every discard. It seldom needs a commit, so it is spared the cost of a task.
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
