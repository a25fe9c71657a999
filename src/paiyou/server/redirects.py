"""Plain HTTP beside `--https`: it answers the certificate authority, and sends everyone else to HTTPS."""

from collections.abc import Mapping

from aiohttp import hdrs, web
from aiohttp.typedefs import Handler


def redirecting_app(origin: str, answers: Mapping[str, str], health: Handler) -> web.Application:
    async def answer(request: web.Request) -> web.Response:
        if text := answers.get(request.match_info["token"]):
            return web.Response(text=text)
        raise web.HTTPNotFound

    async def redirect(request: web.Request) -> web.Response:
        # A temporary redirect, which browsers forget: the server may be run without HTTPS again.
        path = request.rel_url.raw_path_qs
        target = origin + (path if path.startswith("/") and path.isascii() else "/")
        return web.Response(status=307, headers={hdrs.LOCATION: target})

    async def name_server(_: web.Request, response: web.StreamResponse) -> None:
        # `doctor` and `setup` tell by it that no other program has the port.
        response.headers[hdrs.SERVER] = "Paiyou"

    app = web.Application()
    app.on_response_prepare.append(name_server)
    app.router.add_get("/.well-known/acme-challenge/{token}", answer)
    app.router.add_get("/healthz", health)
    app.router.add_route("*", r"/{path:[\s\S]*}", redirect)
    return app
