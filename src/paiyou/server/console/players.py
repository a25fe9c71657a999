"""The console's players: finding and banning them, their cards, photos and sign-in links."""

from aiohttp import web
from sqlalchemy import Connection

from paiyou.clock import now_ms
from paiyou.players import sign_in_links
from paiyou.players.text import clean_text
from paiyou.protocol import console_forms as forms
from paiyou.protocol.identity_forms import LinkOrder, SignInLink
from paiyou.refusal import Refusal
from paiyou.server.console.context import PAGE, operator, paged
from paiyou.server.context import json_body, query, reply, services
from paiyou.store import accounts, cards, overview, photos
from paiyou.store.operators import log

routes = web.RouteTableDef()


@routes.get("/api/console/players")
async def list_players(request: web.Request) -> web.Response:
    await operator(request)
    asked = query(request, forms.ConsolePlayerSearch)
    found = await services(request).database.read(
        overview.players_found, asked.search.strip(), asked.among, asked.before, PAGE + 1
    )
    return reply(forms.ConsolePlayers(*paged(found, lambda row: row.id)))


@routes.put("/api/console/players/{id}/ban")
async def ban(request: web.Request) -> web.Response:
    name, form = await operator(request), await json_body(request, forms.ConsoleBan)
    player_id, note, now = request.match_info["id"], _note(form.note), now_ms()

    def act(connection: Connection) -> tuple[overview.ListedPlayer, accounts.Account]:
        if _player(connection, player_id).banned != form.banned:
            accounts.set_banned(connection, player_id, form.banned, now)
            log(connection, now, name, "ban" if form.banned else "unban", player_id, note)
        return _player(connection, player_id), accounts.by_id(connection, player_id)

    player, account = await services(request).database.write(act)
    services(request).lobby.show_account(account)
    return reply(player)


@routes.post("/api/console/players/{id}/cards")
async def grant(request: web.Request) -> web.Response:
    name, form = await operator(request), await json_body(request, forms.ConsoleGrant)
    player_id, note, now = request.match_info["id"], _note(form.note), now_ms()

    def act(connection: Connection) -> overview.ListedPlayer:
        before = _player(connection, player_id)
        if not cards.change(connection, player_id, form.amount, "grant", form.occasion, now, note):
            _check_same_grant(connection, player_id, form)
            return before
        after = _player(connection, player_id)
        log(connection, now, name, "grant", player_id, f"+{after.cards - before.cards} {note}".strip())
        return after

    return reply(await services(request).database.write(act))


@routes.post("/api/console/players/{id}/sign-in-link")
async def issue_link(request: web.Request) -> web.Response:
    name, form = await operator(request), await json_body(request, LinkOrder)
    player_id, server = request.match_info["id"], services(request)

    def act(connection: Connection) -> tuple[str, int]:
        _player(connection, player_id)
        return sign_in_links.issue_as_operator(connection, player_id, name, form.sign_out_others)

    code, expires_at = await server.database.write(act)
    await server.sign_outs.check([player_id])
    link = sign_in_links.address(server.addresses.base_for_links(request), code)
    return reply(SignInLink(code, link, expires_at), status=201)


@routes.delete("/api/console/players/{id}/photo")
async def remove_photo(request: web.Request) -> web.Response:
    name, player_id, now = await operator(request), request.match_info["id"], now_ms()

    def act(connection: Connection) -> tuple[overview.ListedPlayer, accounts.Account]:
        _player(connection, player_id)
        if photos.remove(connection, player_id, now):
            log(connection, now, name, "remove_photo", player_id)
        return _player(connection, player_id), accounts.by_id(connection, player_id)

    player, account = await services(request).database.write(act)
    services(request).lobby.show_account(account)
    return reply(player)


def _check_same_grant(connection: Connection, player_id: str, form: forms.ConsoleGrant) -> None:
    """A repeat must not be told that it granted what it did not."""
    amount, balance, note = overview.grant_of(connection, player_id, form.occasion)
    was_cut_short = balance >= cards.MAX_BALANCE and amount < form.amount
    if (amount != form.amount and not was_cut_short) or note != _note(form.note):
        raise Refusal("already_granted", f"this occasion has already granted {amount}, and grants no more")


def _player(connection: Connection, player_id: str) -> overview.ListedPlayer:
    found = overview.player_by_id(connection, player_id)
    if found is None:
        raise Refusal("not_found", "there is no such player")
    return found


def _note(text: str) -> str:
    return text.strip() and clean_text(text, forms.MAX_NOTE, "bad_request")
