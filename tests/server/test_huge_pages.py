from paiyou.server.huge_pages import heap_ranges, use_huge_pages

MAPS = """\
55d000000000-55d000400000 rw-p 00000000 00:00 0          [heap]
7f0000000000-7f0000300000 rw-p 00000000 00:00 0
7f0000300000-7f0000400000 rw-p 00000000 00:00 0
7f0001000000-7f0005000000 ---p 00000000 00:00 0
7f0006000000-7f0006400000 rw-s 00000000 fe:00 77         /srv/my data/paiyou.db-shm
7f0007000000-7f0007400000 rw-p 00200000 fe:00 78         /usr/lib/libpython3.11.so
7ffc00000000-7ffc00800000 rw-p 00000000 00:00 0          [stack]
"""


def test_only_large_stretches_of_plain_memory_are_chosen():
    assert list(heap_ranges(MAPS)) == [
        range(0x55D000000000, 0x55D000400000),
        range(0x7F0000000000, 0x7F0000300000),
    ]


async def test_memory_reads_the_same_afterwards():
    kept = bytes(range(256)) * 40_000
    await use_huge_pages()
    assert kept == bytes(range(256)) * 40_000
