"""The routes for a circle's totals, matches and replays."""

from aiohttp import web

from paiyou.circles import totals
from paiyou.circles.access import require_member
from paiyou.circles.spreadsheet import csv_of_totals
from paiyou.history.matches import PastMatch
from paiyou.protocol import forms
from paiyou.protocol.circle_forms import SpanQuery
from paiyou.server.api.replays import downloader, file_response, replay_of_match
from paiyou.server.context import COOKIE, caller, query, reply, services
from paiyou.server.download_tickets import issue_ticket
from paiyou.store.circle_totals import Span

routes = web.RouteTableDef()


@routes.get("/api/circles/{circle}/totals")
async def circle_totals(request: web.Request) -> web.Response:
    await _admit(request)
    return reply(await services(request).database.read(totals.totals_in, _span(request)))


@routes.post("/api/circles/{circle}/download-ticket")
async def download_ticket(request: web.Request) -> web.Response:
    return reply(issue_ticket(await _admit(request), request.cookies[COOKIE], request.match_info["circle"]))


@routes.get("/api/circles/{circle}/totals.csv")
async def totals_file(request: web.Request) -> web.Response:
    has_ticket = "ticket" in request.query
    await _admit(request, await downloader(request, request.match_info["circle"]) if has_ticket else None)
    span, language = _span(request), query(request, forms.LanguageQuery).language
    body = await services(request).database.read(csv_of_totals, span, language)
    return file_response(body, "text/csv", f"paiyou-{span.first}-{span.last}.csv")


@routes.get("/api/circles/{circle}/matches")
async def matches(request: web.Request) -> web.Response:
    await _admit(request)
    after = query(request, SpanQuery).after
    return reply(await services(request).database.read(totals.matches_in, _span(request), after))


@routes.get("/api/circles/{circle}/matches/{match}")
async def one_match(request: web.Request) -> web.Response:
    await _admit(request)
    return reply(totals.listed(await _match(request)))


@routes.get("/api/circles/{circle}/matches/{match}/hands/{number:[0-9]{1,6}}")
async def replay(request: web.Request) -> web.Response:
    player, number = await _admit(request), int(request.match_info["number"])
    return reply(await replay_of_match(request, await _match(request), number, player))


async def _admit(request: web.Request, ticket_holder: str | None = None) -> str:
    """The caller's id, if it is a member's."""
    player, server = ticket_holder or (await caller(request)).id, services(request)
    server.limits.circle_reads.spend(player)
    await server.database.read(require_member, request.match_info["circle"], player)
    return player


def _span(request: web.Request) -> Span:
    return totals.span_of(
        request.match_info["circle"], query(request, SpanQuery), services(request).rewards.today()
    )


async def _match(request: web.Request) -> PastMatch:
    which = request.match_info["circle"], request.match_info["match"]
    return await services(request).database.read(totals.match_in, *which)
