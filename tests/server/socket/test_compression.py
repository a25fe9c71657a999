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
