import asyncio
import re

import pytest
from yarl import URL


@pytest.fixture
async def get(server, guest):
    client = await guest(server)

    async def fetch(path, **headers):
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        async with client.http.get(URL(server.url + path, encoded=True), headers=headers) as answer:
            return answer.status, answer.headers, await answer.text()

    return fetch


async def test_a_link_opens_the_page_whatever_was_typed_after_it(get):
    for link in ("/r/123456", "/s/ABCD2345"):
        for tail in (
            ".",
            "...",
            "%E3%80%82",
            "%EF%BC%8C%E5%BF%AB%E6%9D%A5",
            "%20",
            "%E3%80%80",
            "%0A",
            "%FF",
        ):
            status, _, page = await get(link + tail)
            assert (status, "<script" in page) == (200, True), link + tail
    assert [(await get(path))[0] for path in ("/absent.js", "/assets/absent", "/api/absent")] == [404] * 3


async def test_a_rooms_link_has_a_preview_that_is_the_same_whether_or_not_the_room_exists(get, table, server):
    code, _ = await table(server, people=1, start=False)
    _, _, page = await get(f"/r/{code}")
    assert re.findall("<title>(.*)</title>", page) == [f"来打麻将！房间号 {code}"]
    assert re.findall(r'name="description"\s+content="(.{6})', page) == ["点开就能入座"]
    assert f'"og:image" content="{server.url}/icon-180.png"' in page
    assert (await get("/r/000000"))[2].replace("000000", code) == page
    assert f"Room {code}</title>" in (await get(f"/r/{code}", Accept_Language="en-GB"))[2]
    assert "evil" not in (await get(f"/r/{code}%22%3Eevil", X_Forwarded_Host='"><evil'))[2]


async def test_the_policy_names_the_sockets_origin(get, server):
    async def sources(**headers):
        return (
            (await get("/", **headers))[1]["Content-Security-Policy"]
            .partition("connect-src 'self'")[2]
            .split()
        )

    assert await sources() == [f"ws://127.0.0.1:{server.port}", f"wss://127.0.0.1:{server.port}"]
    assert await sources(Host="a.test", X_Forwarded_Proto="https") == ["wss://a.test:*"]
    assert await sources(Host="a.test; script-src *") == []


async def test_an_expectation_that_is_not_text_is_refused(server):
    for line in (b"POST /api/me", b"POST /absent", b"GET /"):
        reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
        writer.write(line + b" HTTP/1.1\r\nHost: a.test\r\nExpect: \xff\r\n\r\n")
        assert (await reader.readline()).split()[1] == b"417"
        writer.close()


async def test_the_list_of_games_is_sent_again_only_when_it_has_changed(serve, guest, monkeypatch):
    async def get(server, version=""):
        client = await guest(server, headers={"If-None-Match": version})
        async with client.http.get(f"{server.url}/api/games") as response:
            return response.status, response.headers["ETag"]

    server = serve()
    _, version = await get(server)
    assert await get(server, version) == (304, version)
    monkeypatch.setenv("PAIYOU_CARDS_ENABLED", "false")
    assert (await get(serve(), version))[0] == 200
