"""The console's tables. Looking at one leaves it with whichever server has it."""

import asyncio
from contextlib import suppress
from functools import partial

from aiohttp import web

from paiyou.clock import now_ms
from paiyou.live.loading import NoRoom
from paiyou.protocol import console_forms as forms
from paiyou.server.console.context import PAGE, operator, paged
from paiyou.server.context import Services, query, reply, services
from paiyou.store import overview
from paiyou.store.operators import log

routes = web.RouteTableDef()


@routes.get("/api/console/tables")
async def list_tables(request: web.Request) -> web.Response:
    await operator(request)
    asked, server = query(request, forms.ConsoleTableSearch), services(request)
    found = await server.database.read(overview.open_rooms, asked.search.strip(), asked.before, PAGE + 1)
    rooms, before = paged(found, lambda room: room.id)
    states = await asyncio.gather(*(_state(server, room.code) for room in rooms))
    rows = [forms.ConsoleTable(*room, state) for room, state in zip(rooms, states, strict=True)]
    return reply(forms.ConsoleTables(rows, before))


@routes.delete("/api/console/tables/{code}")
async def close_table(request: web.Request) -> web.Response:
    name, code, server = await operator(request), request.match_info["code"], services(request)
    if not await server.database.read(overview.is_open, code):
        raise NoRoom
    log_it = partial(log, at=now_ms(), operator=name, action="close_table", subject=code)
    # To the lobby, an open room whose log does not replay is no room. Loading it closes it.
    with suppress(NoRoom):
        await server.lobby.close(code, by_operator=True, also=log_it)
        return reply(None)
    await server.database.write(log_it)
    return reply(None)


async def _state(server: Services, code: str) -> forms.ConsoleTableState | None:
    with suppress(NoRoom):
        view = await server.lobby.peek(code)
        presence = None if server.database.is_shared else view.presence
        return forms.ConsoleTableState(
            view.settings, view.phase, view.hand_number, view.seats, view.totals, presence
        )
    return None
