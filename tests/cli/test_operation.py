"""What an operator sees of a real process: its log, its metrics and its settings."""

import asyncio
import json
import logging
import re
import resource
import sys
from dataclasses import fields
from pathlib import Path

import pytest
from prometheus_client.parser import text_string_to_metric_families

from pistas.cli import logs
from pistas.cli.features import FEATURES
from pistas.settings import Settings
from pistas.web import limits
from tests.kit.api import Api, browser, refused, secret_of
from tests.kit.postgres import free_port
from tests.kit.server import Server

ROOT = Path(__file__).parents[2]
HOSTING = (ROOT / "docs/hosting.md").read_text(encoding="utf-8")
WITH_FEW_FILES = ("sh", "-c", 'ulimit -S -n 256 && exec "$@"', "sh", sys.executable, "-m", "pistas")


@pytest.fixture(scope="module")
def metrics_port():
    return free_port()


@pytest.fixture(scope="module")
def server(tmp_path_factory, metrics_port):
    flags = ("--metrics-port", str(metrics_port), "--log-level", "debug")
    with Server(tmp_path_factory.mktemp("operation") / "pistas.db", *flags, command=WITH_FEW_FILES) as running:
        yield running


async def test_the_log_is_json_lines_with_no_token_key_secret_or_name(server):
    async with Api(server.url) as api:
        ana, ben, _ = players = await api.table()
        profile = {"name": "Zoe", "password": "a long enough password"}
        session = await api.request("POST", "/profiles", profile, headers=(guest := browser()))
        ws, _ = await ben.socket()
        await ws.send_str("{" + ben.token)
        await refused(api.request("GET", f"/{ana.token}?token={ana.token}", token=ana.token))
        reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
        writer.write(f"GET / HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer {ana.token}\0\r\n\r\n".encode())
        assert b" 400 " in await reader.read()
        writer.close()
        private = [ana.token, ben.token, ana.code, await secret_of(players), session["key"], guest["Pistas-Key"]]
    assert [json.loads(line)["event"] for line in server.log.splitlines()] == ["ready"]
    assert not any(secret in server.log for secret in [*private, *profile.values()])


async def test_metrics_are_on_their_own_port_only(server, metrics_port):
    async with Api(server.url) as api:

        async def scrape(url):
            async with api.session.get(f"{url}/metrics") as response:
                return await response.text()

        ws, _ = await (await api.create()).socket()
        await refused(api.join("XXXXX", "Ben"))
        families = text_string_to_metric_families(await scrape(f"http://127.0.0.1:{metrics_port}"))
        values = {(s.name, *s.labels.values()): s.value for family in families for s in family.samples}
        assert values["pistas_refusals_total", "no_such_table"] == 1
        assert min(values[f"pistas_{name}",] for name in ("sockets", "tables", "log_rows_total")) >= 1
        assert [name for name, *_ in values if name.startswith("pistas") and f"`{name}`" not in HOSTING] == []
        assert "pistas_" not in await scrape(server.url)
        await ws.close()


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="only Linux shows another process's limits")
def test_the_server_asks_for_enough_open_files(server):
    soft, hard = resource.prlimit(server.process.pid, resource.RLIMIT_NOFILE)
    assert soft >= min(hard, Settings().max_sockets)


@pytest.fixture
def stderr(capsys, monkeypatch):
    monkeypatch.setattr(logging.root, "handlers", [])
    yield capsys
    logging.getLogger("pistas").setLevel(logging.NOTSET)
    logging.captureWarnings(False)


def test_a_host_at_a_terminal_hears_only_of_trouble(stderr, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    logs.configure("auto", "auto")
    logging.getLogger("pistas").info("Serving.")
    logging.getLogger("pistas").error("The disk is full.")
    assert re.fullmatch(r"[\d:]{8} error: The disk is full.\n", stderr.readouterr().err)


@pytest.mark.parametrize("level", ["auto", "debug"])
def test_a_bug_is_logged_with_its_place_and_its_text_only_on_request(stderr, level):
    logs.configure("json", level)
    token = "hunter" + str(2)
    try:
        {}[token]
    except KeyError:
        logging.getLogger("aiohttp.server").exception("Error handling request")
    error = json.loads(stderr.readouterr().err)["error"]
    assert "KeyError" in error and __file__ in error and (token in error) == (level == "debug")


def test_every_setting_is_documented_and_no_other():
    rows = re.findall(r"^\| `--([a-z-]+)` \| `(PISTAS_\w+)` \|", HOSTING, re.MULTILINE)
    assert sorted(rows) == sorted((s.name.replace("_", "-"), f"PISTAS_{s.name.upper()}") for s in fields(Settings))


def test_every_rate_limit_is_documented_with_its_figures():
    modules = [limits, *(sys.modules[route.handler.__module__] for feature in FEATURES for route in feature.routes)]
    rates = {value for module in modules for value in vars(module).values() if isinstance(value, limits.Rate)}
    assert [r for r in rates if f"| {r.name} | {r.most:,} | {r.seconds:,} |" not in HOSTING] == []
