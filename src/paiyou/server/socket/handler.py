"""A room's WebSocket."""

import asyncio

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
    caller_network,
    check_not_banned,
    decoded,
    services,
    table_of,
)
from paiyou.server.limits import MAX_MESSAGE_BYTES
from paiyou.server.socket.outbox import Outbox
from paiyou.store.database import DatabaseDown

routes = web.RouteTableDef()

_CONTROL = (WSMsgType.PING, WSMsgType.PONG)
_WHILE_OPEN = (WSMsgType.TEXT, WSMsgType.BINARY, *_CONTROL)

_decoder: msgspec.json.Decoder[ClientMessage] = msgspec.json.Decoder(ClientMessage)


@routes.get("/api/rooms/{code}/socket")
async def connect(request: web.Request) -> web.WebSocketResponse:
    socket = web.WebSocketResponse(
        max_msg_size=MAX_MESSAGE_BYTES + 1,  # aiohttp refuses an uncompressed message of exactly this size.
        compress=request.query.get("deflate") != "0",
        autoping=False,
        decode_text=False,
    )
    transport, server = request.transport, services(request)
    limits, board = server.limits, server.switchboard
    await socket.prepare(request)
    assert transport
    outbox, table, reason = Outbox(socket, transport, board), None, "unavailable"
    address = server.addresses.client_of(request)
    try:
        with (
            limits.sockets.one_more(),
            limits.sockets_of_address.one_more(caller_network(request)),
            board.watching(outbox),
        ):
            if account := await caller_if_any(request):
                check_not_banned(account)
            player, table = account.id if account else None, await table_of(request, account)
            await table.connect(outbox, player, address)
            # In a task of its own, so that a message doesn't have to wake all of aiohttp's callers.
            with server.sign_outs.watching(outbox, player or "", request.cookies.get(COOKIE, "")):
                await asyncio.create_task(_listen(socket, outbox, table, player or "", server))
    except Refusal as refusal:
        # A browser cannot read the status of a refused handshake, but it can read why a socket closed.
        reason = "not_saved" if isinstance(refusal, DatabaseDown) else refusal.code
        metrics.refusals.labels(refusal.code).inc()
    finally:
        closed = outbox.close(reason)
        if table:
            await table.disconnect(outbox)
    await closed
    return socket


async def _listen(
    socket: web.WebSocketResponse, outbox: Outbox, table: Table, player: str, server: Services
) -> None:
    limits, board = server.limits, server.switchboard
    rate = limits.messages()
    while (frame := await socket.receive()).type in _WHILE_OPEN:
        outbox.heard_in_round = board.round
        # Ping frames count too, which is why aiohttp is not left to answer them.
        rate.spend()
        if frame.type is WSMsgType.PING:
            outbox.pong(frame.data)
        if frame.type in _CONTROL:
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
                    outbox.send(encode(await table.advise(player, prompt, language)))
                case Locate(position):
                    await table.locate(player, position)
                case command:
                    await table.command(player, command)
        except Refusal as refusal:
            metrics.refusals.labels(refusal.code).inc()
            outbox.send(encode(Declined(refusal.code, str(refusal))))
