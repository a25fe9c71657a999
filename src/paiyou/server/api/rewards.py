"""The routes for a player's own cards, rewards, looks and profile."""

from collections.abc import Callable
from typing import Concatenate, ParamSpec, TypeVar

from aiohttp import web
from msgspec.structs import asdict

from paiyou.games import GAMES
from paiyou.protocol import reward_forms as forms
from paiyou.protocol.forms import PageQuery
from paiyou.rewards import check_ins, events, goals, pages, wardrobe
from paiyou.rewards.context import PlayerContext
from paiyou.server.context import caller, caller_if_any, json_body, query, reply, services
from paiyou.store import cards, standings

P = ParamSpec("P")
T = TypeVar("T")

routes = web.RouteTableDef()

_LEDGER_PAGE = 20


@routes.get("/api/rewards/today")
async def today(request: web.Request) -> web.Response:
    account = await caller_if_any(request)
    return reply(await services(request).rewards.read(account.id if account else "", pages.today))


@routes.get("/api/me/cards")
async def ledger(request: web.Request) -> web.Response:
    return reply(await _read(request, _ledger_page, query(request, PageQuery).before))


@routes.get("/api/rewards")
async def rewards(request: web.Request) -> web.Response:
    return reply(await _read(request, pages.rewards))


@routes.post("/api/rewards/check-in")
async def check_in(request: web.Request) -> web.Response:
    return reply(await _write(request, check_ins.check_in))


@routes.post("/api/rewards/tasks/{id}")
async def collect_task(request: web.Request) -> web.Response:
    return reply(await _write(request, goals.collect_task, request.match_info["id"]))


@routes.post("/api/rewards/achievements/{id}")
async def collect_achievement(request: web.Request) -> web.Response:
    return reply(await _write(request, goals.collect_achievement, request.match_info["id"]))


@routes.get("/api/events")
async def list_events(request: web.Request) -> web.Response:
    return reply(await _read(request, events.shown))


@routes.post("/api/events/{id:[0-9]{1,15}}/collect")
async def collect_event_task(request: web.Request) -> web.Response:
    return reply(await _write(request, events.collect, int(request.match_info["id"])))


@routes.get("/api/me/looks")
async def looks(request: web.Request) -> web.Response:
    return reply(await _read(request, wardrobe.show))


@routes.patch("/api/me/looks")
async def wear(request: web.Request) -> web.Response:
    change = asdict(await json_body(request, forms.LooksChange))
    chosen = {kind: look for kind, look in change.items() if look is not None}
    services(request).lobby.show_account(await _write(request, wardrobe.wear, chosen))
    return reply(await _read(request, wardrobe.show))


@routes.get("/api/me/profile")
async def profile(request: web.Request) -> web.Response:
    return reply(await _read(request, pages.profile, GAMES))


@routes.put("/api/me/listing")
async def set_listing(request: web.Request) -> web.Response:
    form = await json_body(request, forms.RankingChoice)
    choice = form.listed, form.listed and form.to_strangers is not False
    await _write(request, lambda context: standings.set_listed(context.connection, context.player, *choice))
    return reply(form)


async def _read(
    request: web.Request, job: Callable[Concatenate[PlayerContext, P], T], *args: P.args, **kwargs: P.kwargs
) -> T:
    return await services(request).rewards.read((await caller(request)).id, job, *args, **kwargs)


async def _write(
    request: web.Request, job: Callable[Concatenate[PlayerContext, P], T], *args: P.args, **kwargs: P.kwargs
) -> T:
    player = (await caller(request)).id
    services(request).limits.changes.spend(player)
    return await services(request).rewards.write(player, job, *args, **kwargs)


def _ledger_page(context: PlayerContext, before: int) -> forms.LedgerPage:
    found = cards.changes_of(context.connection, context.player, before, _LEDGER_PAGE + 1)
    lines = [forms.LedgerLine(*change) for change in found[:_LEDGER_PAGE]]
    held = cards.held_by(context.connection, context.player)
    return forms.LedgerPage(
        context.balance(), held, lines, lines[-1].id if len(found) > _LEDGER_PAGE else None
    )
