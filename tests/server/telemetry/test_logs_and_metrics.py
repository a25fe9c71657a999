"""Limits on sockets, the log, and metrics."""

import json
import logging

import aiohttp
from prometheus_client.parser import text_string_to_metric_families

from paiyou.server.telemetry.logs import LineFormatter
from tests.support.postgres import free_port


async def test_an_address_has_only_so_many_sockets_and_others_are_unaffected(
    serve, table, guest, monkeypatch
):
    monkeypatch.setenv("PAIYOU_LIMITS_SOCKETS_PER_ADDRESS", "2")
    server = serve(proxies=["127.0.0.1"])
    code, (_, friend) = await table(server, people=2, start=False, watchable=True)
    third, far = await guest(server), await guest(server, headers={"X-Forwarded-For": "192.0.2.1"})
    for watcher in (third, far):
        await watcher.connect(code)
    assert (third.closed, third.socket.close_code, far.closed) == ("too_many_sockets", 1013, None)
    await friend.disconnect()
    await far.until(lambda: far.room["presence"][1] == "away")
    await third.connect(code)
    assert third.room


async def test_metrics_count_play_and_only_on_their_own_port(serve, table):
    port = free_port()
    server = serve(rig={"hands": ["7z"]}, flags=["--metrics", port])
    _, (dealer, *_) = await table(server)
    await dealer.play("discard 7z")
    await dealer.ask("move", 0, "pass")
    async with aiohttp.ClientSession() as http:
        public = await (await http.get(f"{server.url}/metrics")).text()
        text = await (await http.get(f"http://127.0.0.1:{port}/metrics")).text()
    samples = [sample for family in text_string_to_metric_families(text) for sample in family.samples]
    found = {(sample.name, *sample.labels.values()): sample.value for sample in samples}
    assert [found[f"paiyou_{name}",] for name in ("tables", "sockets", "moves_total")] == [1, 4, 1]
    assert found["paiyou_refusals_total", "lapsed"] == 1
    assert found["paiyou_commit_seconds_count",] > 4
    assert "paiyou_tables" not in public


def test_a_log_line_has_fields_but_none_of_an_errors_or_a_librarys_words(caplog):
    secret = "123m" + "55p"
    try:
        raise ValueError(f"the hand {secret}")
    except ValueError:
        logging.getLogger("paiyou.live").exception("A table failed", extra={"room": 7})
        logging.getLogger("aiohttp.server").exception("Error handling request from %s", secret)
        logging.getLogger("asyncio").exception(f"Exception in callback play({secret})\nhandle: {secret}")
    lines = [LineFormatter(as_json).format(record) for as_json in (True, False) for record in caplog.records]
    first = json.loads(lines[0])
    assert (first["level"], first["event"], first["room"]) == ("error", "A table failed", 7)
    assert first["traceback"].endswith("ValueError")
    assert [line for line in lines if secret in line] == []


async def test_ping_frames_are_answered_within_the_limit_on_messages(server, table):
    _, (host,) = await table(server, people=1, start=False)
    await host.socket.ping()
    await host.settle()
    assert not host.closed
    for _ in range(200):
        await host.socket.ping()
    await host.until(lambda: host.closed == "too_fast")
