"""The server's routes, called as a phone calls them."""

import asyncio
import time
from random import random
from typing import Any

import aiohttp
import msgspec

_RETRY_DELAYS = (0.2, 0.6, 1.2, 2.0)
_PATIENCE_SECONDS = 60
_REQUEST_SECONDS = 8
_COOKIE = "paiyou"


class CannotLoad(Exception):
    """Its message is one line for whoever ran the command."""


def retry_delay(failures: int) -> float:
    """Scattered, so that a restarted server isn't met by every phone at once."""
    return _RETRY_DELAYS[min(failures, len(_RETRY_DELAYS) - 1)] * (0.5 + random())


def refused(code: str, message: str = "") -> CannotLoad:
    if code == "not_invited":
        return CannotLoad(
            "the server is invite-only, and a load test makes many accounts: test a server with data of its "
            "own, started with PAIYOU_INVITE_ONLY=false and --no-rate-limits"
        )
    if code == "too_fast":
        return CannotLoad("the server limits this address: start it with `paiyou serve --no-rate-limits`")
    return CannotLoad(f"the server refused with {code}" + (f": {message}" if message else ""))


class Routes:
    def __init__(self, url: str) -> None:
        self.url = url.rstrip("/")
        self.unreachable_at = 0.0
        self.http = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0),
            cookie_jar=aiohttp.DummyCookieJar(),
            timeout=aiohttp.ClientTimeout(),
        )

    async def games(self) -> list[str]:
        """The first call, so it is tried only once."""
        try:
            async with asyncio.timeout(_REQUEST_SECONDS), self.http.get(f"{self.url}/api/games") as response:
                body = await response.read()
            return [game["id"] for game in msgspec.json.decode(body, type=list[dict[str, Any]])]
        except aiohttp.InvalidURL:
            raise CannotLoad(f"{self.url} is not a valid address") from None
        except (aiohttp.ClientError, TimeoutError) as error:
            raise CannotLoad(f"cannot reach {self.url}: {_cause_of(error)}") from None
        except (msgspec.DecodeError, KeyError):
            raise CannotLoad(f"{self.url} does not answer as a Paiyou server ({response.status})") from None

    async def sign_up(self, name: str) -> str:
        """The new player's Cookie header."""
        response, _ = await self._call("POST", "/me", "", {"name": name})
        return f"{_COOKIE}={response.cookies[_COOKIE].value}"

    async def call(self, method: str, path: str, cookie: str, body: object = None) -> Any:
        return (await self._call(method, path, cookie, body))[1]

    async def _call(
        self, method: str, path: str, cookie: str, body: object
    ) -> tuple[aiohttp.ClientResponse, Any]:
        deadline, failures = time.monotonic() + _PATIENCE_SECONDS, 0
        while time.monotonic() < deadline:
            try:
                async with (
                    asyncio.timeout(_REQUEST_SECONDS),
                    self.http.request(
                        method, f"{self.url}/api{path}", json=body, headers={"Cookie": cookie}
                    ) as response,
                ):
                    text = await response.read()
            except (aiohttp.ClientError, TimeoutError):
                pass
            else:
                if response.status not in (502, 503, 504):
                    return response, _answer(response.status, text)
            await asyncio.sleep(retry_delay(failures))
            failures += 1
        raise CannotLoad(f"the server was unavailable for {_PATIENCE_SECONDS} s")


def _cause_of(error: Exception) -> str:
    if isinstance(error, aiohttp.ClientConnectorError) and isinstance(error.os_error, ConnectionRefusedError):
        return "nothing listens there"
    return " ".join(str(error).split()) or "it does not answer"


def _answer(status: int, text: bytes) -> Any:
    try:
        answer = msgspec.json.decode(text)
    except msgspec.DecodeError:
        raise CannotLoad(f"the server answered with status {status} and no JSON") from None
    if status >= 400:
        raise refused(answer["error"], answer["message"])
    return answer
