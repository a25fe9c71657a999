"""One seat's side of the protocol."""

import asyncio
import secrets
from hashlib import sha256
from typing import Any, Protocol

from paiyou.loadtest.choosing import choose
from paiyou.loadtest.link import Link
from paiyou.loadtest.routes import Routes
from paiyou.loadtest.witness import Fact, Sight, Witness


class PhoneHandler(Protocol):
    """Whoever keeps the table that a phone sits at."""

    witness: Witness
    prompted: asyncio.Event
    bots: str | None

    def sent_discard(self, deal: int, seat: int, tile: str) -> None: ...

    def heard_discard(self, seat: int, now: float) -> None: ...

    def saw(self, deal: int, fact: Fact) -> None: ...

    def moved(self, now: float, by_us: bool) -> None: ...

    def is_back(self, again: bool) -> None: ...

    def check_record(self, cookie: str, room: dict[str, Any], moment: int) -> None: ...

    def wants_rematch(self, match: str) -> bool: ...

    def was_refused(self, code: str, message: str) -> None: ...


class Phone:
    def __init__(self, party: PhoneHandler, routes: Routes, code: str, cookie: str) -> None:
        self.link = Link(routes, code, cookie, self)
        self.cookie = cookie
        self.connected = False
        self._party, self._witness = party, party.witness
        self._room: dict[str, Any] = {}
        self._seat = self._deal = self._opened_at = 0
        self._sight = Sight()
        self._tiles: list[str] = []
        self._wild: list[str] = []
        self._offer = ""
        self._prompt: list[Any] | None = None
        self._move: str | None = None
        """The answer to the prompt, until the server confirms it."""
        self._values: dict[int, bytes] = {}
        self._said: set[tuple[object, ...]] = set()

    @property
    def is_asked(self) -> bool:
        return self._prompt is not None and self._move is None and self.connected

    @property
    def is_settled(self) -> bool:
        return self.connected and self._move is None

    async def answer(self) -> None:
        assert self._prompt
        self._move = move = choose(self._prompt[1], self._tiles, self._offer, self._wild)
        if move.startswith("discard"):
            self._party.sent_discard(self._deal, self._seat, move[-2:])
        await self.link.send("move", self._prompt[0], move)

    def connecting(self) -> None:
        self._opened_at = self._witness.moment

    def lost(self) -> None:
        self.connected = False

    async def hear(self, message: list[Any], now: float) -> None:
        match message[0]:
            case "play":
                for event in message[1]:
                    self._happen(event, now)
                self._set_prompt(message[3] if len(message) > 3 else None, now)
            case "room":
                self._room |= message[1]
                await self._attend()
            case "hand":
                self._set_prompt(None, now)
                self._deal += message[1] is not None
                self._learn(self._look(message[1], message[2]))
            case "state":
                await self._restore(message[1], now)
            case "refused" if message[1] in ("unavailable", "not_saved"):
                self.link.give_up()
            case "refused" if message[1] != "lapsed":
                self._party.was_refused(message[1], message[2])

    async def _restore(self, state: dict[str, Any], now: float) -> None:
        before, self._room, witness = self._room, state["room"], self._witness
        self._party.is_back(again=bool(before))
        deal, prompt = self._room["deals"], state["prompt"]
        facts = self._look(state["hand"], state["seat"])
        witness.check_none_after(deal, self._opened_at)
        witness.check_hand(deal, facts, self._opened_at)
        if prompt:
            witness.check_prompt(deal, self._seat, prompt[0], self._opened_at)
        if before and 0 < before["deals"] < deal:
            self._party.check_record(self.cookie, before, self._opened_at)
        self.connected = True
        self._said.clear()
        self._set_prompt(prompt, now)
        self._deal = deal
        self._learn(facts)
        if self._move:
            await self.link.send("move", prompt[0], self._move)
        await self._attend()

    def _look(self, view: dict[str, Any] | None, seat: int) -> set[Fact]:
        self._seat, self._sight = seat, Sight()
        if self._party.bots:
            self._witness.only_person = seat
        if view is None:
            return set()
        self._tiles, self._offer = view["tiles"], view["offer"]["tile"] if view["offer"] else ""
        self._wild = view.get("wild", [])  # Earlier releases have none.
        return self._sight.of_view(view)

    def _learn(self, facts: set[Fact]) -> None:
        # Declarations and wins first, as they explain the discards that the server makes.
        for fact in sorted(facts, key=lambda fact: fact[0] not in ("declare", "win")):
            self._party.saw(self._deal, fact)

    def _happen(self, event: list[Any], now: float) -> None:
        kind, seat = event[0], event[1]
        if seat == self._seat:
            self._change_tiles(kind, event)
        if kind == "discard":
            self._offer = event[2]
            # Among bots, nobody but the player is there to hear it.
            if self._seat == (seat if self._party.bots else (seat + 1) % len(self._room["seats"])):
                self._party.heard_discard(seat, now)
        if kind != "draw" and (fact := self._sight.of_event(event)):
            self._party.saw(self._deal, fact)

    def _change_tiles(self, kind: str, event: list[Any]) -> None:
        if kind in ("draw", "take"):
            self._tiles.append(event[2])
        elif kind in ("discard", "declare", "offer_kong") or (kind == "aside" and len(self._tiles) % 3 == 2):
            self._tiles.remove(event[2])
        elif kind == "exchange":
            for gave, got in zip(event[3], event[4], strict=True):
                self._tiles[self._tiles.index(gave)] = got
        elif kind == "meld" and (meld := event[3])["kind"] != "added_kong":
            self._tiles += [meld["claimed"]] if meld["claimed"] else []
            for tile in meld["tiles"]:
                self._tiles.remove(tile)

    def _set_prompt(self, prompt: list[Any] | None, now: float) -> None:
        old, self._prompt = self._prompt, prompt
        if old and (not prompt or prompt[0] != old[0]):
            self._witness.saw_prompt_close(self._deal, self._seat, old[0])
            # A claim that another seat's has overtaken is no move.
            if self._move or "pass" not in old[1]:
                self._party.moved(now, by_us=bool(self._move))
            self._move = None
        if prompt:
            self._party.prompted.set()

    async def _attend(self) -> None:
        """Do what the room's state calls for, but for moves."""
        room, seat = self._room, self._seat
        deals, phase = room["deals"], room["phase"]
        all_here = self._party.bots or "away" not in room["presence"]
        if deals not in self._values:
            self._values = {deals: secrets.token_bytes(32)}
        value = self._values[deals]
        commitment = sha256(value).hexdigest()
        if room["commitments"] is None:
            await self._say_once("commit", deals, commitment)
        elif commitment in room["commitments"]:
            await self._say_once("disclose", value.hex())
        if room["presence"][seat] == "auto":
            await self.link.send("auto", False)
        if phase == "between":
            await self._say_once("ready", deals)
        elif phase == "over" and self._party.wants_rematch(room["match"]):
            await self._say_once("rematch", deals)
        elif phase == "waiting" and room["host"] == seat and not room["commitments"] and all_here:
            await self._say_once("start", *filter(None, [self._party.bots]))

    async def _say_once(self, *message: object) -> None:
        if message not in self._said:
            self._said.add(message)
            await self.link.send(*message)
