"""The routes for rooms."""

import io

import segno
from aiohttp import web

from paiyou.refusal import Refusal
from paiyou.server import forms
from paiyou.server.context import caller, caller_if_any, json_body, parts, raw_body, reply, table_of
from paiyou.server.limits import MAX_CLIP_BYTES
from paiyou.store.accounts import Account
from paiyou.tables.places import Position
from paiyou.tables.settings import Settings
from paiyou.tables.table import Table
from paiyou.tables.whereabouts import Arrival

routes = web.RouteTableDef()


@routes.post("/api/rooms")
async def create(request: web.Request) -> web.Response:
    account, settings = await caller(request), await json_body(request, Settings)
    parts(request).limits.new_rooms.spend(account.id)
    return reply(forms.Code(await parts(request).lobby.open(account, settings)), status=201)


@routes.get("/api/rooms/{code}")
async def invitation(request: web.Request) -> web.Response:
    account, table = await caller_if_any(request), await table_of(request)
    return reply(_invitation(request, table, account))


@routes.post("/api/nearby")
async def nearby(request: web.Request) -> web.Response:
    account, position = await caller(request), await json_body(request, Position)
    parts(request).limits.searches.spend(account.id)
    found = parts(request).lobby.nearby(position)
    return reply([forms.NearbyTable(km, _invitation(request, table, account)) for km, table in found])


@routes.get("/api/rooms/{code}/qr.svg")
async def qr_code(request: web.Request) -> web.Response:
    picture = io.BytesIO()
    segno.make_qr(_link(request, (await table_of(request)).view.code)).save(
        picture, kind="svg", light="#fff", omitsize=True
    )
    return web.Response(body=picture.getvalue(), content_type="image/svg+xml")


@routes.post("/api/rooms/{code}/join")
async def join(request: web.Request) -> web.Response:
    account, table = await caller(request), await table_of(request)
    position = (await json_body(request, forms.Joining)).position
    await parts(request).lobby.join(
        account, table, Arrival(parts(request).addresses.client_of(request), position)
    )
    return reply(forms.Code(table.view.code))


@routes.post("/api/rooms/{code}/clips")
async def relay_clip(request: web.Request) -> web.Response:
    account, table = await caller(request), await table_of(request)
    table.seat_of(account.id)
    parts(request).limits.clips.spend(account.id)
    clip = await raw_body(request, MAX_CLIP_BYTES)
    if not clip:
        raise Refusal("bad_request", "the clip is empty")
    table.relay(bytes([table.seat_of(account.id)]) + clip)
    return reply(None)


def _invitation(request: web.Request, table: Table, account: Account | None) -> forms.Invitation:
    room, seated = table.view, bool(account and account.id in table.players)
    return forms.Invitation(
        room.code, _link(request, room.code), room.settings, room.phase, room.seats, seated
    )


def _link(request: web.Request, code: str) -> str:
    return f"{parts(request).addresses.base_for_links(request)}/r/{code}"
