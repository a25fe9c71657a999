"""A room while it is live: all that players, the lobby and the operator can ask of it."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import TypeVar

from sqlalchemy import Connection

from paiyou import metrics
from paiyou.advice.wording import Language
from paiyou.circles.names import renamed
from paiyou.clock import now_ms
from paiyou.history.summary import summary_of
from paiyou.live.audience import Listener
from paiyou.live.log_writer import Write
from paiyou.live.runner import Runner
from paiyou.protocol.messages import Advised, Command, Declined, MakeMove, Rematch, Sheet, Start, encode
from paiyou.protocol.proximity import Position
from paiyou.protocol.settings import OldSeat
from paiyou.proximity.networks import Address
from paiyou.proximity.tracker import Arrival
from paiyou.refusal import Refusal
from paiyou.rooms import commands
from paiyou.rooms import entries as e
from paiyou.store.accounts import Account

T = TypeVar("T")


class Table(Runner):
    __slots__ = ()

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
            self._attendance.proximity.admit(account.id, arrival, self.players, now)
            # A deal in mid-match may have begun, and must not be opened to commitments again.
            if arrival.will_commit and not self._room.in_match:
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
            room, seat, attendance = self._room, self._place_of(player), self._attendance
            entries = commands.entries_for(
                room,
                seat,
                command,
                now_ms(),
                self._alarms.delays,
                awaiting_commitments=attendance.awaits_commitments,
            )
            if not entries:
                return
            if isinstance(command, Start) and (objection := attendance.proximity.objection(self.players)):
                raise objection
            # Whoever starts in the place of an absent host pays, unless the host has already.
            payer = seat if isinstance(command, Start) and room.payer is not None else room.payer
            if isinstance(command, Start | Rematch) and seat == payer:
                hold = self._services.pricing.hold
                await self._services.database.write(
                    hold, self.lease.room_id, player, room.settings, command.max_cards
                )
            await self._commit(entries)

    async def advise(self, listener: Listener, player: str, prompt: int, language: Language) -> None:
        """The answer is sent when it is ready, so that the player's move need not wait for it."""
        async with self:
            room, seat = self._room, self.seat_of(player)
            if room.settings.hints != "advice":
                raise Refusal("no_advice", "this room does not allow advice")
            view = commands.hand_asking(room, seat, prompt).view(seat)

        async def answer() -> None:
            try:
                advice = await self._services.bots.advice(room.rules, view, language)
            except Refusal as refusal:
                metrics.refusals.labels(refusal.code).inc()
                listener.send(encode(Declined(refusal.code, str(refusal))))
            else:
                listener.send(encode(Advised(prompt, advice.move, advice.reason)))

        self._start(answer())

    async def locate(self, player: str, position: Position | None) -> None:
        async with self:
            self._place_of(player)
            proximity = self._attendance.proximity
            with suppress(Refusal):
                proximity.set_position(player, position, self._now())
            if self._room.is_listed and player == self._room.founder:
                self._services.listings.set(self._room.code, proximity.position_of(player))
            await self._commit()

    async def sheet(self, player: str | None) -> Sheet:
        """Of the match so far."""
        async with self:
            self._check_may_see(player)
            if not self._room.session:
                raise Refusal("not_found", "no match has started in this room")
            return summary_of(self._room, self._room.session).sheet(
                renamed(self._accounts, self._family_names)
            )

    async def connect(self, listener: Listener, player: str | None, address: Address | None) -> None:
        async with self:
            self._check_may_see(player)
            self.audience.admit(listener, player if player in self.players else None)
            if player in self.players:
                self._attendance.proximity.set_address(player, address)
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
        """Refuses someone who has yet to be dealt in, too."""
        if player not in self._in_play:
            raise _no_seat()
        return self._in_play[player]

    async def close(self, *, by_operator: bool, also: Callable[[Connection], object]) -> None:
        async with self:
            await self._commit([e.Closed(by_operator)], self._followed_by(also))

    def _place_of(self, player: str) -> int:
        if player not in self.players:
            raise _no_seat()
        return self.players[player]

    def _check_may_see(self, player: str | None) -> None:
        if player not in self.players and not self._room.settings.watchable:
            raise Refusal("not_seated", "you have no seat here, and the room allows no watching")

    def _followed_by(self, second: Callable[[Connection], object]) -> Write:
        async def write(first: Callable[[Connection], T]) -> T:
            return await self._services.database.write(lambda each: (first(each), second(each))[0])

        return write

    def _ousting_the_banned(self) -> list[e.Entry]:
        return commands.oust_banned(self._room, [each.id for each in self._accounts.values() if each.banned])


def _no_seat() -> Refusal:
    return Refusal("not_seated", "you have no seat in this room")
