"""The console's control over a player's recordings."""

from aiohttp import web
from sqlalchemy import Connection

from paiyou.clock import now_ms
from paiyou.players import voices
from paiyou.server.console.context import operator
from paiyou.server.context import reply, services
from paiyou.store import recordings
from paiyou.store.accounts import Account
from paiyou.store.operators import log

routes = web.RouteTableDef()


@routes.get("/api/console/players/{id}/voice")
async def recorded_words(request: web.Request) -> web.Response:
    await operator(request)
    return reply(sorted(await services(request).database.read(recordings.sizes, request.match_info["id"])))


@routes.delete("/api/console/players/{id}/voice")
async def remove(request: web.Request) -> web.Response:
    name, player_id = await operator(request), request.match_info["id"]

    def act(connection: Connection) -> Account | None:
        if not recordings.sizes(connection, player_id):
            return None
        log(connection, now_ms(), name, "remove_voice", player_id)
        return voices.remove(connection, player_id)

    if account := await services(request).database.write(act):
        services(request).lobby.show_account(account)
    return reply(None)
