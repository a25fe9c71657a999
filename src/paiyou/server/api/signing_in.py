"""The routes by which an account reaches a new device with no recovery code."""

import secrets
from contextlib import suppress

from aiohttp import web

from paiyou.history.profiles import profile_of
from paiyou.identity import requests
from paiyou.identity.news import news_for
from paiyou.identity.recognising import recognise
from paiyou.players import arrivals, seniority, sign_in_links
from paiyou.players.text import MAX_NAME, clean_text
from paiyou.protocol import identity_forms as forms
from paiyou.protocol.forms import Code
from paiyou.refusal import Refusal
from paiyou.rooms.seating import Identity
from paiyou.server.api.accounts import signed_in, user_agent
from paiyou.server.context import (
    COOKIE,
    Services,
    caller,
    caller_if_any,
    caller_network,
    check_not_banned,
    guessing,
    guessing_a_code,
    json_body,
    reply,
    request_key,
    services,
)
from paiyou.store import acquaintances
from paiyou.store.accounts import Account

routes = web.RouteTableDef()


@routes.post("/api/sign-in-requests")
async def ask(request: web.Request) -> web.Response:
    form, server = await json_body(request, forms.SignInRequest), services(request)
    if account := await caller_if_any(request):
        check_not_banned(account)
    name = clean_text(form.name, MAX_NAME + 1, "bad_name")  # A table may have numbered the name.
    server.limits.sign_in_requests.spend(caller_network(request))
    asker = account.id if account else ""
    async with guessing_a_code(request, account):
        found = await server.database.read(recognise, name, form.code, asker)
    server.limits.sign_in_requests_by_link.spend(form.code or asker)
    return reply(await server.database.write(requests.make, name, found, user_agent(request)), status=201)


@routes.post("/api/sign-in-requests/outcome")
async def outcome(request: web.Request) -> web.Response:
    form = await json_body(request, forms.SignInSecret)
    found = await services(request).database.read(requests.outcome, form.secret)
    return await _change_accounts(request, *found) if found else reply(None)


@routes.post("/api/sign-in-requests/withdrawal")
async def withdraw(request: web.Request) -> web.Response:
    form, server = await json_body(request, forms.SignInSecret), services(request)
    with suppress(Refusal):  # Only a request that is waiting costs a write.
        if not await server.database.read(requests.outcome, form.secret):
            await server.database.write(requests.withdraw, form.secret)
    return reply(None)


@routes.get("/api/me/news")
async def news(request: web.Request) -> web.Response:
    return await _news(request, (await caller(request, even_banned=True)).id)


@routes.post("/api/me/confirmations")
async def confirm(request: web.Request) -> web.Response:
    player, server = (await caller(request)).id, services(request)
    form = await json_body(request, forms.SignInConfirmation)
    async with server.limits.number_guesses.guess(player):
        await server.database.write(requests.confirm, player, request.cookies[COOKIE], form)
    return await _news(request, player)


@routes.delete("/api/me/new-devices/{id}")
async def undo(request: web.Request) -> web.Response:
    # Not counted among the account's changes, which the new device could use up.
    player, server = (await caller(request, even_banned=True)).id, services(request)
    await server.database.write(arrivals.undo, player, request.cookies[COOKIE], request.match_info["id"])
    await server.sign_outs.check([player])
    return await _news(request, player)


@routes.post("/api/me/sign-in-link")
async def issue_link(request: web.Request) -> web.Response:
    player, server = (await caller(request)).id, services(request)
    server.limits.sign_in_links.spend(player)
    code, expires_at = await server.database.write(sign_in_links.issue_own, player, request.cookies[COOKIE])
    link = sign_in_links.address(server.addresses.base_for_links(request), code)
    return reply(forms.SignInLink(code, link, expires_at), status=201)


@routes.post("/api/sign-in-links/holder")
async def link_holder(request: web.Request) -> web.Response:
    form, server, own = await json_body(request, Code), services(request), await caller_if_any(request)
    key, held = request_key(request), request.cookies.get(COOKIE, "")
    async with guessing(request, server.limits.link_guesses):
        account = await server.database.read(sign_in_links.holder, form.code, key, held)
    profile = profile_of(Identity(account.id), {account.id: account})
    return reply(forms.LinkHolder(profile, own is not None and own.id == account.id))


@routes.post("/api/sign-in-links/use")
async def use_link(request: web.Request) -> web.Response:
    form, server = await json_body(request, Code), services(request)
    key, held = request_key(request) or secrets.token_hex(), request.cookies.get(COOKIE, "")
    async with guessing(request, server.limits.link_guesses):
        found = await server.database.write(sign_in_links.use, form.code, key, user_agent(request), held)
    return await _change_accounts(request, *found)


async def _news(request: web.Request, player: str) -> web.Response:
    return reply(await services(request).database.read(news_for, player, request.cookies[COOKIE]))


async def _change_accounts(request: web.Request, account: Account, token: str) -> web.Response:
    left = await caller_if_any(request)
    if left and left.id != account.id:
        await _free_seat_of_abandoned(services(request), left)
    return await signed_in(request, account, token)


async def _free_seat_of_abandoned(server: Services, account: Account) -> None:
    """Others should not wait for an account that nobody can reach any more. A match keeps its seat."""
    ways_in = await server.database.read(seniority.all_generations, account.id)
    room = await server.lobby.code_of(account)
    if len(ways_in) == 1 and room and len(await server.database.read(acquaintances.seated_in, room)) > 1:
        with suppress(Refusal):
            await server.seats.vacate(account)
