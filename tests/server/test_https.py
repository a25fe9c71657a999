import asyncio
import signal
import ssl
import subprocess
import sys

import pytest

from paiyou.hosting.certificates.status import read_status
from paiyou.server.config.keys import BadConfig
from paiyou.server.config.reading import read_config
from tests.support.pebble import Pebble


async def status_when(folder, holds):
    async with asyncio.timeout(60):
        while not ((status := read_status(folder)) and holds(status)):  # noqa: ASYNC110
            await asyncio.sleep(0.1)
    return status


async def served_certificate(server):
    return await asyncio.to_thread(ssl.get_server_certificate, ("127.0.0.1", server.port))


async def test_it_gets_a_certificate_redirects_and_renews_at_half_life_with_no_socket_dropped(
    serve, guest, tmp_path
):
    with Pebble(tmp_path) as pebble:
        server = serve(flags=["--https", "127.0.0.1", *pebble.flags])
        first = await status_when(server.data, lambda status: status.expires_at)
        certificate = await served_certificate(server)
        player = await guest(server, "Ann", ssl=ssl.create_default_context(cafile=pebble.root))
        plain = f"http://127.0.0.1:{pebble.http_port}"
        async with player.http.get(f"{plain}/r/123456?from=chat", allow_redirects=False) as answer:
            assert (answer.status, answer.headers["Location"]) == (307, f"{server.url}/r/123456?from=chat")
        async with player.http.get(f"{plain}/healthz", allow_redirects=False) as answer:
            assert answer.status == 200

        # The authority is held until a socket is open on the old certificate.
        pebble.process.send_signal(signal.SIGSTOP)
        server.restart(now=first.next_try_at)
        code = await player.create()
        assert await served_certificate(server) == certificate
        pebble.process.send_signal(signal.SIGCONT)
        await status_when(
            server.data, lambda status: status.tried_at > first.tried_at and not status.failures
        )
        assert await served_certificate(server) != certificate
        assert (await player.ask("add_bot", "casual"), player.closed) == (None, None)
        assert (await player.call("GET", f"/rooms/{code}"))["link"] == f"{server.url}/r/{code}"


async def test_it_stops_when_told_though_the_authority_hangs(serve, tmp_path):
    with Pebble(tmp_path) as pebble:
        pebble.process.send_signal(signal.SIGSTOP)
        server = serve(flags=["--https", "127.0.0.1", *pebble.flags])
        await status_when(server.data, lambda status: status.tried_at)
        server.process.terminate()
        assert await asyncio.to_thread(server.process.wait, 60) == 0
        assert read_status(server.data).failure is None


def test_a_server_without_it_does_not_load_the_acme_library():
    check = "import sys, paiyou.cli, paiyou.server.running; print({'acme', 'cryptography'} & {*sys.modules})"
    assert subprocess.check_output([sys.executable, "-c", check], text=True) == "set()\n"


@pytest.mark.parametrize(
    ("flags", "host", "port", "public_url"),
    [
        ({"https": "HTTPS://Mahjong.Example.com/"}, "0.0.0.0", 443, "https://mahjong.example.com"),
        ({"https": "麻将.test", "port": 8443}, "0.0.0.0", 8443, "https://xn--pet556m.test:8443"),
        ({"https": "2001:db8::1", "acme_url": "https://ca.test"}, "::", 443, "https://[2001:db8::1]"),
    ],
)
def test_the_port_and_the_players_address_follow_from_the_name(tmp_path, flags, host, port, public_url):
    config = read_config(None, {"data": tmp_path, "agree_tos": True, **flags}, {})
    assert (config.host, config.port, config.public_url) == (host, port, public_url)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ({"agree_tos": None}, "needs --agree-tos"),
        ({"https": "172.16.0.5"}, "public address"),
        ({"https": "a.test:8443"}, "no port"),
        ({"https": "1.2.3.999"}, "domain name or an IP address"),
        ({"tls_cert": "a.pem", "tls_key": "b.pem"}, "leave out --tls-cert"),
        ({"acme_url": "http://ca.test"}, "https://"),
    ],
)
def test_settings_that_could_get_no_certificate_are_refused(tmp_path, flags, cause):
    with pytest.raises(BadConfig, match=cause):
        read_config(None, {"data": tmp_path, "https": "a.test", "agree_tos": True, **flags}, {})
