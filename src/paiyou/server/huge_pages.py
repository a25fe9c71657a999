"""Asks Linux to keep the server's memory in pages of 2 MB.

A busy server's tables are strewn over 100,000 small pages, more than a processor remembers the places of.
"""

import asyncio
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

_MADV_COLLAPSE = 25  # Linux 6.1 and later. It changes no byte, and an older kernel just refuses it.
_HUGE_PAGE = 2**21


async def use_huge_pages() -> None:
    with suppress(OSError, ImportError):  # Not Linux, or a Python built without ctypes.
        await asyncio.to_thread(_collapse)


def heap_ranges(maps: str) -> Iterator[range]:
    """The stretches of plain memory that could fill a huge page, from the text of `/proc/self/maps`."""
    for line in maps.splitlines():
        addresses, rights, _offset, _device, _inode, *name = line.split()
        stretch = range(*(int(address, 16) for address in addresses.split("-")))
        if rights == "rw-p" and name in ([], ["[heap]"]) and len(stretch) >= _HUGE_PAGE:
            yield stretch


def _collapse() -> None:
    import ctypes

    for stretch in heap_ranges(Path("/proc/self/maps").read_text(errors="replace")):
        ctypes.CDLL(None).madvise(
            ctypes.c_void_p(stretch.start), ctypes.c_size_t(len(stretch)), _MADV_COLLAPSE
        )
