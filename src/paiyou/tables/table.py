"""A room while it is live. It does one job at a time: decide, commit, and only then tell."""

import asyncio
import logging
from collections import deque
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from typing import TypeAlias

from paiyou.advice.safe import safe_move
from paiyou.advice.wording import Language
from paiyou.clock import now_ms
from paiyou.engine.views import View
from paiyou.refusal import Refusal
from paiyou.rewards.service import Rewards
from paiyou.store import logs
from paiyou.store.accounts import Account
from paiyou.store.database import Database
from paiyou.tables import commands
from paiyou.tables import entries as e
from paiyou.tables.alarms import Alarm, Alarms, Pace
from paiyou.tables.archive import match_update
from paiyou.tables.audience import Audience, Listener
from paiyou.tables.consequences import consequence
from paiyou.tables.messages import Advised, Command, RoomView, ServerMessage, Start
from paiyou.tables.places import Position
from paiyou.tables.pricing import Pricing
from paiyou.tables.reporting import reports
from paiyou.tables.room import Room
from paiyou.tables.showing import room_view
from paiyou.tables.thinking import Thinkers
from paiyou.tables.whereabouts import Address, Arrival, Whereabouts

_Job: TypeAlias = Callable[[], Iterable[e.Entry] | Awaitable[Iterable[e.Entry]] | None]
"""Answers with the entries to log. It may raise `Refusal` only while it has changed nothing."""

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Surroundings:
    database: Database
    pace: Pace
    thinkers: Thinkers
    build: str
    rewards: Rewards
    pricing: Pricing


