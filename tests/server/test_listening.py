import asyncio

import aiohttp
from aiohttp import web

from paiyou.server.listening import listen, serving


async def test_a_caller_who_hangs_up_while_being_accepted_does_not_close_the_listener(monkeypatch):
    loop = asyncio.get_running_loop()
    accept, faults = loop.sock_accept, [OSError(22, "The specified network name is no longer available")]

    async def accept_as_on_windows(listener):
        if faults:
            raise faults.pop()
        return await accept(listener)

    monkeypatch.setattr(loop, "sock_accept", accept_as_on_windows)
    listener = listen("127.0.0.1", 0, "", "")
    url = f"http://127.0.0.1:{listener.getsockname()[1]}"
    async with serving(web.Application(), listener), aiohttp.request("GET", url) as answer:
        assert (answer.status, faults) == (404, [])
