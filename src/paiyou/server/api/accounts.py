"""The routes under /api/me."""

from contextlib import suppress

import segno
from aiohttp import hdrs, web

from paiyou.players import devices, invitations, seniority
from paiyou.protocol import forms
from paiyou.protocol.account_forms import SignUp
from paiyou.protocol.identity_forms import RecoveryKit
from paiyou.refusal import Refusal
from paiyou.server.context import (
    COOKIE,
    caller,
    caller_if_any,
    caller_network,
    check_not_banned,
    guessing,
    json_body,
    reply,
    request_key,
    services,
)
from paiyou.store import cards
from paiyou.store.accounts import Account
from paiyou.store.database import DatabaseDown

routes = web.RouteTableDef()

_COOKIE_SECONDS = 400 * 86_400  # The longest that browsers allow. Each visit renews it.


@routes.get("/api/me")
async def show(request: web.Request) -> web.Response:
    account, database = await caller_if_any(request), services(request).database
    if account is None:
        return reply(None)
    token = request.cookies[COOKIE]
    if not await database.read(devices.was_seen_lately, token):
        with suppress(DatabaseDown):  # A full disk must not keep a player from looking around.
            await database.write(devices.mark_seen, token, user_agent(request))
    return await signed_in(request, account, token)


@routes.post("/api/me")
async def create(request: web.Request) -> web.Response:
    form, key, server = await json_body(request, SignUp), request_key(request), services(request)
    if account := await caller_if_any(request):
        # A second tab or a double tap must not trade the account for a new one.
        check_not_banned(account)
        return await _change(request, account, forms.AccountChange(None if key else form.name))
    if server.config.invite_only:
        await _check_invitation(request, form.invitation.strip())
    server.limits.new_accounts.spend(caller_network(request))
    return await signed_in(request, *await server.accounts.create(form.name, user_agent(request), key))


@routes.patch("/api/me")
async def change(request: web.Request) -> web.Response:
    return await _change(request, await caller(request), await json_body(request, forms.AccountChange))


@routes.delete("/api/me")
async def delete(request: web.Request) -> web.Response:
    account, server = await caller(request, even_banned=True), services(request)
    await check_not_new_device(request)
    await server.seats.vacate(account)
    server.lobby.show_account(await server.accounts.delete(account))
    response = reply(None)
    response.del_cookie(COOKIE)
    return response


@routes.post("/api/me/recovery-code")
async def replace_recovery_code(request: web.Request) -> web.Response:
    account, server = await caller(request), services(request)
    server.limits.changes.spend(account.id)
    code = await server.accounts.replace_recovery_code(account, request.cookies[COOKIE], request_key(request))
    # After a #, the code reaches no server and no log.
    link = f"{server.addresses.base_for_links(request)}/me#{code}"
    return reply(RecoveryKit(code, link, segno.make_qr(link).png_data_uri(light="#fff")))


@routes.post("/api/me/recover")
async def recover(request: web.Request) -> web.Response:
    form, server = await json_body(request, forms.Code), services(request)
    async with guessing(request, server.limits.recovery_guesses):
        found = await server.accounts.recover(form.code, user_agent(request), request.cookies.get(COOKIE, ""))
    return await signed_in(request, *found)


@routes.get("/api/me/devices")
async def list_devices(request: web.Request) -> web.Response:
    player = (await caller(request, even_banned=True)).id
    return reply(await services(request).database.read(devices.listed, player, request.cookies[COOKIE]))


@routes.delete("/api/me/devices")
@routes.delete("/api/me/devices/{id}")
async def sign_out(request: web.Request) -> web.Response:
    player, server = (await caller(request, even_banned=True)).id, services(request)
    server.limits.changes.spend(player)
    left = await server.database.write(
        devices.sign_out, player, request.cookies[COOKIE], request.match_info.get("id")
    )
    await server.sign_outs.check([player])
    return reply(left)


async def check_not_new_device(request: web.Request) -> None:
    """Before what could not be put right if an older device undid this one's coming."""
    player = (await caller(request, even_banned=True)).id
    await services(request).database.write(seniority.check_may_destroy, player, request.cookies[COOKIE])


async def _check_invitation(request: web.Request, invitation: str) -> None:
    if not invitation:
        raise Refusal(
            "not_invited", "this server is invite-only: pass its invitation or a room's code as `invitation`"
        )
    async with guessing(request, services(request).limits.invitation_guesses):
        await services(request).database.read(invitations.check, invitation)


async def _change(request: web.Request, account: Account, form: forms.AccountChange) -> web.Response:
    server = services(request)
    server.limits.changes.spend(account.id)
    account = await server.accounts.change(account, form.name, form.avatar)
    server.lobby.show_account(account)
    return await signed_in(request, account, request.cookies[COOKIE])


def user_agent(request: web.Request) -> str:
    return request.headers.get(hdrs.USER_AGENT, "")


async def signed_in(request: web.Request, account: Account, token: str) -> web.Response:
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
            account.photo,
        )
    )
    secure = server.addresses.is_secure(request)
    response.set_cookie(COOKIE, token, max_age=_COOKIE_SECONDS, httponly=True, samesite="Lax", secure=secure)
    return response
