"""What the operator tells of the server."""

from aiohttp import web

from paiyou.protocol.forms import AboutServer
from paiyou.server.context import reply, services

routes = web.RouteTableDef()


@routes.get("/api/about")
async def about(request: web.Request) -> web.Response:
    config = services(request).config
    return reply(
        AboutServer(
            config.name,
            config.contact,
            config.zone.key,
            config.invite_only,
            config.public,
            services(request).database.is_shared,
        )
    )
