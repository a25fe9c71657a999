"""What a restore must not revive: deleted accounts, signed-out devices, void credentials or invitations."""

from collections.abc import Sequence
from math import inf
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, Select, delete, func, insert, inspect, select, update

from paiyou.clock import now_ms
from paiyou.hosting.backups.circle_removals import CircleRemovals, carry_over_in_circles, circle_removals_in
from paiyou.store import accounts, invitations, operators
from paiyou.store.engines import insert_rows, upsert
from paiyou.store.schema import console
from paiyou.store.schema.play import players, tokens

_ACTIONS = console.operator_actions


class Removals(NamedTuple):
    deleted: list[tuple[str, int]]
    """Each account's id, and when it was made."""
    credentials: list[tuple[str, str, int]]
    """Each operator's name, the credential's hash, and when it was issued."""
    revocations: list[tuple[str, int, str]]
    """Whose credential, when, and by whom."""
    devices: Sequence[Row[Any]] = ()
    """Every token of the players who have changed, with `changed_at`. A sign-out is such a change."""
    invitation: tuple[int, str] | None = None
    """When the server's invitation was last replaced, and with what."""
    circles: Sequence[CircleRemovals] = ()


class CarriedOver(NamedTuple):
    """How many of the backup's accounts and credentials were removed again."""

    accounts: int
    credentials: int


def removals_in(replaced: Connection) -> Removals:
    """From a database of any released schema. The first had no console."""

    def rows(query: Select[Any]) -> list[Any]:
        return [tuple(row) for row in replaced.execute(query)]

    deleted = rows(select(*players.c["id", "created_at"]).filter_by(name=""))
    if not inspect(replaced).has_table(console.operators.name):
        return Removals(deleted, [], [])
    credentials = select(*console.operators.c["name", "credential_hash", "issued_at"])
    revocations = select(*_ACTIONS.c["subject", "at", "operator"]).filter_by(action="revoke")
    removals = Removals(deleted, rows(credentials), rows(revocations))
    if not inspect(replaced).has_table(console.server_invitation.name):
        return removals
    devices = select(tokens, players.c.changed_at).join(players).where(players.c.changed_at.is_not(None))
    replaced_at = replaced.scalar(select(func.max(_ACTIONS.c.at)).filter_by(action="replace_invitation"))
    code = invitations.code(replaced)
    return removals._replace(
        circles=circle_removals_in(replaced),
        devices=replaced.execute(devices).all(),
        invitation=(replaced_at, code) if replaced_at and code else None,
    )


def carry_over(removals: Removals, restored: Connection) -> CarriedOver:
    """Each removal also stays on record, for the next restore."""
    known = removals_in(restored)
    _sign_out_devices(removals, restored)
    carry_over_in_circles(removals.circles, restored)
    if removals.invitation and removals.invitation > (known.invitation or (0, "")):
        invitations.replace(restored, removals.invitation[1])
        operators.log(restored, removals.invitation[0], "", "replace_invitation", "")
    return CarriedOver(_delete_accounts(removals, restored), _void_credentials(removals, known, restored))


def _sign_out_devices(removals: Removals, restored: Connection) -> None:
    """A player who has changed since the backup gets the devices of that later time."""
    living = select(players.c.id, func.coalesce(players.c.changed_at, 0)).where(players.c.name != "")
    backed_up_at = dict(restored.execute(living).all())
    later = [row for row in removals.devices if row.changed_at > backed_up_at.get(row.player_id, inf)]
    for player_id, changed_at in {(row.player_id, row.changed_at) for row in later}:
        restored.execute(delete(tokens).filter_by(player_id=player_id))
        restored.execute(update(players).filter_by(id=player_id).values(changed_at=changed_at))
    insert_rows(restored, insert(tokens), (row[:-1] for row in later))


def _delete_accounts(removals: Removals, restored: Connection) -> int:
    count = 0
    for player_id, created_at in removals.deleted:
        nameless = {"id": player_id, "name": "", "avatar": 0, "created_at": created_at}
        restored.execute(upsert(restored, players).on_conflict_do_nothing(), nameless)
        if restored.scalar(select(players.c.name).filter_by(id=player_id)):
            accounts.erase(restored, player_id, now_ms())
            count += 1
    return count


def _void_credentials(removals: Removals, in_backup: Removals, restored: Connection) -> int:
    """The later of an issue and a revocation holds, whichever of the two databases knows of it."""
    before = operators.issue_times(restored)
    known = in_backup.revocations
    for name, at, by in removals.revocations:
        if (name, at, by) not in known:
            operators.log(restored, at, by, "revoke", name)
    for name, credential_hash, issued_at in removals.credentials:
        if issued_at > before.get(name, -1):
            operators.set_credential(restored, name, credential_hash, issued_at)
    issued = operators.issue_times(restored)
    for name, at, _ in [*known, *removals.revocations]:
        if name in issued and issued[name] < at:
            operators.remove(restored, name)
    return len(before.items() - operators.issue_times(restored).items())
