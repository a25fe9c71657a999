"""What the operator tells of the server."""

from aiohttp import web

from paiyou.server.about_forms import AboutServer
from paiyou.server.context import parts, reply

routes = web.RouteTableDef()


@routes.get("/api/about")
async def about(request: web.Request) -> web.Response:
    config = parts(request).config
    return reply(AboutServer(config.name, config.contact, config.zone.key, parts(request).database.is_shared))
