"""Queries on circles and their members."""

from collections.abc import Collection
from typing import Literal, NamedTuple, TypeAlias

from sqlalchemy import Connection, delete, func, insert, select, update

from paiyou.store.engines import upsert
from paiyou.store.schema.circles import circles, matches, members, tables, totals

Role: TypeAlias = Literal["owner", "admin", "member", "applicant", "left", "removed"]

MEMBER_ROLES: tuple[Role, ...] = ("owner", "admin", "member")
MANAGER_ROLES: tuple[Role, ...] = ("owner", "admin")


class Circle(NamedTuple):
    id: str
    name: str
    code: str
    approval: bool
    version: int = 0


class Membership(NamedTuple):
    circle_id: str
    player_id: str
    role: Role
    joined_at: int
    family_name: str = ""
    owner_may_confirm: bool = True
    same_as: str | None = None

    @property
    def is_member(self) -> bool:
        return self.role in MEMBER_ROLES


_BY_ARRIVAL = select(members).order_by(members.c.joined_at, members.c.player_id)


def add(connection: Connection, circle: Circle) -> None:
    connection.execute(insert(circles), circle._asdict())


def by_id(connection: Connection, circle_id: str) -> Circle | None:
    row = connection.execute(select(circles).filter_by(id=circle_id)).first()
    return Circle(*row) if row else None


def by_code(connection: Connection, code: str) -> Circle | None:
    row = connection.execute(select(circles).filter_by(code=code)).first()
    return Circle(*row) if row else None


def change(connection: Connection, circle_id: str, **values: object) -> Circle | None:
    """Tell every server that the circle has changed. It is locked until this transaction ends."""
    changing = update(circles).filter_by(id=circle_id).values(version=circles.c.version + 1, **values)
    row = connection.execute(changing.returning(*circles.c)).first()
    return Circle(*row) if row else None


def versions(connection: Connection, ids: Collection[str]) -> dict[str, int]:
    query = select(circles.c.id, circles.c.version).where(circles.c.id.in_(ids))
    return dict(connection.execute(query).all())


def remove(connection: Connection, circle_id: str) -> None:
    """Its matches stay in their players' own histories."""
    for table in (totals, matches, tables, members):
        connection.execute(delete(table).filter_by(circle_id=circle_id))
    connection.execute(delete(circles).filter_by(id=circle_id))


def membership(connection: Connection, circle_id: str, player_id: str) -> Membership | None:
    row = connection.execute(select(members).filter_by(circle_id=circle_id, player_id=player_id)).first()
    return Membership(*row) if row else None


def memberships_in(connection: Connection, circle_id: str) -> list[Membership]:
    """Applicants and former members too."""
    return [Membership(*row) for row in connection.execute(_BY_ARRIVAL.filter_by(circle_id=circle_id))]


def memberships_of(connection: Connection, player_id: str) -> list[Membership]:
    """Applications and former memberships too."""
    return [Membership(*row) for row in connection.execute(_BY_ARRIVAL.filter_by(player_id=player_id))]


def count_members(connection: Connection, circle_id: str, roles: Collection[Role] = MEMBER_ROLES) -> int:
    query = select(func.count()).where(members.c.circle_id == circle_id, members.c.role.in_(roles))
    return connection.execute(query).scalar_one()


def owner_of(connection: Connection, circle_id: str) -> str | None:
    owner: str | None = connection.scalar(
        select(members.c.player_id).filter_by(circle_id=circle_id, role="owner")
    )
    return owner


def save_membership(connection: Connection, member: Membership) -> None:
    row = member._asdict()
    saving = upsert(connection, members).values(row)
    connection.execute(saving.on_conflict_do_update(index_elements=["circle_id", "player_id"], set_=row))


def forget_player(connection: Connection, player_id: str) -> None:
    """For a deleted account. A circle that it owned passes to the first admin, or else the first member."""
    for circle_id in sorted(each.circle_id for each in memberships_of(connection, player_id)):
        change(connection, circle_id)
        everyone = {each.player_id: each for each in memberships_in(connection, circle_id)}
        if not (leaver := everyone.pop(player_id, None)):
            continue
        save_membership(connection, leaver._replace(role="left", family_name=""))
        heirs = [each for role in ("admin", "member") for each in everyone.values() if each.role == role]
        if leaver.role == "owner" and heirs:
            save_membership(connection, heirs[0]._replace(role="owner"))
        elif leaver.role == "owner":
            remove(connection, circle_id)
