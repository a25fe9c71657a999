from collections import Counter
from contextlib import AsyncExitStack

import aiohttp
from aiohttp import web
from aiohttp.test_utils import TestServer as Backend
from yarl import URL

from tests.support.haproxy import HAProxy
from tests.support.trial import until


def echoing(number, unwell):
    async def health(_):
        return web.Response(status=503 if number in unwell else 200)

    async def echo(request):
        return web.json_response([number, *request.headers.getall("X-Forwarded-For", ())])

    app = web.Application()
    app.router.add_get("/healthz", health)
    app.router.add_get("/{path:.*}", echo)
    return Backend(app)


async def test_rooms_keep_to_a_server_and_other_requests_are_spread(tmp_path):
    async def ask(path, **how):
        async with http.get(URL(proxy.url + path, encoded=True), **how) as answer:
            return await answer.json()

    async def homes(ending="", spelling=str):
        return [(await ask(f"/api/rooms/{spelling(code)}{ending}"))[0] for code in range(100_000, 100_150)]

    unwell = set()
    async with AsyncExitStack() as stack:
        backends = [await stack.enter_async_context(echoing(number, unwell)) for number in range(3)]
        proxy = stack.enter_context(HAProxy(tmp_path, [backend.port for backend in backends]))
        http = await stack.enter_async_context(aiohttp.ClientSession())

        before = await homes()
        assert min(before.count(number) for number in range(3)) > 30
        assert before == await homes("/socket") == await homes("/qr.svg?size=1")
        assert before == await homes("/join", lambda code: f"%31{str(code)[1:]}")
        others = Counter([(await ask("/api/me"))[0] for _ in range(150)])
        assert min(others[number] for number in range(3)) > 30
        assert (await ask("/", headers={"X-Forwarded-For": "192.0.2.1"}))[1:] == ["127.0.0.1"]

        unwell.add(0)
        await until(lambda: not proxy.is_up(0))
        assert {old for old, new in zip(before, await homes(), strict=True) if old != new} == {0}

        unwell.update([1, 2])
        await until(lambda: not (proxy.is_up(1) or proxy.is_up(2)))
        without_a_database = await homes()
        assert (set(without_a_database), without_a_database) == ({0, 1, 2}, await homes("/socket"))


async def test_no_table_changes_hands_behind_haproxy(trial):
    servers = await trial.two_servers()
    async with trial.load(trial.haproxy(servers).url) as load:
        await until(lambda: load.tally.moves > 150)
    assert trial.report.reconnects == 0
