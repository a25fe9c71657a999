"""What a restore must not revive in a circle: a replaced link, former members and withdrawn consent."""

from collections.abc import Iterable
from typing import TypeAlias

from sqlalchemy import Connection, inspect, select

from paiyou.store import circles
from paiyou.store.circles import Circle, Membership
from paiyou.store.schema.circles import circles as circle_rows

CircleRemovals: TypeAlias = tuple[Circle, list[Membership]]


def circle_removals_in(replaced: Connection) -> list[CircleRemovals]:
    if not inspect(replaced).has_table(circle_rows.name):
        return []
    found = [Circle(*row) for row in replaced.execute(select(circle_rows))]
    return [(circle, circles.memberships_in(replaced, circle.id)) for circle in found]


def carry_over_in_circles(removals: Iterable[CircleRemovals], restored: Connection) -> None:
    """Only from a circle whose version shows it to be later than the backup's."""
    for later, memberships in removals:
        backed_up = circles.by_id(restored, later.id)
        if not backed_up or backed_up.version >= later.version:
            continue
        circles.change(restored, later.id, code=later.code, approval=later.approval or backed_up.approval)
        since = {each.player_id: each for each in memberships}
        for member in circles.memberships_in(restored, later.id):
            now = since.get(member.player_id, member)
            # A circle cannot do without its owner.
            role = member.role if now.is_member or member.role == "owner" else now.role
            circles.save_membership(
                restored, member._replace(role=role, owner_may_confirm=now.owner_may_confirm)
            )
