"""The server's clock."""

import time


def now_ms() -> int:
    return int(time.time() * 1000)
