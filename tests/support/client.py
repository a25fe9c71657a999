"""A player who speaks the documented protocol over real sockets."""

import asyncio
import json

import aiohttp

from tests.support.folding import fold

PATIENCE = 20


class Client:
    def __init__(self, server, headers=None, **connection):
        self.server = server
        connector = aiohttp.TCPConnector(force_close=True, **connection)
        jar = aiohttp.CookieJar(unsafe=True)
        self.http = aiohttp.ClientSession(cookie_jar=jar, headers=headers, connector=connector)
        self.frames, self.refusals, self.heard = [], [], []
        self.room = self.seat = self.hand = self.prompt = self.clock = self.closed = self.socket = None
        self._news = asyncio.Event()

    async def call(self, method, path, body=None, **request):
        if body is not None:
            request["json"] = body
        async with self.http.request(method, f"{self.server.url}/api{path}", **request) as response:
            self.status = response.status
            return await response.json()

    async def error(self, method, path, body=None, **request):
        return (await self.call(method, path, body, **request))["error"]

    async def create(self, rules="jiangchuan", **settings):
        answer = await self.call("POST", "/rooms", {"rules": rules, "turn_seconds": None, **settings})
        assert self.status == 201, answer
        await self.connect(answer["code"])
        return answer["code"]

    async def join(self, code, **body):
        answer = await self.call("POST", f"/rooms/{code}/join", body)
        assert self.status == 200, answer
        await self.connect(code)

    async def connect(self, code, **how):
        await self.disconnect()
        self.room = self.closed = None
        self.socket = await self.http.ws_connect(f"{self.server.url}/api/rooms/{code}/socket", **how)
        self._reader = asyncio.create_task(self._read())
        await self.until(lambda: self.room or self.closed)

    async def disconnect(self):
        if self.socket:
            await self.socket.close()
            await self._reader

    async def send(self, *message):
        await self.socket.send_json(message)

    async def ask(self, *message):
        """Send, and wait until the server has dealt with it. The refusal's code, if there was one."""
        self.refusals.clear()
        await self.send(*message)
        await self.settle()
        return self.refusals[0] if self.refusals else None

    async def settle(self):
        pongs = self.frames.count(["pong"])
        await self.send("ping")
        await self.until(lambda: self.frames.count(["pong"]) > pongs or self.closed)

    async def until(self, holds):
        async with asyncio.timeout(PATIENCE):
            while not holds():
                self._news.clear()
                await self._news.wait()

    def moves(self):
        return [f"{verb} {tiles}".strip() for verb, all_ in self.prompt[1].items() for tiles in all_ or [""]]

    async def play(self, move):
        await self.until(lambda: self.prompt and move in self.moves())
        assert await self.ask("move", self.prompt[0], move) is None

    async def play_on(self, done):
        """Make simple moves, and go on from each result, until `done`."""
        answered = readied = None

        def has_a_choice():
            between = self.room["phase"] == "between"
            return (self.prompt and self.prompt[0] != answered) or (between and self.room["deals"] != readied)

        while True:
            await self.until(lambda: done() or has_a_choice())
            if done():
                return
            if self.prompt:
                answered, moves = self.prompt[0], self.moves()
                await self.send("move", answered, next((m for m in ("win", "pass") if m in moves), moves[-1]))
            else:
                readied = self.room["deals"]
                await self.send("ready", readied)
            await asyncio.sleep(0.055)  # Within the server's limit on messages.

    async def _read(self):
        while True:
            frame = await self.socket.receive()
            if frame.type == aiohttp.WSMsgType.TEXT:
                self.frames.append(json.loads(frame.data))
                self._take(*json.loads(frame.data))
            elif frame.type == aiohttp.WSMsgType.BINARY:
                self.heard.append(frame.data)
            else:
                self.closed = frame.extra or self.socket.close_code or "lost"
            self._news.set()
            if self.closed:
                return

    def _take(self, kind, *fields):
        if kind == "state":
            self.room, self.seat, self.hand, self.prompt, self.clock = (
                fields[0][key] for key in ("room", "seat", "hand", "prompt", "clock")
            )
        elif kind == "room":
            self.room |= fields[0]
        elif kind == "hand":
            self.hand, self.seat, self.prompt = *fields, None
        elif kind == "play":
            events, self.clock, self.prompt, *_ = *fields, None, None
            for event in events:
                fold(self.hand, event)
        elif kind == "said":
            self.heard.append(list(fields))
        elif kind == "refused":
            self.refusals.append(fields[0])


async def everyone_plays(clients, done):
    await asyncio.gather(*(client.play_on(lambda client=client: done(client)) for client in clients))
