"""Prometheus metrics, on a port of their own. They are read when scraped, so play pays nothing for them."""

from collections.abc import Iterator

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, ProcessCollector, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from pistas.web.site import Site


class _Node(Collector):
    def __init__(self, site: Site) -> None:
        self._site = site

    def collect(self) -> Iterator[Metric]:
        site, runtime = self._site, self._site.runtime
        load, clock = runtime.load(), runtime.clock
        gauges = {
            "tables": ("Tables in this node's memory.", load.tables),
            "tables_playing": ("Those with a game under way.", load.playing),
            "sockets": ("Open sockets.", len(site.connections)),
            "long_polls": ("Requests that are waiting for news.", site.polls.total),
            "database_up": ("1 while this node can write.", int(clock.is_fresh(clock.now()))),
            "heartbeat_age_seconds": ("Time since this node's last heartbeat.", (clock.now() - clock.last_beat) / 1000),
        }
        for name, (meaning, value) in gauges.items():
            yield GaugeMetricFamily(f"pistas_{name}", meaning, value)
        yield CounterMetricFamily("pistas_log_rows", "Moves and timers saved by this node.", load.rows_written)
        refusals = CounterMetricFamily("pistas_refusals", "Refused requests and moves.", labels=["code"])
        for code, count in sorted(site.refusals.items()):
            refusals.add_metric([code], count)
        yield refusals


def make_metrics_app(site: Site) -> web.Application:
    registry = CollectorRegistry()
    registry.register(_Node(site))
    ProcessCollector(registry=registry)

    async def scrape(request: web.Request) -> web.Response:
        return web.Response(body=generate_latest(registry), headers={"Content-Type": CONTENT_TYPE_LATEST})

    app = web.Application()
    app.router.add_get("/metrics", scrape)
    return app
