"""Metrics for Prometheus. They have a port of their own, so that the players' port never shows them."""

from aiohttp import hdrs, web
from prometheus_client import CONTENT_TYPE_LATEST, Gauge, generate_latest

from paiyou.live.fleet import Fleet

_tables = Gauge("paiyou_tables", "Tables in memory")
_sockets = Gauge("paiyou_sockets", "Sockets at tables")
_players_online = Gauge("paiyou_players_online", "Seated players with a socket")


def metrics_app(fleet: Fleet) -> web.Application:
    async def metrics(_: web.Request) -> web.Response:
        report = fleet.own_report()
        _tables.set(report.tables)
        _sockets.set(report.sockets)
        _players_online.set(report.online)
        return web.Response(body=generate_latest(), headers={hdrs.CONTENT_TYPE: CONTENT_TYPE_LATEST})

    app = web.Application()
    app.router.add_get("/metrics", metrics)
    return app
