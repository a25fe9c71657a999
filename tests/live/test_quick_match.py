import asyncio

import pytest

from tests.support.client import PATIENCE
from tests.support.server import QUICK


@pytest.fixture
def public(tmp_path):
    (tmp_path / "public.toml").write_text("public = true")
    return ["--config", tmp_path / "public.toml"]


async def code_for(client, game="koudian"):
    return (await client.call("POST", f"/quick-match/{game}"))["code"]


async def test_strangers_who_ask_two_servers_at_once_share_a_table_that_starts_when_full(
    serve, guest, postgres, public
):
    url = postgres.new_database()
    servers = [serve(database=url, flags=public) for _ in range(2)]
    *four, fifth = [await guest(servers[number % 2], f"P{number}") for number in range(5)]
    [code] = set(await asyncio.gather(*map(code_for, four)))
    assert await code_for(fifth, "jiangchuan") != code
    for client in four:
        client.server = servers[0]
        await client.join(code)
    await four[0].until(lambda: four[0].room["phase"] == "playing")
    assert (four[0].room["host"], four[0].room["payer"]) == (None, None)
    assert await code_for(fifth) != code


async def test_nobody_is_host_and_bots_are_offered_only_after_a_wait(serve, guest, public):
    for gathering, answer in ((10**7, "not_host"), (0, None)):
        player = await guest(serve(flags=public, pace=QUICK | {"gathering": gathering}), "Ann")
        await player.join(await code_for(player))
        assert await player.ask("add_bot", "steady") == "not_host"
        assert await player.ask("start") == answer


async def test_someone_who_has_gone_loses_their_place_in_the_queue(serve, guest, public):
    gone = await guest(serve(flags=public, pace=QUICK | {"eviction": 0}), "Gone")
    code = await code_for(gone)
    async with asyncio.timeout(PATIENCE):
        while "error" not in await gone.call("GET", f"/rooms/{code}"):  # noqa: ASYNC110
            await asyncio.sleep(0.05)
    assert await code_for(gone) != code


async def test_a_familys_server_has_none_and_no_host_can_open_one(server, guest):
    player = await guest(server, "Ann")
    assert await player.error("POST", "/quick-match/koudian") == "not_found"
    assert await player.error("POST", "/rooms", {"rules": "koudian", "quick": True}) == "bad_request"
