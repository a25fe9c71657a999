"""What every socket shares: its handshake, its place within the limits, and its closing with a reason."""

from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack

from aiohttp import WSMsgType, web

from paiyou import metrics
from paiyou.refusal import Refusal
from paiyou.server.context import caller_network, services
from paiyou.server.limits import MAX_MESSAGE_BYTES
from paiyou.server.socket.outbox import Outbox
from paiyou.store.database import DatabaseDown

CONTROL = (WSMsgType.PING, WSMsgType.PONG)
WHILE_OPEN = (WSMsgType.TEXT, WSMsgType.BINARY, *CONTROL)


async def serve_socket(
    request: web.Request,
    talk: Callable[[web.Request, web.WebSocketResponse, Outbox, AsyncExitStack], Awaitable[None]],
) -> web.WebSocketResponse:
    """A `Refusal` from `talk` is the reason for closing. What it puts on the stack runs after that."""
    transport, server = request.transport, services(request)
    socket = web.WebSocketResponse(
        max_msg_size=MAX_MESSAGE_BYTES + 1,  # aiohttp refuses an uncompressed message of exactly this size.
        # Compression doubles a socket's memory, which a busy server cannot spare.
        compress=request.query.get("deflate") != "0" and not server.socket_pool.is_busy,
        autoping=False,
        decode_text=False,
    )
    await socket.prepare(request)
    assert transport
    outbox, reason = Outbox(socket, transport, server.socket_pool), "unavailable"
    async with AsyncExitStack() as afterwards:
        try:
            with (
                server.limits.sockets.one_more(),
                server.limits.sockets_of_address.one_more(caller_network(request)),
                server.socket_pool.watching(outbox),
            ):
                await talk(request, socket, outbox, afterwards)
        except Refusal as refusal:
            # A browser cannot read the status of a refused handshake, but it can read why a socket closed.
            reason = "not_saved" if isinstance(refusal, DatabaseDown) else refusal.code
            metrics.refusals.labels(refusal.code).inc()
        finally:
            closed = outbox.close(reason)
    await closed
    return socket
