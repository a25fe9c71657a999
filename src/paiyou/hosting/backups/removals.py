"""What a restore must not revive: deleted accounts, void credentials or invitations, old ways in."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, Select, func, inspect, select

from paiyou.clock import now_ms
from paiyou.hosting.backups.account_changes import ChangedAccount, changed_accounts, keep_later_changes
from paiyou.hosting.backups.circle_removals import CircleRemovals, carry_over_in_circles, circle_removals_in
from paiyou.store import accounts, invitations, operators
from paiyou.store.engines import upsert
from paiyou.store.schema import console
from paiyou.store.schema.play import players

_ACTIONS = console.operator_actions


class Removals(NamedTuple):
    deleted: list[tuple[str, int]]
    """Each account's id, and when it was made."""
    credentials: list[tuple[str, str, int]]
    """Each operator's name, the credential's hash, and when it was issued."""
    revocations: list[tuple[str, int, str]]
    """Whose credential, when, and by whom."""
    changed: dict[str, ChangedAccount]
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
        return Removals(deleted, [], [], {})
    credentials = select(*console.operators.c["name", "credential_hash", "issued_at"])
    revocations = select(*_ACTIONS.c["subject", "at", "operator"]).filter_by(action="revoke")
    removals = Removals(deleted, rows(credentials), rows(revocations), changed_accounts(replaced))
    if not inspect(replaced).has_table(console.server_invitation.name):
        return removals
    replaced_at = replaced.scalar(select(func.max(_ACTIONS.c.at)).filter_by(action="replace_invitation"))
    code = invitations.code(replaced)
    return removals._replace(
        circles=circle_removals_in(replaced),
        invitation=(replaced_at, code) if replaced_at and code else None,
    )


def carry_over(removals: Removals, restored: Connection) -> CarriedOver:
    """Each removal also stays on record, for the next restore."""
    known = removals_in(restored)
    keep_later_changes(removals.changed, restored)
    carry_over_in_circles(removals.circles, restored)
    if removals.invitation and removals.invitation > (known.invitation or (0, "")):
        invitations.replace(restored, removals.invitation[1])
        operators.log(restored, removals.invitation[0], "", "replace_invitation", "")
    return CarriedOver(_delete_accounts(removals, restored), _void_credentials(removals, known, restored))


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
