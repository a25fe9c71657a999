from bench.relay import relay_load, relay_process
from tests.support.trial import until


async def test_a_link_works_where_the_server_declines_compression_as_the_benchmarks_relay_does():
    with relay_process() as (_, url):
        async with relay_load(url, tables=1, pace=0.02) as tally:
            await until(lambda: tally.moves >= 3)
            assert (tally.errors, tally.reconnects) == ({}, 0)
