"""What the console's routes share: the operator, and pages."""

from collections.abc import Callable
from typing import TypeVar

from aiohttp import web

from paiyou.server.console import credentials
from paiyou.server.console.transport import check_transport
from paiyou.server.context import services

COOKIE = "paiyou_console"
PAGE = 20

T = TypeVar("T")
K = TypeVar("K")


async def operator(request: web.Request) -> str:
    """The caller's name. Every request asks the database, so a revocation holds at once on every server."""
    check_transport(request)
    return await services(request).database.read(credentials.signed_in, request.cookies.get(COOKIE, ""))


def paged(found: list[T], key: Callable[[T], K]) -> tuple[list[T], K | None]:
    """Of up to `PAGE + 1` rows: one page, and the `before` of the next if there is one."""
    return found[:PAGE], key(found[PAGE - 1]) if len(found) > PAGE else None
