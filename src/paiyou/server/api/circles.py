"""The routes for circles, their members and their tables."""

import io
from collections.abc import Callable
from contextlib import suppress
from typing import Concatenate, ParamSpec, TypeVar

import segno
from aiohttp import web
from msgspec.structs import replace
from sqlalchemy import Connection

from paiyou.circles import founding, members, page, tables
from paiyou.circles.access import require_member
from paiyou.protocol import circle_forms, forms
from paiyou.refusal import Refusal
from paiyou.server.api.accounts import check_not_new_device
from paiyou.server.context import (
    caller,
    caller_if_any,
    guessing,
    json_body,
    query,
    reply,
    request_key,
    services,
)
from paiyou.store import circles

P = ParamSpec("P")
T = TypeVar("T")

routes = web.RouteTableDef()


@routes.get("/api/circles")
async def own_circles(request: web.Request) -> web.Response:
    account, server = await caller(request), services(request)
    return reply(
        await server.database.read(page.circles_of, account.id, server.addresses.base_for_links(request))
    )


@routes.post("/api/circles")
async def found(request: web.Request) -> web.Response:
    account, asked = await caller(request), await json_body(request, circle_forms.CircleChange)
    server = services(request)
    server.limits.circle_changes.spend(account.id)
    circle_id = await server.database.write(founding.found, account.id, asked, request_key(request))
    return reply(circle_forms.Created(circle_id), status=201)


@routes.get("/api/circle-invitations/{code}")
async def invitation(request: web.Request) -> web.Response:
    account, server, code = await caller_if_any(request), services(request), request.match_info["code"]
    player = account.id if account else ""
    # A stranger's guesses from the same address must not keep members from their own circle.
    with suppress(Refusal):
        if (found := await server.database.read(members.invitation, code, player)).id:
            return reply(found)
    async with guessing(request, server.limits.code_guesses):
        return reply(await server.database.read(members.invitation, code, player))


@routes.post("/api/circle-invitations/{code}")
async def join(request: web.Request) -> web.Response:
    account, server = await caller(request), services(request)
    server.limits.circle_changes.spend(account.id)
    async with guessing(request, server.limits.code_guesses):
        return reply(await server.database.write(members.join, request.match_info["code"], account.id))


@routes.patch("/api/circles/{circle}")
async def change(request: web.Request) -> web.Response:
    await _change(request, founding.change, await json_body(request, circle_forms.CircleChange))
    return reply(None)


@routes.delete("/api/circles/{circle}")
async def dissolve(request: web.Request) -> web.Response:
    await check_not_new_device(request)
    await _change(request, founding.dissolve)
    return reply(None)


@routes.post("/api/circles/{circle}/code")
async def replace_code(request: web.Request) -> web.Response:
    return reply(forms.Code(await _change(request, founding.replace_code)))


@routes.get("/api/circles/{circle}/qr.png")
async def qr_code(request: web.Request) -> web.Response:
    """Not SVG, since WeChat saves and sends only a bitmap."""
    server, circle_id, picture = services(request), request.match_info["circle"], io.BytesIO()
    await server.database.read(require_member, circle_id, (await caller(request)).id)
    if circle := await server.database.read(circles.by_id, circle_id):
        link = founding.link(server.addresses.base_for_links(request), circle.code)
        segno.make_qr(link).save(picture, kind="png", scale=12)
    return web.Response(body=picture.getvalue(), content_type="image/png")


@routes.patch("/api/circles/{circle}/members/{member}")
async def change_member(request: web.Request) -> web.Response:
    asked = await json_body(request, circle_forms.MemberChange)
    if asked.role == "owner":
        await check_not_new_device(request)
    await _change(request, members.change, request.match_info["member"], asked)
    return reply(None)


@routes.delete("/api/circles/{circle}/members/{member}")
async def remove_member(request: web.Request) -> web.Response:
    await _change(request, members.remove, request.match_info["member"])
    return reply(None)


@routes.post("/api/circles/{circle}/tables")
async def open_table(request: web.Request) -> web.Response:
    asked = await json_body(request, circle_forms.NewCircleTable)
    table_id = await _change(request, tables.open_table, asked, request_key(request))
    return reply(circle_forms.Created(table_id), status=201)


@routes.delete("/api/circles/{circle}/tables/{table}")
async def withdraw_table(request: web.Request) -> web.Response:
    await _change(request, tables.withdraw, request.match_info["table"])
    return reply(None)


@routes.post("/api/circles/{circle}/tables/{table}/room")
async def room_of_table(request: web.Request) -> web.Response:
    """The room to join. The first to ask is seated in a new one.

    Nobody else is seated here, since a request that names the room reaches the server that has it.
    """
    account, server, asked = await caller(request), services(request), query(request, forms.SeatQuery)
    which = request.match_info["circle"], account.id, request.match_info["table"]
    table = await server.database.read(tables.find, *which)
    if table.code:
        return reply(forms.Code(table.code))
    server.limits.new_rooms.spend(account.id)
    settings = replace(tables.settings_of(table), free=server.circles.tables_are_free)
    try:
        code = await server.seats.open_in_circle(
            account,
            settings,
            lambda connection, code: tables.give_room(connection, *which, code),
            asked.old_seat,
            asked.max_cards,
        )
    except Refusal:
        # After a call in the family's chat, everyone taps the same empty table at once.
        if not (code := (await server.database.read(tables.find, *which)).code or ""):
            raise
    return reply(forms.Code(code))


async def _change(
    request: web.Request,
    change: Callable[Concatenate[Connection, str, str, P], T],
    *args: P.args,
    **kwargs: P.kwargs,
) -> T:
    """`change` is given the circle's id and the caller's. Open pages have heard of it before the answer."""
    account, server, circle_id = await caller(request), services(request), request.match_info["circle"]
    server.limits.circle_changes.spend(account.id)
    answer = await server.database.write(change, circle_id, account.id, *args, **kwargs)
    await server.circles.refresh(circle_id)
    return answer
