"""When to look for cycles of dead objects.

Play makes few. Any of Python's thresholds counts live objects too, and so stops every table again and again
while players arrive. Here a collection is made only when memory has outgrown what the open sockets explain.
"""

import gc
import sys
from collections.abc import Callable

_BLOCKS_A_SOCKET = 500
_SLACK_BLOCKS = 200_000
_SLACK_SHARE = 0.3


class GarbageCollector:
    def __init__(self, count_sockets: Callable[[], int]) -> None:
        self._count_sockets = count_sockets
        self._at_start = self._after_last = sys.getallocatedblocks()
        gc.freeze()
        gc.disable()

    def collect_if_needed(self) -> None:
        explained = max(self._after_last, self._at_start + _BLOCKS_A_SOCKET * self._count_sockets())
        if sys.getallocatedblocks() > explained * (1 + _SLACK_SHARE) + _SLACK_BLOCKS:
            gc.collect()
            self._after_last = sys.getallocatedblocks()
