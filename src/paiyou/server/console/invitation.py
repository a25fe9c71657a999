"""The console's view of the server's own invitation."""

from aiohttp import web
from sqlalchemy import Connection

from paiyou.players import invitations
from paiyou.protocol import console_forms as forms
from paiyou.server.console.context import operator
from paiyou.server.context import json_body, reply, services

routes = web.RouteTableDef()


@routes.get("/api/console/invitation")
async def show(request: web.Request) -> web.Response:
    await operator(request)
    return _answer(request, await services(request).database.write(invitations.current))


@routes.post("/api/console/invitation")
async def replace(request: web.Request) -> web.Response:
    name, form = await operator(request), await json_body(request, forms.ConsoleNewInvitation)

    def act(connection: Connection) -> str:
        code = invitations.current(connection)
        return invitations.replace(connection, name) if form.replaces in (None, code) else code

    return _answer(request, await services(request).database.write(act))


def _answer(request: web.Request, code: str) -> web.Response:
    server = services(request)
    link = invitations.link(server.addresses.base_for_links(request), code)
    return reply(forms.ConsoleInvitation(code, link, server.config.invite_only))
