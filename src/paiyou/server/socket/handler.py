"""A room's WebSocket."""

import asyncio
from contextlib import AsyncExitStack

import msgspec
from aiohttp import WSCloseCode, WSMsgType, web

from paiyou import metrics
from paiyou.live.table import Table
from paiyou.players.text import MAX_CHAT, clean_text
from paiyou.protocol.messages import (
    Advise,
    ClientMessage,
    Declined,
    Locate,
    MakeMove,
    Ping,
    Pong,
    Said,
    Say,
    encode,
)
from paiyou.refusal import Refusal
from paiyou.server.context import (
    COOKIE,
    Services,
    caller_if_any,
    check_not_banned,
    decoded,
    services,
    table_of,
)
from paiyou.server.limits import MAX_MESSAGE_BYTES
from paiyou.server.socket.opening import CONTROL, WHILE_OPEN, serve_socket
from paiyou.server.socket.outbox import Outbox

routes = web.RouteTableDef()

_decoder: msgspec.json.Decoder[ClientMessage] = msgspec.json.Decoder(ClientMessage)


@routes.get("/api/rooms/{code}/socket")
async def connect(request: web.Request) -> web.WebSocketResponse:
    return await serve_socket(request, _attend)


async def _attend(
    request: web.Request, socket: web.WebSocketResponse, outbox: Outbox, afterwards: AsyncExitStack
) -> None:
    if account := await caller_if_any(request):
        check_not_banned(account)
    server, table = services(request), await table_of(request, account)
    afterwards.push_async_callback(table.disconnect, outbox)
    await table.connect(outbox, account.id if account else None, server.addresses.client_of(request))
    player = account.id if account else ""
    with (
        server.sign_outs.watching(outbox, player, request.cookies.get(COOKIE, "")),
        server.circles.watching(table.view.settings.circle, outbox, player, table),
    ):
        # In a task of its own, so that a message doesn't have to wake all of aiohttp's callers.
        await asyncio.create_task(_listen(socket, outbox, table, player, server))


async def _listen(
    socket: web.WebSocketResponse, outbox: Outbox, table: Table, player: str, server: Services
) -> None:
    limits, pool = server.limits, server.socket_pool
    rate = limits.messages()
    while (frame := await socket.receive()).type in WHILE_OPEN:
        outbox.heard_in_round = pool.round
        # Ping frames count too, which is why aiohttp is not left to answer them.
        rate.spend()
        if frame.type is WSMsgType.PING:
            outbox.pong(frame.data)
        if frame.type in CONTROL:
            continue
        if len(frame.data) > MAX_MESSAGE_BYTES:
            await socket.close(code=WSCloseCode.MESSAGE_TOO_BIG)
            return
        try:
            match decoded(frame.data, _decoder):
                case MakeMove() as move:
                    await table.move(player, move)
                case Ping():
                    outbox.send(encode(Pong()))
                case Say(kind, content):
                    said = Said(table.seat_of(player), kind, clean_text(content, MAX_CHAT, "bad_text"))
                    limits.talk.spend(player)
                    table.audience.relay(said)
                case Advise(prompt, language):
                    limits.advice.spend(player)
                    await table.advise(outbox, player, prompt, language)
                case Locate(position):
                    await table.locate(player, position)
                case command:
                    await table.command(player, command)
        except Refusal as refusal:
            metrics.refusals.labels(refusal.code).inc()
            outbox.send(encode(Declined(refusal.code, str(refusal))))
