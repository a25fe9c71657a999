"""A room's WebSocket."""

import asyncio
from contextlib import suppress

import msgspec
from aiohttp import WSMsgType, web

from paiyou.players.text import MAX_CHAT, clean_text
from paiyou.refusal import Refusal
from paiyou.server.context import caller_if_any, check_not_banned, decoded, parts, table_of
from paiyou.server.limits import MAX_MESSAGE_BYTES, MAX_QUEUED_MESSAGES, Limits
from paiyou.tables.messages import (
    Advise,
    ClientMessage,
    Declined,
    Locate,
    Ping,
    Pong,
    Said,
    Say,
    ServerMessage,
)
from paiyou.tables.table import Table

routes = web.RouteTableDef()

_CLOSED_WITH_REASON = 4000
_HEARTBEAT_SECONDS = 10
_CLOSING_SECONDS = 2

_decoder: msgspec.json.Decoder[ClientMessage] = msgspec.json.Decoder(ClientMessage)
_encoder = msgspec.json.Encoder()


class _Outbox:
    """A bounded queue before a socket. A phone that falls too far behind is cut off, and reconnects."""

    def __init__(self, socket: web.WebSocketResponse, transport: asyncio.Transport | None) -> None:
        self._socket = socket
        self._transport = transport
        self._queue: asyncio.Queue[tuple[bytes, WSMsgType]] = asyncio.Queue(MAX_QUEUED_MESSAGES)
        self._cut_off: asyncio.TimerHandle | None = None
        self.writer = asyncio.create_task(self._write())

    def send(self, message: ServerMessage | bytes) -> None:
        if isinstance(message, bytes):
            self._put(message, WSMsgType.BINARY)
        else:
            self._put(_encoder.encode(message), WSMsgType.TEXT)

    def close(self, reason: str) -> None:
        self._put(reason.encode(), WSMsgType.CLOSE)
        self._cut_off = self._cut_off or asyncio.get_running_loop().call_later(_CLOSING_SECONDS, self._abort)

    def _put(self, data: bytes, kind: WSMsgType) -> None:
        try:
            self._queue.put_nowait((data, kind))
        except asyncio.QueueFull:
            self._abort()

    def _abort(self) -> None:
        self.writer.cancel()
        if self._transport:
            self._transport.abort()

    async def _write(self) -> None:
        with suppress(ConnectionError):
            while (frame := await self._queue.get())[1] != WSMsgType.CLOSE:
                await self._socket.send_frame(*frame)
            await self._socket.close(code=_CLOSED_WITH_REASON, message=frame[0])


@routes.get("/api/rooms/{code}/socket")
async def connect(request: web.Request) -> web.WebSocketResponse:
    socket = web.WebSocketResponse(max_msg_size=MAX_MESSAGE_BYTES, heartbeat=_HEARTBEAT_SECONDS)
    await socket.prepare(request)
    outbox, table, reason = _Outbox(socket, request.transport), None, "unavailable"
    try:
        account, table = await caller_if_any(request), await table_of(request)
        if account:
            check_not_banned(account)
        player = account.id if account else None
        await table.connect(outbox, player, parts(request).addresses.client_of(request))
        await _listen(socket, outbox, table, player or "", parts(request).limits)
    except Refusal as refusal:
        # A browser cannot read the status of a refused handshake, but it can read why a socket closed.
        reason = refusal.code
    finally:
        if table:
            table.disconnect(outbox)
        outbox.close(reason)
    await asyncio.wait([outbox.writer])
    return socket


async def _listen(
    socket: web.WebSocketResponse, outbox: _Outbox, table: Table, player: str, limits: Limits
) -> None:
    rate = limits.messages()
    async for frame in socket:
        if frame.type == WSMsgType.ERROR:
            return
        rate.spend()
        try:
            match decoded(frame.data, _decoder):
                case Ping():
                    outbox.send(Pong())
                case Say(kind, content):
                    said = Said(table.seat_of(player), kind, clean_text(content, MAX_CHAT, "bad_text"))
                    limits.talk.spend(player)
                    table.relay(said)
                case Advise(prompt, language):
                    limits.advice.spend(player)
                    outbox.send(await table.advise(player, prompt, language))
                case Locate(position):
                    await table.locate(player, position)
                case command:
                    await table.command(player, command)
        except Refusal as refusal:
            outbox.send(Declined(refusal.code, str(refusal)))
