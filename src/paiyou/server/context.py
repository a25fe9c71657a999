"""What every route needs: the server's parts, the caller, and JSON in and out."""

import re
import zlib
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass
from typing import TypeVar

import msgspec
from aiohttp import hdrs, web

from paiyou.circles.access import require_member
from paiyou.history.matches import History
from paiyou.hosting.backups.scheduler import Backups
from paiyou.limiting import RateLimit
from paiyou.live.bot_pool import BotPool
from paiyou.live.fleet import Fleet
from paiyou.live.lobby import Lobby
from paiyou.live.seats import Seats
from paiyou.live.table import Table
from paiyou.players.accounts import Accounts
from paiyou.refusal import Refusal
from paiyou.rewards.service import Rewards
from paiyou.server.addresses import Addresses
from paiyou.server.config.values import Config
from paiyou.server.limits import MAX_BODY_BYTES, Limits
from paiyou.server.socket.circle_hub import CircleHub
from paiyou.server.socket.pool import SocketPool
from paiyou.server.socket.sign_outs import SignOuts
from paiyou.server.throttle import Throttle
from paiyou.store.accounts import Account
from paiyou.store.database import Database

COOKIE = "paiyou"
_REQUEST_KEY = re.compile(r"[0-9A-Za-z-]{32,64}")

T = TypeVar("T")


@dataclass(frozen=True)
class Services:
    accounts: Accounts
    lobby: Lobby
    seats: Seats
    fleet: Fleet
    circles: CircleHub
    history: History
    bots: BotPool
    limits: Limits
    throttle: Throttle
    socket_pool: SocketPool
    sign_outs: SignOuts
    addresses: Addresses
    rewards: Rewards
    backups: Backups
    database: Database
    config: Config


SERVICES = web.AppKey("services", Services)


def services(request: web.Request) -> Services:
    return request.app[SERVICES]


async def caller_if_any(request: web.Request) -> Account | None:
    token = request.cookies.get(COOKIE)
    return await services(request).accounts.find(token) if token else None


async def caller(request: web.Request, *, even_banned: bool = False) -> Account:
    account = await caller_if_any(request)
    if account is None:
        raise Refusal("no_account", "choose a nickname first, with POST /api/me")
    if not even_banned:
        check_not_banned(account)
    return account


def check_not_banned(account: Account) -> None:
    if account.banned:
        raise Refusal("banned", "this server's operator has banned this account")


def caller_network(request: web.Request) -> str:
    return services(request).addresses.network_for_limits(request)


def guessing(request: web.Request, limit: RateLimit) -> AbstractAsyncContextManager[None]:
    return limit.guess(caller_network(request))


def guessing_a_code(request: web.Request, account: Account | None) -> AbstractAsyncContextManager[None]:
    # To someone with no account, a room's or a circle's code may be the way into the whole server.
    limits, is_invitation = services(request).limits, services(request).config.invite_only and not account
    return guessing(request, limits.invitation_guesses if is_invitation else limits.code_guesses)


def request_key(request: web.Request) -> str | None:
    """What a client sends again with a repeat of a request, so that the repeat makes nothing new."""
    key = request.headers.get("Idempotency-Key")
    if key is not None and not _REQUEST_KEY.fullmatch(key):
        raise Refusal("bad_request", "Idempotency-Key must be 32 to 64 random letters, digits and hyphens")
    return key


async def table_of(request: web.Request, account: Account | None) -> Table:
    code, lobby = request.match_info["code"], services(request).lobby
    # A stranger's guesses from the same address must not keep players from their own table.
    if account and await lobby.has_seat(account, code):
        return await lobby.table(code)
    async with guessing_a_code(request, account):
        table = await lobby.table(code)
        if circle_id := table.view.settings.circle:
            await services(request).database.read(require_member, circle_id, account.id if account else "")
        return table


async def raw_body(request: web.Request, limit: int) -> bytes:
    body = b""
    try:
        while len(body) <= limit and (chunk := await request.content.read(limit + 1)):
            body += chunk
    except web.RequestPayloadError:
        raise _badly_encoded() from None
    encoding = request.headers.get(hdrs.CONTENT_ENCODING, "").lower()
    if encoding in ("gzip", "deflate") and 0 < len(body) <= limit:
        body = _inflated(body, encoding, limit + 1)
    if len(body) > limit:
        raise Refusal("too_large", f"the body is larger than the limit of {limit:,} bytes")
    return body


def _inflated(body: bytes, encoding: str, most: int) -> bytes:
    # "deflate" is sent both with zlib's header, which starts with the method 8, and without.
    has_header = encoding == "gzip" or body[0] & 0xF == 8
    stream = zlib.decompressobj(zlib.MAX_WBITS | 32 if has_header else -zlib.MAX_WBITS)
    try:
        inflated = stream.decompress(body, most)
    except zlib.error:
        raise _badly_encoded() from None
    if len(inflated) < most and (stream.unused_data or not stream.eof):
        raise _badly_encoded()
    return inflated


def _badly_encoded() -> Refusal:
    return Refusal("bad_request", "the body is not encoded as its headers say")


async def json_body(request: web.Request, form: type[T], limit: int = MAX_BODY_BYTES) -> T:
    return decoded(await raw_body(request, limit) or b"{}", msgspec.json.Decoder(form))


def query(request: web.Request, form: type[T]) -> T:
    try:
        return msgspec.convert(dict(request.query), form, strict=False)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise Refusal("bad_request", str(error)[:200]) from None


def decoded(data: bytes | str, decoder: msgspec.json.Decoder[T]) -> T:
    try:
        return decoder.decode(data)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise Refusal("bad_request", str(error)[:200]) from None
    except RecursionError:
        raise Refusal("bad_request", "the JSON is nested too deeply") from None


def reply(value: object, status: int = 200) -> web.Response:
    return web.Response(body=msgspec.json.encode(value), status=status, content_type="application/json")
