"""The routes for photos as avatars."""

from functools import partial

from aiohttp import hdrs, web

from paiyou.players.photos import MAX_PHOTO_BYTES, redrawn, set_photo
from paiyou.refusal import Refusal
from paiyou.server.api.accounts import signed_in
from paiyou.server.context import COOKIE, caller, caller_network, raw_body, services
from paiyou.store import photos

routes = web.RouteTableDef()


@routes.put("/api/me/photo")
async def upload(request: web.Request) -> web.Response:
    account, server = await caller(request), services(request)
    server.limits.photos.spend(account.id)
    redraw = partial(redrawn, await raw_body(request, MAX_PHOTO_BYTES))
    jpeg = await server.throttle.in_thread(caller_network(request), redraw)
    account = await server.database.write(set_photo, account.id, jpeg)
    server.lobby.show_account(account)
    return await signed_in(request, account, request.cookies[COOKIE])


@routes.get("/api/photos/{hash}")
async def photo(request: web.Request) -> web.Response:
    """The hash cannot be guessed, and is given out only beside the player's name."""
    jpeg = await services(request).database.read(photos.by_hash, request.match_info["hash"])
    if jpeg is None:
        raise Refusal("not_found", "there is no such photo")
    headers = {hdrs.CACHE_CONTROL: "private, max-age=31536000, immutable"}
    return web.Response(body=jpeg, content_type="image/jpeg", headers=headers)
