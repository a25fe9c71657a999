"""Puts the server together."""

from collections.abc import AsyncIterator
from contextlib import suppress

from aiohttp import hdrs, web
from aiohttp.typedefs import Handler

from paiyou.metrics import counts
from paiyou.players.accounts import Accounts
from paiyou.refusal import Refusal
from paiyou.rewards.service import Rewards
from paiyou.server.addresses import Addresses
from paiyou.server.chores import start_chores
from paiyou.server.config import Config
from paiyou.server.context import PARTS, Parts, parts, reply
from paiyou.server.deflating import inflate_frugally
from paiyou.server.forms import Problem
from paiyou.server.limits import Limits
from paiyou.server.pages import Pages
from paiyou.server.routes import all_routes
from paiyou.server.switchboard import Switchboard
from paiyou.store.database import Database, DatabaseDown
from paiyou.tables.alarms import Pace
from paiyou.tables.fleet import Fleet
from paiyou.tables.history import History
from paiyou.tables.lobby import Lobby
from paiyou.tables.pricing import Pricing, dearest_match
from paiyou.tables.table import Surroundings
from paiyou.tables.thinking import Thinkers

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
    thinkers = Thinkers()
    rewards = Rewards(database, config.rewards, config.cards, dearest_match(config.cards), config.zone)
    lobby = Lobby(
        Surroundings(database, pace, thinkers, pages.build, rewards, Pricing(config.cards, rewards))
    )
    fleet = Fleet(database, lobby)

    async def lifetime(app: web.Application) -> AsyncIterator[None]:
        chores = start_chores(app[PARTS], pace)
        yield
        for chore in chores:
            chore.cancel()
        if database.is_shared:
            with suppress(Refusal):
                await fleet.leave()
        thinkers.close()
        await database.close()

    app = web.Application(middlewares=[_guard])
    app[PARTS] = Parts(
        accounts=Accounts(database, config.cards),
        lobby=lobby,
        fleet=fleet,
        history=History(database),
        thinkers=thinkers,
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
    if parts(request).fleet.is_cut_off:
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
        if origin is not None and not parts(request).addresses.is_own_origin(request, origin):
            raise Refusal("bad_origin", "this request came from another site's page")
        return await handler(request)
    except Refusal as refusal:
        counts.refusals[refusal.code] += 1
        return reply(Problem(refusal.code, str(refusal)), _STATUS.get(refusal.code, 409))


async def _add_headers(_: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)
    response.headers.setdefault(hdrs.CACHE_CONTROL, "no-store")
    response.headers[hdrs.SERVER] = "Paiyou"
