import pytest


@pytest.mark.parametrize("window_bits", [9, 15])
async def test_a_compressed_socket_hears_what_a_plain_one_does(server, table, guest, window_bits):
    code, (plain,) = await table(server, people=1, length="4-hands")
    compressed = await guest(server)
    compressed.http.cookie_jar.update_cookies({each.key: each.value for each in plain.http.cookie_jar})
    await compressed.connect(code, compress=window_bits)
    assert compressed.socket.compress
    await compressed.play_on(lambda: compressed.room["phase"] == "between")
    for size in (1, 200, 100_000):
        await plain.call("POST", f"/rooms/{code}/clips", data=b"\x80" * size)
    for client in (plain, compressed):
        await client.settle()
    assert (compressed.hand["result"], compressed.room) == (plain.hand["result"], plain.room)
    assert [len(clip) for clip in compressed.heard] == [2, 201, 100_001]


async def test_a_client_that_offers_compression_can_ask_to_go_without(server, table):
    code, (player,) = await table(server, people=1, start=False)
    await player.connect(code, compress=15, params={"deflate": "0"})
    assert (player.socket.compress, player.room["code"]) == (0, code)


@pytest.mark.parametrize("window_bits", [0, 15])
async def test_a_message_may_have_exactly_one_kibibyte(server, table, window_bits):
    code, (player,) = await table(server, people=1, start=False)
    await player.connect(code, compress=window_bits)
    await player.socket.send_str('["ping"]'.ljust(1024))
    await player.until(lambda: ["pong"] in player.frames)
    await player.socket.send_str('["ping"]'.ljust(1025))
    await player.until(lambda: player.closed == 1009)


async def test_a_busy_server_compresses_no_new_socket(server, table):
    server.asked["busy_sockets"] = 1
    server.restart()
    code, (*_, late) = await table(server, people=3, start=False)
    await late.connect(code, compress=15)
    assert (late.socket.compress, late.room["code"]) == (0, code)
