"""The players who keep one table busy, match after match."""

import asyncio
import time
from typing import Any

from paiyou.engine.ruleset import Rules
from paiyou.loadtest.figures import Tally
from paiyou.loadtest.phone import Phone
from paiyou.loadtest.routes import CannotLoad, Routes, refused
from paiyou.loadtest.witness import DEALT, Fact, Sight, Witness

_MATCHES_A_ROOM = 3
_WITHIN_TURN_CLOCK_SECONDS = 25


class Party:
    """It makes one move every `pace` seconds, `phase` seconds after the clock's multiples of that."""

    def __init__(
        self, routes: Routes, tally: Tally, rules: Rules, pace: float, phase: float, bots: str | None
    ) -> None:
        self.bots = bots
        """The level of the bots in every seat but one, if there are any."""
        self.phones: list[Phone] = []
        self.code = ""
        self.prompted = asyncio.Event()
        self.moved_at = time.monotonic()
        self.is_playing = True
        self.witness = Witness(tally)
        self._routes, self._tally, self._rules, self._pace = routes, tally, rules, pace
        self._next_move_at = phase
        self._discard_sent: tuple[int, float] | None = None
        self._matches: set[str] = set()
        self._checks: dict[int, asyncio.Task[None]] = {}
        self._done: asyncio.Future[CannotLoad | None] | None = None

    @property
    def is_settled(self) -> bool:
        """Every seat is connected, and nothing awaits the server's word."""
        checked = all(check.done() for check in self._checks.values())
        return checked and all(phone.is_settled for phone in self.phones)

    async def sit_down(self) -> None:
        """New players, so that they have room cards, in a new room."""
        routes, rules, self.phones = self._routes, self._rules, []
        people = 1 if self.bots else rules.setup.seats
        cookies = [await routes.sign_up(f"Load {seat + 1}") for seat in range(people)]
        # Without the defaults, some of which an earlier release would not know.
        settings = {"rules": rules.id, "options": dict(rules.options.items() - type(rules)().options.items())}
        # With `keep`, a repeat after a lost answer gives the same room.
        self.code = (await routes.call("POST", "/rooms?old_seat=keep", cookies[0], settings))["code"]
        for cookie in cookies[1:]:
            await routes.call("POST", f"/rooms/{self.code}/join", cookie, {})
        self.witness, self._matches, self._checks = Witness(self._tally), set(), {}
        self.phones = [Phone(self, routes, self.code, cookie) for cookie in cookies]

    async def play_in_room(self) -> None:
        """Returns after the room's last match. Raises `CannotLoad` if the room cannot go on."""
        self._done = asyncio.get_running_loop().create_future()
        work = [self._make_moves(), *(self._stay(phone) for phone in self.phones)]
        tasks = [asyncio.create_task(each) for each in work]
        for task in tasks:
            task.add_done_callback(self._end_on_fault)
        try:
            if error := await self._done:
                raise error
            await asyncio.gather(*self._checks.values())
            for phone in self.phones:
                await phone.link.send("leave")
        finally:
            for task in (*tasks, *self._checks.values()):
                task.cancel()
            await asyncio.wait(tasks)

    def sent_discard(self, deal: int, seat: int, tile: str) -> None:
        self.witness.sent_discard(deal, seat, tile)
        self._discard_sent = seat, time.monotonic()

    def heard_discard(self, seat: int, now: float) -> None:
        if self._discard_sent and self._discard_sent[0] == seat:
            self._tally.latencies.append(now - self._discard_sent[1])
        self._discard_sent = None

    def saw(self, deal: int, fact: Fact) -> None:
        now = time.monotonic()
        self.note_stillness(now)
        if not self.witness.saw(deal, fact):
            return
        if self.bots:
            self.moved_at = now
        if fact[0] == "end":
            self._tally.hands += 1
            self._tally.hands_won += fact[2] is not None

    def moved(self, now: float, by_us: bool) -> None:
        self.note_stillness(now)
        self._tally.moves += 1
        self.moved_at = now
        # The server discards for a seat that has declared or won. Such a move uses up one of ours.
        if not by_us and self._next_move_at < now + self._pace:
            self._next_move_at += self._pace

    def note_stillness(self, now: float) -> None:
        still = now - max(self.moved_at, self._tally.since)
        self._tally.longest_still = max(self._tally.longest_still, still)
        if now - self.moved_at > _WITHIN_TURN_CLOCK_SECONDS:
            self.witness.clock_may_have_run_out = True

    def is_back(self, again: bool) -> None:
        self._tally.reconnects += again
        # A discard that was heard of through `state` has no latency, and must not lend its time to the next.
        self._discard_sent = None

    def check_record(self, cookie: str, room: dict[str, Any], moment: int) -> None:
        """The hand that was in this room has gone while the phone was away, so its replay must answer."""
        if room["deals"] not in self._checks:
            self._checks[room["deals"]] = asyncio.create_task(self._check_record(cookie, room, moment))

    def wants_rematch(self, match: str) -> bool:
        self._matches.add(match)
        if len(self._matches) >= _MATCHES_A_ROOM:
            self._end()
        return len(self._matches) < _MATCHES_A_ROOM

    def was_refused(self, code: str, message: str) -> None:
        self._end(None if code == "no_cards" and self._matches else refused(code, message))

    async def _make_moves(self) -> None:
        while True:
            now = time.monotonic()
            if self._next_move_at < now - self._pace:
                # Turns that were missed are dropped, so that the table stays in its place among the others.
                self._next_move_at = now + (self._next_move_at - now) % self._pace
            if self._next_move_at > now + 0.001:
                await asyncio.sleep(self._next_move_at - now)
            elif self.is_playing and (asked := next((p for p in self.phones if p.is_asked), None)):
                self._next_move_at += self._pace
                await asked.answer()
            else:
                self.prompted.clear()
                await self.prompted.wait()

    async def _stay(self, phone: Phone) -> None:
        reason = await phone.link.run()
        if reason in ("no_room", "closed_by_operator", "not_seated"):
            self.witness.check_none_after(0, self.witness.moment)
        raise refused(reason)

    async def _check_record(self, cookie: str, room: dict[str, Any], moment: int) -> None:
        path, sight = f"/matches/{room['match']}/hands/{room['hand_number']}", Sight()
        try:
            steps = (await self._routes.call("GET", path, cookie))["playback"]["steps"]
        except CannotLoad as error:
            self._tally.errors[str(error)] += 1
        else:
            facts = {DEALT, *filter(None, (sight.of_event(step[0]) for step in steps))}
            self.witness.check_hand(room["deals"], facts, moment)

    def _end_on_fault(self, task: asyncio.Task[None]) -> None:
        if not task.cancelled():
            error = task.exception()
            unexpected = CannotLoad(f"the server broke the protocol ({error!r})")
            self._end(error if isinstance(error, CannotLoad) else unexpected)

    def _end(self, error: CannotLoad | None = None) -> None:
        if self._done and not self._done.done():
            self._done.set_result(error)