class Table:
    def __init__(
        self,
        around: Surroundings,
        room: Room,
        lease: logs.Lease,
        accounts: dict[str, Account],
        on_stop: Callable[[], None],
    ) -> None:
        self._around = around
        self._room = room
        self._lease = lease
        self._accounts = accounts
        self._on_stop = on_stop
        self._audience = Audience(around.build)
        self._alarms = Alarms(around.pace)
        self._jobs: deque[tuple[_Job, asyncio.Future[Refusal | None]]] = deque()
        self._worker: asyncio.Task[None] | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._stopped: Refusal | None = None
        self._whereabouts = Whereabouts(room.settings)
        self.players = room.seating.players
        self.view: RoomView = self._view()
        """The room as last committed."""
        # Players may have seen past a decided claim window before the table was last stopped.
        self._queue(lambda: room.hand.proceed() if room.hand else None)

    async def check_join(self, account: Account, arrival: Arrival) -> None:
        def job() -> None:
            commands.join(self._room, account.id)
            self._whereabouts.admit(account.id, arrival, self.players, now_ms())

        await self._do(job)

    async def join(self, account: Account, arrival: Arrival) -> None:
        def job() -> list[e.Entry]:
            entries = commands.join(self._room, account.id)
            if entries:
                self._whereabouts.admit(account.id, arrival, self.players, now_ms())
            self._accounts[account.id] = account
            return entries

        await self._do(job)

    async def release(self, player: str) -> None:
        """Give up a player's seat, unless a match needs it."""
        room = self._room
        await self._do(lambda: commands.leave(room, self.players[player]) if player in self.players else [])

    async def command(self, player: str, command: Command) -> None:
        async def job() -> list[e.Entry]:
            room, seat = self._room, self.seat_of(player)
            entries = commands.entries_for(room, seat, command, now_ms())
            if isinstance(command, Start) and (objection := self._whereabouts.objection(self.players)):
                raise objection
            if entries and commands.pays_for_rematch(room, seat, command):
                hold = self._around.pricing.hold
                await self._around.database.write(hold, self._lease.room_id, player, room.settings)
            return entries

        await self._do(job)

    async def advise(self, player: str, prompt: int, language: Language) -> Advised:
        room = self._room
        views: list[View] = []

        def job() -> None:
            if room.settings.hints != "advice":
                raise Refusal("no_advice", "this room does not allow advice")
            views.append(commands.hand_asking(room, self.seat_of(player), prompt).view(self.seat_of(player)))

        await self._do(job)
        advice = await self._around.thinkers.advice(room.rules, views[0], language)
        return Advised(prompt, advice.move, advice.reason)

    async def locate(self, player: str, position: Position | None) -> None:
        def job() -> None:
            self.seat_of(player)
            with suppress(Refusal):
                self._whereabouts.set_position(player, position, now_ms())

        await self._do(job)

    def host_position(self) -> Position | None:
        return next(
            (self._whereabouts.position_of(p) for p, s in self.players.items() if s == self.view.host), None
        )

    async def connect(self, listener: Listener, player: str | None, address: Address | None) -> None:
        def job() -> None:
            if player not in self.players and not self._room.settings.watchable:
                raise Refusal("not_seated", "you have no seat here, and the room allows no watching")
            self._audience.admit(listener, player if player in self.players else None)
            if player in self.players:
                self._whereabouts.set_address(player, address)

        await self._do(job)

    def disconnect(self, listener: Listener) -> None:
        self._queue(lambda: self._audience.remove(listener))

    def show_account(self, account: Account) -> None:
        if account.id in self._accounts:
            self._queue(lambda: self._accounts.update({account.id: account}))

    def seat_of(self, player: str) -> int:
        if player not in self.players:
            raise Refusal("not_seated", "you have no seat in this room")
        return self.players[player]

    def relay(self, message: ServerMessage | bytes) -> None:
        self._audience.relay(message)

    async def close(self) -> None:
        await self._do(lambda: [e.Closed()])

    async def unload(self) -> None:
        await self._queue(lambda: self._stop("unavailable"))

    async def _do(self, job: _Job) -> None:
        # Shielded, so that a caller who gives up cannot leave a change half made.
        if refusal := await asyncio.shield(self._queue(job)):
            raise refusal

    def _queue(self, job: _Job) -> asyncio.Future[Refusal | None]:
        done: asyncio.Future[Refusal | None] = asyncio.get_running_loop().create_future()
        self._jobs.append((job, done))
        self._worker = self._worker or asyncio.create_task(self._work())
        return done

    async def _work(self) -> None:
        while self._jobs:
            job, done = self._jobs.popleft()
            try:
                done.set_result(self._stopped or await self._run(job))
            except Exception as error:
                # Memory may now be ahead of the log. The next socket loads the room afresh.
                if not isinstance(error, Refusal):
                    log.exception("Room %d failed, and will be loaded from its log", self._lease.room_id)
                self._stop("unavailable")
                done.set_result(error if isinstance(error, Refusal) else self._stopped)
        self._worker = None

    async def _run(self, job: _Job) -> Refusal | None:
        try:
            answer = job()
            entries = await answer if isinstance(answer, Awaitable) else answer
        except Refusal as refusal:
            return refusal
        if not self._stopped:
            await self._commit(entries or ())
            self._tell()
        return None

    async def _commit(self, asked_for: Iterable[e.Entry]) -> None:
        room, now, was_in_match = self._room, now_ms(), self._room.in_match
        entries = list(asked_for)
        for entry in entries:
            room.apply(entry, now)
        while following := consequence(room, self._audience.online, self._whereabouts):
            room.apply(following, now)
            entries.append(following)
        if not entries:
            return
        players, hand_ended = room.seating.players, e.Scored() in entries
        ended = hand_ended or (was_in_match and not room.in_match)
        append = logs.Append(
            at=now,
            bodies=[e.encode(entry) for entry in entries],
            sat_down=players.keys() - self.players.keys(),
            stood_up=self.players.keys() - players.keys(),
            match=match_update(room, hand_ended) if ended else None,
            sequels=reports(self._around.rewards, room, hand_ended, now) if ended else (),
            closes=room.phase == "closed",
        )
        self._lease = await self._around.database.write(logs.append, self._lease, append)
        self.players = players

    def _tell(self) -> None:
        room, now = self._room, now_ms()
        if room.phase == "closed":
            self._stop("no_room")
            return
        self._alarms.update(room, now, attended=bool(self._audience.online), watched=bool(self._audience))
        self.view = self._view()
        self._audience.publish(room, self.view, self._alarms, now)
        if self._timer:
            self._timer.cancel()
        if upcoming := self._alarms.next():
            self._timer = asyncio.get_running_loop().call_later(
                (upcoming[0] - now + 1) / 1000, self._queue, self._ring
            )

    def _view(self) -> RoomView:
        proximity = self._whereabouts.show(self.players, now_ms())
        return room_view(self._room, self._accounts, self._audience.online, self._alarms, proximity)

    async def _ring(self) -> list[e.Entry]:
        upcoming = self._alarms.next()
        if upcoming is None or upcoming[0] > now_ms():
            return []
        alarm, room = upcoming[1], self._room
        match alarm.kind:
            case "auto" | "time_out":
                return [await self._move_for(alarm)]
            case "next_hand":
                return [e.Fixed()]
            case "deal":
                return [e.Dealt()]
            case "resume":
                return [e.Resumed()]
            case "count" if room.vote:
                return [e.Counted(bool(room.vote.outcome(len(self.players), time_is_up=True)))]
            case "beat" if room.hand:
                room.hand.proceed()
            case "sleep":
                self._alarms.asleep = True
            case "unload":
                self._stop("unavailable")
        return []

    async def _move_for(self, alarm: Alarm) -> e.Moved:
        room, seat = self._room, alarm.seat
        assert room.hand
        if alarm.kind == "time_out":
            return e.Moved(seat, safe_move(room.rules, room.hand.view(seat)), "clock")
        bot = room.seating[seat].who.bot or "steady"
        return e.Moved(seat, await self._around.thinkers.move(bot, room.hand, seat), "auto")

    def _stop(self, reason: str) -> None:
        if self._stopped:
            return
        self._stopped = Refusal(
            reason, "the room has closed" if reason == "no_room" else "try again in a moment"
        )
        if self._timer:
            self._timer.cancel()
        self._audience.dismiss_all(reason)
        self._on_stop()
