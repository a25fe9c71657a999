"""A circle's WebSocket. It only tells: everything that a member does there is an HTTP request."""

from contextlib import AsyncExitStack

from aiohttp import WSMsgType, web

from paiyou.circles.access import require_member
from paiyou.protocol.messages import Pong, encode
from paiyou.server.context import COOKIE, caller, services
from paiyou.server.socket.opening import WHILE_OPEN, serve_socket
from paiyou.server.socket.outbox import Outbox

routes = web.RouteTableDef()


@routes.get("/api/circles/{circle}/socket")
async def connect(request: web.Request) -> web.WebSocketResponse:
    return await serve_socket(request, _show_page)


async def _show_page(
    request: web.Request, socket: web.WebSocketResponse, outbox: Outbox, _: AsyncExitStack
) -> None:
    server, circle_id = services(request), request.match_info["circle"]
    player, rate = (await caller(request)).id, server.limits.messages()
    server.limits.circle_reads.spend(player)
    await server.database.read(require_member, circle_id, player)
    with (
        server.circles.watching(circle_id, outbox, player, base_url=server.addresses.base_for_links(request)),
        server.sign_outs.watching(outbox, player, request.cookies[COOKIE]),
    ):
        await server.circles.refresh(circle_id)
        while (frame := await socket.receive()).type in WHILE_OPEN:
            outbox.heard_in_round = server.socket_pool.round
            rate.spend()
            if frame.type is WSMsgType.PING:
                outbox.pong(frame.data)
            elif frame.type is WSMsgType.TEXT:
                outbox.send(encode(Pong()))
