import gzip
import zlib

NAME = b'{"name": "Ann"}'


async def test_a_body_may_be_compressed_in_each_usual_way_but_must_be_whole(server, guest):
    client = await guest(server)
    for encoding, body in (
        ("gzip", gzip.compress(NAME)),
        ("deflate", zlib.compress(NAME)),
        ("deflate", zlib.compress(NAME, wbits=-15)),
    ):
        headers = {"Content-Encoding": encoding}
        assert (await client.call("POST", "/me", data=body, headers=headers))["name"] == "Ann"
        for broken in (body[:-2], body + b"more"):
            assert await client.error("POST", "/me", data=broken, headers=headers) == "bad_request"


async def test_a_compressed_body_is_held_to_the_limit_on_what_it_inflates_to(server, guest):
    client, headers = await guest(server), {"Content-Encoding": "gzip"}
    await client.call("POST", "/me", data=gzip.compress(NAME.ljust(4096)), headers=headers)
    assert client.status == 200
    for size in (4097, 1_000_000):
        assert (
            await client.error("POST", "/me", data=gzip.compress(NAME.ljust(size)), headers=headers)
            == "too_large"
        )
