"""The console's events."""

from collections.abc import Callable

from aiohttp import web
from sqlalchemy import Connection

from paiyou.clock import now_ms
from paiyou.games import GAMES
from paiyou.protocol import console_forms as forms
from paiyou.rewards import scheduling
from paiyou.rewards.plans import EventPlan, ScheduledEvent
from paiyou.server.console.context import PAGE, operator, paged
from paiyou.server.context import json_body, query, reply, services
from paiyou.store.operators import Action, log

routes = web.RouteTableDef()

_MAX_PLAN_BYTES = 16 * 1024


@routes.get("/api/console/events")
async def list_events(request: web.Request) -> web.Response:
    await operator(request)
    before = query(request, forms.ConsolePaging).before
    found = await services(request).database.read(scheduling.list_events, before, PAGE + 1, now_ms())
    return reply(forms.ConsoleEvents(*paged(found, lambda event: event.id)))


@routes.post("/api/console/events")
async def create(request: web.Request) -> web.Response:
    name, plan = await operator(request), await json_body(request, EventPlan, _MAX_PLAN_BYTES)
    return reply(await _logged(request, name, "create_event", scheduling.create_event, plan, GAMES), 201)


@routes.put("/api/console/events/{id:[0-9]{1,9}}")
async def change(request: web.Request) -> web.Response:
    name, plan = await operator(request), await json_body(request, EventPlan, _MAX_PLAN_BYTES)
    event_id = int(request.match_info["id"])
    return reply(await _logged(request, name, "change_event", scheduling.change_event, event_id, plan, GAMES))


@routes.delete("/api/console/events/{id:[0-9]{1,9}}")
async def cancel(request: web.Request) -> web.Response:
    name, event_id = await operator(request), int(request.match_info["id"])
    return reply(await _logged(request, name, "cancel_event", scheduling.cancel_event, event_id))


async def _logged(
    request: web.Request, name: str, action: Action, step: Callable[..., ScheduledEvent], *arguments: object
) -> ScheduledEvent:
    def act(connection: Connection) -> ScheduledEvent:
        event = step(connection, *arguments, now_ms())
        log(connection, now_ms(), name, action, str(event.id), event.plan.title)
        return event

    return await services(request).database.write(act)
