"""The routes for rooms."""

import io

import segno
from aiohttp import web

from paiyou.live.fleet import Listing
from paiyou.protocol import forms
from paiyou.protocol.settings import Settings
from paiyou.proximity.distances import Position
from paiyou.proximity.tracker import Arrival
from paiyou.refusal import Refusal
from paiyou.server.context import caller, caller_if_any, json_body, raw_body, reply, services, table_of
from paiyou.server.limits import MAX_CLIP_BYTES

routes = web.RouteTableDef()


@routes.post("/api/rooms")
async def create(request: web.Request) -> web.Response:
    account, settings = await caller(request), await json_body(request, Settings)
    services(request).limits.new_rooms.spend(account.id)
    return reply(forms.Code(await services(request).lobby.open(account, settings)), status=201)


@routes.get("/api/rooms/{code}")
async def invitation(request: web.Request) -> web.Response:
    account = await caller_if_any(request)
    table = await table_of(request, account)
    room, seated = table.view, bool(account and account.id in table.players)
    return reply(
        forms.Invitation(room.code, _link(request, room.code), room.settings, room.phase, room.seats, seated)
    )


@routes.post("/api/nearby")
async def nearby(request: web.Request) -> web.Response:
    account, position = await caller(request), await json_body(request, Position)
    services(request).limits.searches.spend(account.id)
    own = await services(request).lobby.code_of(account)

    def invitation_to(room: Listing) -> forms.Invitation:
        link = _link(request, room.code)
        return forms.Invitation(room.code, link, room.settings, "waiting", room.seats, room.code == own)

    found = await services(request).fleet.nearby(position)
    return reply([forms.NearbyTable(km, invitation_to(room)) for km, room in found])


@routes.get("/api/rooms/{code}/qr.svg")
async def qr_code(request: web.Request) -> web.Response:
    table, picture = await table_of(request, await caller_if_any(request)), io.BytesIO()
    segno.make_qr(_link(request, table.view.code)).save(picture, kind="svg", light="#fff", omitsize=True)
    return web.Response(body=picture.getvalue(), content_type="image/svg+xml")


@routes.post("/api/rooms/{code}/join")
async def join(request: web.Request) -> web.Response:
    account = await caller(request)
    table = await table_of(request, account)
    position = (await json_body(request, forms.Joining)).position
    await services(request).lobby.join(
        account, table, Arrival(services(request).addresses.client_of(request), position)
    )
    return reply(forms.Code(table.view.code))


@routes.post("/api/rooms/{code}/clips")
async def relay_clip(request: web.Request) -> web.Response:
    account = await caller(request)
    table = await table_of(request, account)
    table.seat_of(account.id)
    services(request).limits.clips.spend(account.id)
    clip = await raw_body(request, MAX_CLIP_BYTES)
    if not clip:
        raise Refusal("bad_request", "the clip is empty")
    table.audience.relay(bytes([table.seat_of(account.id)]) + clip)
    return reply(None)


def _link(request: web.Request, code: str) -> str:
    return f"{services(request).addresses.base_for_links(request)}/r/{code}"
