"""Puts the server together."""

from collections.abc import AsyncIterator
from contextlib import suppress

from aiohttp import hdrs, web
from aiohttp.typedefs import Handler

from paiyou import metrics
from paiyou.history.matches import History
from paiyou.live.alarms import Pace
from paiyou.live.bot_pool import BotPool
from paiyou.live.fleet import Fleet
from paiyou.live.lobby import Lobby
from paiyou.live.pricing import Pricing, dearest_match
from paiyou.live.table import TableServices
from paiyou.players.accounts import Accounts
from paiyou.protocol.forms import Problem
from paiyou.refusal import Refusal
from paiyou.rewards.service import Rewards
from paiyou.server.addresses import Addresses
from paiyou.server.chores import start_chores
from paiyou.server.config.values import Config
from paiyou.server.context import SERVICES, Services, reply, services
from paiyou.server.limits import Limits
from paiyou.server.pages import Pages
from paiyou.server.routes import all_routes
from paiyou.server.socket.compression import inflate_frugally
from paiyou.server.socket.switchboard import Switchboard
from paiyou.store.database import Database, DatabaseDown

_STATUS = {
    **dict.fromkeys(("bad_request", "bad_name", "bad_record"), 400),
    **dict.fromkeys(("no_account", "not_operator"), 401),
    **dict.fromkeys(("bad_origin", "not_seated", "wrong_code", "banned"), 403),
    **dict.fromkeys(("not_found", "no_room", "console_off"), 404),
    "too_large": 413,
    "too_fast": 429,
    "unavailable": 503,
}
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; "
        "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def create_app(
    config: Config, database: Database, pages: Pages, addresses: Addresses, pace: Pace
) -> web.Application:
    """The app closes the database when it is cleaned up."""
    bots = BotPool()
    rewards = Rewards(database, config.rewards, config.cards, dearest_match(config.cards), config.zone)
    lobby = Lobby(TableServices(database, pace, bots, pages.build, rewards, Pricing(config.cards, rewards)))
    fleet = Fleet(database, lobby)

    async def lifetime(app: web.Application) -> AsyncIterator[None]:
        chores = start_chores(app[SERVICES], pace)
        yield
        for chore in chores:
            chore.cancel()
        if database.is_shared:
            with suppress(Refusal):
                await fleet.leave()
        bots.close()
        await database.close()

    app = web.Application(middlewares=[_guard])
    app[SERVICES] = Services(
        accounts=Accounts(database, config.cards),
        lobby=lobby,
        fleet=fleet,
        history=History(database),
        bots=bots,
        limits=Limits(config.limits),
        switchboard=Switchboard(),
        addresses=addresses,
        rewards=rewards,
        database=database,
        config=config,
    )
    app.cleanup_ctx.append(lifetime)
    app.on_shutdown.append(lambda _: lobby.hand_over())
    inflate_frugally(app)
    app.on_response_prepare.append(_add_headers)
    app.router.add_get("/healthz", _health)
    app.add_routes(all_routes())
    app.router.add_get("/{path:.*}", pages.serve)
    return app


async def _health(request: web.Request) -> web.Response:
    if services(request).fleet.is_cut_off:
        raise DatabaseDown
    return web.Response(text="ok\n")


@web.middleware
async def _guard(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        if not request.host.isascii():
            raise Refusal("bad_request", "the Host header is not ASCII")
        if not request.path.isprintable():
            raise Refusal("not_found", "nothing is at this address")
        # A browser names the page behind every post and socket. A client that names none is no browser.
        origin = request.headers.get(hdrs.ORIGIN)
        if origin is not None and not services(request).addresses.is_own_origin(request, origin):
            raise Refusal("bad_origin", "this request came from another site's page")
        return await handler(request)
    except Refusal as refusal:
        metrics.refusals.labels(refusal.code).inc()
        return reply(Problem(refusal.code, str(refusal)), _STATUS.get(refusal.code, 409))


async def _add_headers(_: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)
    response.headers.setdefault(hdrs.CACHE_CONTROL, "no-store")
    response.headers[hdrs.SERVER] = "Paiyou"
