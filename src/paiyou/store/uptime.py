"""Finds the time in which no server was up, or by which the clock was set, and keeps it from counting."""

from sqlalchemy import Connection, case, delete, func, select, update

from paiyou.store.engines import upsert
from paiyou.store.schema.play import rooms, uptime

# The same as IS NOT NULL, but as a range, so that the index on `code` skips the closed rooms.
_IS_OPEN = rooms.c.code > ""


def note(connection: Connection, now: int, longest_gap: int) -> bool:
    """Note that a server is up. True if that was last noted over `longest_gap` ago, or as far ahead."""
    last_move = connection.scalar(select(func.max(rooms.c.touched_at)).where(_IS_OPEN))
    if last_move is None:
        connection.execute(delete(uptime))
        return False
    connection.execute(upsert(connection, uptime).on_conflict_do_nothing(), {"id": 1, "seen_at": last_move})
    gap = now - connection.execute(select(uptime.c.seen_at).with_for_update()).scalar_one()
    connection.execute(update(uptime).values(seen_at=now))
    if abs(gap) <= longest_gap:
        return False
    idle_since = case((rooms.c.idle_since > rooms.c.touched_at, rooms.c.idle_since), else_=rooms.c.touched_at)
    connection.execute(
        update(rooms).where(_IS_OPEN).values(lost=rooms.c.lost + gap, idle_since=idle_since + gap)
    )
    return True


def codes_idle_since(connection: Connection, time: int) -> list[str]:
    idle = select(rooms.c.code).where(_IS_OPEN, rooms.c.touched_at < time, rooms.c.idle_since < time)
    return list(connection.scalars(idle))
