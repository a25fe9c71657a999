import ssl

import aiohttp
import pytest

from tests.support.nginx import Nginx

FORWARDED = {"X-Forwarded-For": "$proxy_add_x_forwarded_for", "X-Forwarded-Proto": "$scheme"}
SET_UPS = {
    "keeps the port": {"Host": "$http_host"},
    "drops the port": {"Host": "$host"},
    "adds the usual port": {"Host": "$host:443"},
    "adds the upstream's port": {"Host": "$host:$proxy_port"},
    "sends the upstream's host and forwards ours": {"X-Forwarded-Host": "$host"},
    "says Forwarded": {"Forwarded": "'proto=https;host=\"$http_host\"'"},
}


async def through(nginx, guest, name=None):
    """A player whose page is at https://paiyou.test, on the proxy's port."""
    site = f"paiyou.test:{nginx.port}"
    headers = {"Host": site, "Origin": f"https://{site}", "Referer": f"https://{site}/"}
    trust = ssl.create_default_context(cafile=nginx.certificate)
    return await guest(nginx, name, ssl=trust, headers=headers), f"https://{site}"


async def test_behind_each_ordinary_nginx_play_and_links_work_and_a_foreign_page_stays_out(
    server, guest, tmp_path
):
    for set_up, headers in SET_UPS.items():
        with Nginx(tmp_path, server.port, FORWARDED | headers) as nginx:
            player, origin = await through(nginx, guest, "Ann")
            assert player.status == 200, set_up
            code = await player.create()
            assert player.room, set_up
            assert (await player.call("GET", f"/rooms/{code}"))["link"] == f"{origin}/r/{code}"
            for foreign in (
                {"Origin": "https://elsewhere.test"},
                {"Origin": f"https://evil.paiyou.test:{nginx.port}"},
                {"Origin": "https://paiyou.test:1", "Sec-Fetch-Site": "same-site"},
            ):
                assert await player.error("PATCH", "/me", {"name": "Eve"}, headers=foreign) == "bad_origin"
            with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
                await player.connect(code, origin="https://elsewhere.test")


async def test_where_nothing_shows_the_site_the_refusal_names_the_setting_that_does(serve, guest, tmp_path):
    server = serve()
    with Nginx(tmp_path, server.port, {}) as nginx:
        player, origin = await through(nginx, guest)
        assert "--public-url" in (await player.call("POST", "/me", {"name": "Ann"}))["message"]
        server.asked["flags"] += ["--public-url", origin]
        server.restart()
        assert (await player.call("POST", "/me", {"name": "Ann"}))["name"] == "Ann"


@pytest.mark.parametrize("headers", [{"X-Forwarded-For": "192.0.2.1"}, {"Host": "mahjong.example.com"}])
async def test_behind_an_undeclared_proxy_addresses_are_unknown_and_the_log_names_the_flag_once(
    server, guest, headers
):
    async def reported_proxy():
        async with (await guest(server)).http.get(f"{server.url}/healthz") as answer:
            return answer.headers.get("Paiyou-Undeclared-Proxy")

    assert await reported_proxy() is None
    host, friend = [await guest(server, name, headers=headers) for name in "AB"]
    await friend.join(await host.create())
    await host.settle()
    proximity = host.room["proximity"]
    assert (proximity["pairs"][0][-1], proximity["home_network"]) == ("unknown", False)
    assert (server.log.count("--trusted-proxy"), await reported_proxy()) == (1, "127.0.0.1")


async def test_a_forwarded_header_dodges_no_limit_and_spends_nobody_elses(server, guest):
    guesser, neighbour = await guest(server), await guest(server, local_addr=("127.0.0.2", 0))
    guess = "POST", "/me/recover", {"code": "WRONG"}
    errors = [await guesser.error(*guess, headers={"X-Forwarded-For": f"192.0.2.{n}"}) for n in range(6)]
    assert [*errors, await guesser.error(*guess)] == ["wrong_code"] * 5 + ["too_fast"] * 2
    assert await neighbour.error(*guess, headers={"X-Forwarded-For": "192.0.2.1"}) == "wrong_code"
