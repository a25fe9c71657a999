"""The console: signing in and out, the overview and the log."""

from aiohttp import web

from paiyou.clock import now_ms
from paiyou.protocol import console_forms as forms
from paiyou.rewards.catalogue import LOOKS
from paiyou.server.console import credentials
from paiyou.server.console.context import COOKIE, PAGE, operator, paged
from paiyou.server.console.transport import check_transport
from paiyou.server.context import guessing, json_body, query, reply, services
from paiyou.store import overview
from paiyou.store.operators import logged_before

routes = web.RouteTableDef()

_COOKIE_PATH = "/api/console"


@routes.get("/api/console/session")
async def show_session(request: web.Request) -> web.Response:
    return _session(request, await operator(request))


@routes.post("/api/console/session")
async def sign_in(request: web.Request) -> web.Response:
    check_transport(request)
    form, server = await json_body(request, forms.ConsoleSignIn), services(request)
    async with guessing(request, server.limits.credential_guesses):
        name, token = await server.database.write(credentials.sign_in, form.credential)
    response = _session(request, name)
    response.set_cookie(
        COOKIE,
        token,
        path=_COOKIE_PATH,
        max_age=credentials.SESSION_SECONDS,
        httponly=True,
        samesite="Strict",
        secure=server.addresses.is_secure(request),
    )
    return response


@routes.delete("/api/console/session")
async def sign_out(request: web.Request) -> web.Response:
    await operator(request)
    await services(request).database.write(credentials.sign_out, request.cookies[COOKIE])
    response = reply(None)
    response.del_cookie(COOKIE, path=_COOKIE_PATH)
    return response


@routes.get("/api/console/overview")
async def show_overview(request: web.Request) -> web.Response:
    await operator(request)
    database, reports = services(request).database, await services(request).fleet.servers()
    return reply(
        forms.ConsoleOverview(
            await database.read(overview.count_open_rooms),
            await database.read(overview.count_players),
            [forms.ConsoleServer(each.id, each.tables, each.sockets, each.online) for each in reports],
        )
    )


@routes.get("/api/console/log")
async def show_log(request: web.Request) -> web.Response:
    await operator(request)
    before = query(request, forms.ConsolePaging).before
    found = await services(request).database.read(logged_before, before, PAGE + 1)
    return reply(forms.ConsoleLog(*paged(found, lambda row: row.id)))


def _session(request: web.Request, name: str) -> web.Response:
    config = services(request).config
    return reply(forms.ConsoleSession(name, now_ms(), config.zone.key, config.cards.enabled, list(LOOKS)))
