"""The console's events."""

from aiohttp import web
from sqlalchemy import Connection

from paiyou.clock import now_ms
from paiyou.games import GAMES
from paiyou.protocol import console_forms as forms
from paiyou.rewards import scheduling
from paiyou.rewards.plans import EventPlan, ScheduledEvent, checked
from paiyou.server.console.context import PAGE, operator, paged
from paiyou.server.context import json_body, query, reply, request_key, services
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
    key = request_key(request)

    def act(connection: Connection) -> ScheduledEvent:
        now = now_ms()
        made = scheduling.made_with_key(connection, key, now) if key else None
        if made is None:
            return _logged(
                connection, name, "create_event", scheduling.create_event(connection, plan, GAMES, now, key)
            )
        if made.plan == checked(plan, GAMES, 0):
            return made
        # The answer was lost, and the operator changed the form before trying again.
        return _change(connection, name, made.id, plan)

    return reply(await services(request).database.write(act), 201)


@routes.put("/api/console/events/{id:[0-9]{1,9}}")
async def change(request: web.Request) -> web.Response:
    name, plan = await operator(request), await json_body(request, EventPlan, _MAX_PLAN_BYTES)
    return reply(await services(request).database.write(_change, name, int(request.match_info["id"]), plan))


@routes.delete("/api/console/events/{id:[0-9]{1,9}}")
async def cancel(request: web.Request) -> web.Response:
    name, event_id = await operator(request), int(request.match_info["id"])
    return reply(await services(request).database.write(_cancel, name, event_id))


def _change(connection: Connection, name: str, event_id: int, plan: EventPlan) -> ScheduledEvent:
    changed = scheduling.change_event(connection, event_id, plan, GAMES, now_ms())
    return _logged(connection, name, "change_event", changed)


def _cancel(connection: Connection, name: str, event_id: int) -> ScheduledEvent:
    return _logged(connection, name, "cancel_event", scheduling.cancel_event(connection, event_id, now_ms()))


def _logged(connection: Connection, name: str, action: Action, event: ScheduledEvent) -> ScheduledEvent:
    log(connection, now_ms(), name, action, str(event.id), event.plan.title)
    return event
