"""The checks of `paiyou doctor`, for the console."""

import asyncio
from dataclasses import replace

from aiohttp import web

from paiyou.protocol.health_forms import ConsoleHealth, HealthCheck
from paiyou.server.checkup import TITLES, check_up
from paiyou.server.console.context import operator
from paiyou.server.context import reply, services

routes = web.RouteTableDef()


@routes.get("/api/console/health")
async def health(request: web.Request) -> web.Response:
    await operator(request)
    config = services(request).config
    # The settings may have left the choice of a port to the system.
    port = config.port or request.get_extra_info("sockname", ("", 0))[1]
    findings = await asyncio.to_thread(check_up, replace(config, port=port))
    checks = [
        HealthCheck(key, found.level, (TITLES[key].zh, TITLES[key].en), (found.words.zh, found.words.en))
        for key, found in findings.items()
    ]
    return reply(ConsoleHealth(checks))
