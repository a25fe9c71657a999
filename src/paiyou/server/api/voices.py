"""The routes for players' own recordings."""

import msgspec
from aiohttp import hdrs, web

from paiyou.players import voices
from paiyou.refusal import Refusal
from paiyou.server.context import caller, raw_body, reply, services
from paiyou.store import recordings

routes = web.RouteTableDef()

_CACHED = "private, max-age=2592000, immutable"


@routes.get("/api/me/voice")
async def own_voice(request: web.Request) -> web.Response:
    account, server = await caller(request), services(request)
    server.limits.voice_downloads.spend(account.id)
    return _packed(await server.database.read(recordings.of_player, account.id))


@routes.put("/api/me/voice/{word}")
async def record(request: web.Request) -> web.Response:
    account, server = await caller(request), services(request)
    server.limits.recordings.spend(account.id)
    word, sound = request.match_info["word"], await raw_body(request, voices.MAX_RECORDING_BYTES)
    server.lobby.show_account(await server.database.write(voices.record, account.id, word, sound))
    return reply(None)


@routes.delete("/api/me/voice")
@routes.delete("/api/me/voice/{word}")
async def remove(request: web.Request) -> web.Response:
    account, server, word = await caller(request), services(request), request.match_info.get("word")
    server.limits.recordings.spend(account.id)
    server.lobby.show_account(await server.database.write(voices.remove, account.id, word))
    return reply(None)


@routes.get("/api/voices/{id}")
async def voice_at_table(request: web.Request) -> web.Response:
    """A voice goes whole, so that no request tells which word a phone needs."""
    account, server = await caller(request), services(request)
    server.limits.voice_downloads.spend(account.id)
    sounds = await server.database.read(recordings.at_table_of, account.id, request.match_info["id"])
    if not sounds:
        raise Refusal("not_found", "nobody at your table has this voice")
    response = _packed(sounds)
    response.headers[hdrs.CACHE_CONTROL] = _CACHED
    return response


def _packed(sounds: dict[str, bytes]) -> web.Response:
    """A line of JSON with each word and its length, then the sounds in that order."""
    index = msgspec.json.encode([(word, len(sound)) for word, sound in sounds.items()])
    return web.Response(body=b"".join([index, b"\n", *sounds.values()]))
