"""Who keeps a table waiting. A live table knows this, and its log does not."""

from typing import NamedTuple


class Delays(NamedTuple):
    absent: tuple[int, ...] = ()
    """The seats whose people have been offline for a while."""
    overdue: tuple[int, ...] = ()
    """The seats that a table with no turn clock may have been waiting for too long."""
    anyone_starts: bool = False
    """There is no host to wait for."""


NO_DELAYS = Delays()
