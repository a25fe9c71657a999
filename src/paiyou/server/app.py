"""Puts the server together."""

from collections.abc import AsyncIterator
from contextlib import suppress
from functools import partial

from aiohttp import hdrs, web
from aiohttp.typedefs import Handler

from paiyou import metrics
from paiyou.history.matches import History
from paiyou.hosting.backups.scheduler import Backups
from paiyou.live.alarms import Pace
from paiyou.live.bookkeeping import Bookkeeper
from paiyou.live.bot_pool import BotPool
from paiyou.live.fleet import Fleet
from paiyou.live.lobby import Lobby
from paiyou.live.pricing import Pricing, highest_match_cost
from paiyou.live.seats import Seats
from paiyou.live.services import TableServices
from paiyou.players.accounts import Accounts
from paiyou.protocol.forms import Problem
from paiyou.refusal import Refusal
from paiyou.rewards.service import Rewards
from paiyou.server.addresses import Addresses
from paiyou.server.chores import start_chores
from paiyou.server.config.values import Config
from paiyou.server.context import SERVICES, Services, caller_network, reply, services
from paiyou.server.limits import Limits
from paiyou.server.origins import ORIGIN_COOKIE
from paiyou.server.pages import Pages
from paiyou.server.routes import all_routes
from paiyou.server.socket.circle_hub import CircleHub
from paiyou.server.socket.pool import SocketPool
from paiyou.server.socket.sign_outs import SignOuts
from paiyou.server.throttle import Throttle
from paiyou.store.database import Database, DatabaseDown

_STATUS = {
    **dict.fromkeys(("bad_request", "bad_name", "bad_photo", "bad_circle_name", "bad_record"), 400),
    **dict.fromkeys(("no_account", "not_operator"), 401),
    **dict.fromkeys(("bad_origin", "not_seated", "wrong_code", "banned"), 403),
    **dict.fromkeys(("not_invited", "wrong_invitation", "https_required"), 403),
    **dict.fromkeys(("not_found", "no_room", "closed_by_operator", "console_off"), 404),
    **dict.fromkeys(("members_only", "not_manager", "not_owner", "not_yours"), 403),
    **dict.fromkeys(("no_circle", "no_member", "no_table"), 404),
    **dict.fromkeys(("wrong_number", "cannot_confirm", "new_device"), 403),
    **dict.fromkeys(("dead_link", "request_expired"), 404),
    "too_large": 413,
    "too_fast": 429,
    "unavailable": 503,
}
_POLICY = (
    "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
_ORIGIN_COOKIE_SECONDS = 400 * 86_400
_HEADERS = {
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def create_app(
    config: Config, database: Database, pages: Pages, addresses: Addresses, pace: Pace
) -> web.Application:
    """The app closes the database when it is cleaned up."""
    bots = BotPool(config.limits.bot_workers)
    rewards = Rewards(
        database, config.rewards, config.cards, highest_match_cost(config.cards), config.zone, config.public
    )
    lobby = Lobby(
        TableServices(database, pace, bots, pages.build, Bookkeeper(rewards), Pricing(config.cards, rewards))
    )
    fleet, seats = Fleet(database, lobby), Seats(lobby)

    async def lifetime(app: web.Application) -> AsyncIterator[None]:
        chores = start_chores(app[SERVICES], pace)
        yield
        for chore in chores:
            chore.cancel()
        if database.is_shared:
            with suppress(Refusal):
                await fleet.leave()
        bots.close()
        app[SERVICES].throttle.close()
        await database.close()

    app = web.Application(middlewares=[_guard])
    app[SERVICES] = Services(
        accounts=Accounts(database, config.cards),
        lobby=lobby,
        seats=seats,
        circles=CircleHub(lobby, seats, tables_are_free=not config.cards.in_circles),
        fleet=fleet,
        history=History(database),
        bots=bots,
        limits=Limits(config.limits),
        throttle=Throttle(config.limits.rate_limits),
        socket_pool=SocketPool(),
        sign_outs=SignOuts(database),
        addresses=addresses,
        rewards=rewards,
        backups=Backups(database, config.place, config.backup_folder, config.zone),
        database=database,
        config=config,
    )
    app.cleanup_ctx.append(lifetime)
    app.on_shutdown.append(lambda _: lobby.hand_over())
    app.on_shutdown.append(lambda app: app[SERVICES].circles.close())
    app.on_response_prepare.append(_add_headers)
    app.router.add_get("/healthz", health_check(app[SERVICES]))
    app.add_routes(all_routes())
    app.router.add_get(r"/{path:[\s\S]*}", pages.serve)
    return app


def health_check(server: Services) -> Handler:
    async def check(request: web.Request) -> web.Response:
        if server.fleet.is_cut_off:
            return _refused(DatabaseDown())
        proxy, caller = server.addresses.undeclared_proxy, server.addresses.client_of(request)
        response = web.Response(text="ok\n")
        if proxy and caller and not caller.is_global:
            response.headers["Paiyou-Undeclared-Proxy"] = proxy  # For `paiyou doctor`.
        return response

    return check


@web.middleware
async def _guard(request: web.Request, handler: Handler) -> web.StreamResponse:
    server = services(request)
    try:
        if not request.host.isascii():
            raise Refusal("bad_request", "the Host header is not ASCII")
        if request.path.startswith("/api/") and not request.path.isprintable():
            raise Refusal("not_found", "nothing is at this address")
        # A browser names the page behind every post and socket. A client that names none is no browser.
        origin = request.headers.get(hdrs.ORIGIN)
        if origin is not None and not server.addresses.is_own_origin(request, origin):
            raise Refusal(
                "bad_origin",
                "this request came from another site's page. If that page is this server's own, behind a "
                "proxy, give its address with --public-url (public_url in the settings)",
            )
        server.addresses.watch_for_proxy(request)
        response = await server.throttle.run(caller_network(request), partial(handler, request))
    except Refusal as refusal:
        return _refused(refusal)
    if origin and server.addresses.is_hidden_by_proxy(request, origin):
        response.set_cookie(
            ORIGIN_COOKIE,
            origin,
            max_age=_ORIGIN_COOKIE_SECONDS,
            secure=True,
            httponly=True,
            samesite="Strict",
        )
    return response


def _refused(refusal: Refusal) -> web.Response:
    metrics.refusals.labels(refusal.code).inc()
    return reply(Problem(refusal.code, str(refusal)), _STATUS.get(refusal.code, 409))


async def _add_headers(request: web.Request, response: web.StreamResponse) -> None:
    if response.content_type == "application/json":
        policy = "default-src 'none'"
    else:
        policy = f"{_POLICY}; connect-src 'self' {services(request).addresses.socket_sources(request)}"
    response.headers["Content-Security-Policy"] = policy
    response.headers.update(_HEADERS)
    response.headers.setdefault(hdrs.CACHE_CONTROL, "no-store")
    response.headers[hdrs.SERVER] = "Paiyou"
