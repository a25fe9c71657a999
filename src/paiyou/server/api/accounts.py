"""The routes under /api/me."""

from aiohttp import web

from paiyou.protocol import forms
from paiyou.server.context import (
    COOKIE,
    caller,
    caller_if_any,
    caller_network,
    guessing,
    json_body,
    reply,
    services,
)
from paiyou.store import cards
from paiyou.store.accounts import Account

routes = web.RouteTableDef()

_COOKIE_SECONDS = 400 * 86_400  # The longest that browsers allow. Each visit renews it.


@routes.get("/api/me")
async def show(request: web.Request) -> web.Response:
    account = await caller_if_any(request)
    return await _signed_in(request, account, request.cookies[COOKIE]) if account else reply(None)


@routes.post("/api/me")
async def create(request: web.Request) -> web.Response:
    form = await json_body(request, forms.NewAccount)
    if await caller_if_any(request):
        # A second tab or a double tap must not trade the account for a new one.
        return await _change(request, await caller(request), forms.AccountChange(form.name))
    services(request).limits.new_accounts.spend(caller_network(request))
    return await _signed_in(request, *await services(request).accounts.create(form.name))


@routes.patch("/api/me")
async def change(request: web.Request) -> web.Response:
    return await _change(request, await caller(request), await json_body(request, forms.AccountChange))


@routes.delete("/api/me")
async def delete(request: web.Request) -> web.Response:
    account, server = await caller(request, even_banned=True), services(request)
    await server.lobby.vacate(account)
    server.lobby.show_account(await server.accounts.delete(account, server.rewards.forget))
    response = reply(None)
    response.del_cookie(COOKIE)
    return response


@routes.post("/api/me/recovery-code")
async def replace_recovery_code(request: web.Request) -> web.Response:
    account = await caller(request)
    services(request).limits.changes.spend(account.id)
    return reply(forms.Code(await services(request).accounts.replace_recovery_code(account)))


@routes.post("/api/me/recover")
async def recover(request: web.Request) -> web.Response:
    form = await json_body(request, forms.Code)
    with guessing(request, services(request).limits.recovery_guesses):
        account, token = await services(request).accounts.recover(form.code)
    return await _signed_in(request, account, token)


async def _change(request: web.Request, account: Account, form: forms.AccountChange) -> web.Response:
    server = services(request)
    server.limits.changes.spend(account.id)
    account = await server.accounts.change(account, form.name, form.avatar)
    server.lobby.show_account(account)
    return await _signed_in(request, account, request.cookies[COOKIE])


async def _signed_in(request: web.Request, account: Account, token: str) -> web.Response:
    server = services(request)
    room = await server.lobby.code_of(account)
    balance = (
        await server.database.read(cards.balance_of, account.id) if server.config.cards.enabled else None
    )
    response = reply(
        forms.Me(
            account.name,
            account.avatar,
            account.has_recovery_code,
            room,
            balance,
            account.looks,
            account.banned,
        )
    )
    secure = server.addresses.is_secure(request)
    response.set_cookie(COOKIE, token, max_age=_COOKIE_SECONDS, httponly=True, samesite="Lax", secure=secure)
    return response
