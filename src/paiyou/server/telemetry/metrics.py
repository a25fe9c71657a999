"""Metrics for Prometheus. They have a port of their own, so that players' one never shows them."""

from collections.abc import Iterator
from itertools import accumulate

from aiohttp import hdrs, web
from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, ProcessCollector, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, HistogramMetricFamily, Metric
from prometheus_client.registry import Collector

from paiyou.live.fleet import Fleet
from paiyou.metrics import BOUNDS, counts

_COUNTERS = {
    "moves": "Moves committed, bots' too",
    "hands": "Hands finished",
    "tables_loaded": "Tables loaded from their logs",
    "tables_lost": "Tables that another server took",
    "rooms_set_aside": "Rooms closed because their logs no longer replay",
    "sockets_cut_off": "Sockets dropped for not reading, or for silence",
    "database_failures": "Queries and commits that failed",
}


class _Paiyou(Collector):
    def __init__(self, fleet: Fleet) -> None:
        self._fleet = fleet

    def collect(self) -> Iterator[Metric]:
        report = self._fleet.own_report()
        yield GaugeMetricFamily("paiyou.live", "Tables in memory", report.tables)
        yield GaugeMetricFamily("paiyou_sockets", "Sockets at tables", report.sockets)
        yield GaugeMetricFamily("paiyou_players_online", "Seated players with a socket", report.online)
        for name, meaning in _COUNTERS.items():
            yield CounterMetricFamily(f"paiyou_{name}", meaning, getattr(counts, name))
        refusals = CounterMetricFamily("paiyou_refusals", "Requests and messages refused", labels=["code"])
        for code, count in counts.refusals.items():
            refusals.add_metric([code], count)
        yield refusals
        buckets = list(zip([*map(str, BOUNDS), "+Inf"], accumulate(counts.commits.counts), strict=True))
        yield HistogramMetricFamily("paiyou_commit_seconds", "Time a commit", buckets, counts.commits.total)


def metrics_app(fleet: Fleet) -> web.Application:
    registry = CollectorRegistry()
    registry.register(_Paiyou(fleet))
    ProcessCollector(registry=registry)

    async def metrics(_: web.Request) -> web.Response:
        return web.Response(body=generate_latest(registry), headers={hdrs.CONTENT_TYPE: CONTENT_TYPE_LATEST})

    app = web.Application()
    app.router.add_get("/metrics", metrics)
    return app
