"""The routes for rooms."""

import io

import segno
from aiohttp import web

from paiyou.protocol import forms
from paiyou.protocol.messages import RoomView
from paiyou.protocol.proximity import Position
from paiyou.protocol.settings import Settings
from paiyou.proximity.tracker import Arrival
from paiyou.refusal import Refusal
from paiyou.server.context import (
    caller,
    caller_if_any,
    check_not_banned,
    json_body,
    query,
    raw_body,
    reply,
    services,
    table_of,
)
from paiyou.server.limits import MAX_CLIP_BYTES

routes = web.RouteTableDef()


@routes.post("/api/rooms")
async def create(request: web.Request) -> web.Response:
    account, settings = await caller(request), await json_body(request, Settings)
    services(request).limits.new_rooms.spend(account.id)
    asked = query(request, forms.SeatQuery)
    code = await services(request).seats.open(account, settings, asked.old_seat, asked.max_cards)
    return reply(forms.Code(code), status=201)


@routes.post("/api/quick-match/{game}")
async def quick_match(request: web.Request) -> web.Response:
    account, server = await caller(request), services(request)
    if not server.config.public:
        raise Refusal("not_found", "only a public server has quick matches")
    server.limits.new_rooms.spend(account.id)
    old_seat = query(request, forms.SeatQuery).old_seat
    return reply(forms.Code(await server.seats.quick_match(account, request.match_info["game"], old_seat)))


@routes.get("/api/rooms/{code}")
async def invitation(request: web.Request) -> web.Response:
    account = await caller_if_any(request)
    table = await table_of(request, account)
    return reply(_invitation(request, table.view, seated=bool(account and account.id in table.players)))


@routes.get("/api/rooms/{code}/sheet")
async def sheet(request: web.Request) -> web.Response:
    if account := await caller_if_any(request):
        check_not_banned(account)
    return reply(await (await table_of(request, account)).sheet(account.id if account else None))


@routes.post("/api/nearby")
async def nearby(request: web.Request) -> web.Response:
    account, position = await caller(request), await json_body(request, Position)
    services(request).limits.searches.spend(account.id)
    own = await services(request).lobby.code_of(account)
    found = await services(request).fleet.nearby(position)
    return reply([forms.NearbyTable(km, _invitation(request, room, room.code == own)) for km, room in found])


@routes.get("/api/rooms/{code}/qr.svg")
async def qr_code(request: web.Request) -> web.Response:
    table, picture = await table_of(request, await caller_if_any(request)), io.BytesIO()
    segno.make_qr(_link(request, table.view.code)).save(picture, kind="svg", light="#fff", omitsize=True)
    return web.Response(body=picture.getvalue(), content_type="image/svg+xml")


@routes.post("/api/rooms/{code}/join")
async def join(request: web.Request) -> web.Response:
    account = await caller(request)
    table = await table_of(request, account)
    form, server = await json_body(request, forms.Joining), services(request)
    arrival = Arrival(server.addresses.client_of(request), form.position, form.will_commit)
    await server.seats.join(account, table, arrival, query(request, forms.SeatQuery).old_seat)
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


def _invitation(request: web.Request, room: RoomView, seated: bool) -> forms.Invitation:
    link = _link(request, room.code)
    return forms.Invitation(
        room.code, link, room.settings, room.phase, room.seats, seated, room.listed, room.free_seats
    )


def _link(request: web.Request, code: str) -> str:
    return f"{services(request).addresses.base_for_links(request)}/r/{code}"
