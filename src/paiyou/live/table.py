"""A room while it is live. It does one thing at a time: decide, commit, and only then tell."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from paiyou import metrics
from paiyou.advice.wording import Language
from paiyou.clock import now_ms
from paiyou.live.alarms import Alarm, Alarms, Pace
from paiyou.live.audience import Audience, Listener
from paiyou.live.bot_pool import BotPool
from paiyou.live.log_writer import LogWriter
from paiyou.live.pricing import Pricing
from paiyou.live.room_views import room_view
from paiyou.live.timers import Ring, Timers
from paiyou.protocol.messages import Advised, Command, MakeMove, RoomView, Start
from paiyou.proximity.distances import Position
from paiyou.proximity.tracker import Address, Arrival, Whereabouts
from paiyou.refusal import Refusal
from paiyou.rewards.service import Rewards
from paiyou.rooms import commands
from paiyou.rooms import entries as e
from paiyou.rooms.consequences import consequence, when_time_is_up
from paiyou.rooms.room import Room
from paiyou.store import logs
from paiyou.store.accounts import Account
from paiyou.store.database import Database, DatabaseDown

_UNSEEN = {e.Committed, e.Disclosed}
"""Entries that change nothing which anyone is shown."""

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class TableServices:
    database: Database
    pace: Pace
    bots: BotPool
    build: str
    rewards: Rewards
    pricing: Pricing
    timers: Timers = field(default_factory=Timers)


class Table:
    __slots__ = (
        "_accounts",
        "_alarms",
        "_errands",
        "_lock",
        "_on_stop",
        "_room",
        "_services",
        "_stopped",
        "_timer",
        "_whereabouts",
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
    ) -> None:
        self._services = services
        self._room = room
        self._writer = LogWriter(services.database, services.rewards, room, lease)
        self._accounts = accounts
        self._on_stop = on_stop
        self._alarms = Alarms(services.pace)
        self._whereabouts = Whereabouts(room.settings)
        self._lock = asyncio.Lock()
        self._errands: set[asyncio.Task[None]] = set()
        self._timer: set[Ring] = set()
        self._stopped: str | None = None
        self.audience = Audience(services.build)
        self.players = room.seating.players
        self.view: RoomView = self._view()
        """The room as last committed."""

    @property
    def lease(self) -> logs.Lease:
        return self._writer.lease

    async def resume(self) -> None:
        """The first thing that a loaded table does."""
        async with self:
            if self._room.hand:
                # Players may have seen past a decided claim window before the table was last stopped.
                self._room.hand.proceed()
            await self._commit(commands.oust_banned(self._room, self._accounts))

    async def join(self, account: Account, arrival: Arrival, *, only_check: bool = False) -> None:
        async with self:
            if entries := commands.join(self._room, account.id):
                self._whereabouts.admit(account.id, arrival, self.players, now_ms())
            if not only_check:
                self._accounts[account.id] = account
                await self._commit(entries)

    async def release(self, player: str) -> None:
        async with self:
            await self._commit(commands.release(self._room, player))

    async def move(self, player: str, move: MakeMove) -> None:
        async with self:
            await self._commit([commands.move(self._room, self.seat_of(player), move)], only_tiles_move=True)

    async def command(self, player: str, command: Command) -> None:
        async with self:
            room, seat = self._room, self.seat_of(player)
            entries = commands.entries_for(room, seat, command, now_ms())
            if not entries:
                return
            if isinstance(command, Start) and (objection := self._whereabouts.objection(self.players)):
                raise objection
            if commands.pays_for_rematch(room, seat, command):
                hold = self._services.pricing.hold
                await self._services.database.write(hold, self.lease.room_id, player, room.settings)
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
            with suppress(Refusal):
                self._whereabouts.set_position(player, position, now_ms())
            await self._commit()

    def host_position(self) -> Position | None:
        return next(
            (self._whereabouts.position_of(p) for p, s in self.players.items() if s == self.view.host), None
        )

    async def connect(self, listener: Listener, player: str | None, address: Address | None) -> None:
        async with self:
            if player not in self.players and not self._room.settings.watchable:
                raise Refusal("not_seated", "you have no seat here, and the room allows no watching")
            self.audience.admit(listener, player if player in self.players else None)
            if player in self.players:
                self._whereabouts.set_address(player, address)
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
            await self._commit(commands.oust_banned(self._room, self._accounts))

        if self._accounts.get(account.id, account) != account:
            self._run_errand(show)

    def seat_of(self, player: str) -> int:
        if player not in self.players:
            raise Refusal("not_seated", "you have no seat in this room")
        return self.players[player]

    async def close(self, *sequels: logs.Sequel) -> None:
        async with self:
            await self._commit([e.Closed()], sequels)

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

    async def _commit(
        self,
        entries: Iterable[e.Entry] = (),
        sequels: Sequence[logs.Sequel] = (),
        *,
        only_tiles_move: bool = False,
    ) -> None:
        room = self._room
        try:
            kinds = await self._writer.commit(entries, self._consequence, sequels)
        except Refusal as refusal:
            if isinstance(refusal, logs.Ousted):
                self.give_up()
            # Memory may now be ahead of the log. The next socket loads the room afresh.
            self._stop("not_saved" if isinstance(refusal, DatabaseDown) else "unavailable")
            raise
        self.players = room.seating.players
        if room.phase == "closed":
            self._stop("no_room")
        elif not self._stopped and not (kinds and kinds <= _UNSEEN):
            self._tell(only_tiles_move and room.phase == "playing")

    def _consequence(self) -> e.Entry | None:
        return consequence(self._room, self.audience.online, self._whereabouts)

    def _tell(self, only_tiles_moved: bool) -> None:
        room, audience, now = self._room, self.audience, now_ms()
        self._alarms.update(room, now, attended=bool(audience.online), watched=bool(audience))
        if not only_tiles_moved:
            self.view = self._view()
        audience.publish(room, self.view, self._alarms, now)
        self._timer.discard(self._wake)
        if upcoming := self._alarms.upcoming:
            services = self._services
            self._timer = services.timers.add(self._wake, upcoming[0], services.database.commit_gap_ms or 1)

    def _view(self) -> RoomView:
        proximity = self._whereabouts.show(self.players, now_ms())
        return room_view(self._room, self._accounts, self.audience.online, self._alarms, proximity)

    def _wake(self) -> None:
        alarm, hand = self._alarms.due(now_ms()), self._room.hand
        if self._lock.locked() or not alarm or alarm.kind != "beat" or not hand:
            self._run_errand(self._ring)
            return
        # Half of all that a table does. It seldom needs a commit, and so no task.
        try:
            hand.proceed()
            if not hand.result:
                self._tell(only_tiles_moved=True)
                return
        except Exception as error:
            self._fail(error)
        self._run_errand(self._commit)

    async def _ring(self) -> None:
        alarm, room = self._alarms.due(now_ms()), self._room
        entries: list[e.Entry] = []
        match alarm:
            case Alarm("auto", seat) if room.hand:
                bot = room.seating[seat].who.bot or "steady"
                entries = [e.Moved(seat, await self._services.bots.move(bot, room.hand, seat), "auto")]
            case Alarm("beat") if room.hand:
                room.hand.proceed()
            case Alarm("sleep"):
                self._alarms.asleep = True
            case Alarm("unload"):
                self._stop("unavailable")
                return
            case Alarm():
                entries = when_time_is_up(room, alarm)
        await self._commit(entries, only_tiles_move=not alarm or alarm.kind in ("auto", "beat"))

    def _run_errand(self, errand: Callable[[], Awaitable[None]]) -> None:
        async def in_turn() -> None:
            with suppress(Refusal):
                async with self:
                    await errand()

        task = asyncio.create_task(in_turn())
        self._errands.add(task)
        task.add_done_callback(self._errands.discard)

    def _fail(self, error: BaseException) -> None:
        if isinstance(error, Exception):
            log.error(
                "A table failed, and will be loaded anew", exc_info=error, extra={"room": self.lease.room_id}
            )
        self._stop("unavailable")

    def _excuse(self) -> Refusal:
        if self._stopped == "no_room":
            return Refusal("no_room", "the room has closed")
        return Refusal("unavailable", "try again in a moment")

    def _stop(self, reason: str) -> None:
        if self._stopped:
            return
        self._stopped = reason
        self._timer.discard(self._wake)
        self.audience.dismiss(reason)
        self._on_stop()
