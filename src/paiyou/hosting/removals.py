"""What a restore must not bring back: accounts that were deleted, and credentials that were revoked."""

from typing import Any, NamedTuple

from sqlalchemy import Connection, Select, inspect, select

from paiyou.clock import now_ms
from paiyou.store import accounts, operators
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
    return Removals(deleted, rows(credentials), rows(revocations))


def carry_over(removals: Removals, restored: Connection) -> CarriedOver:
    """Each removal also stays on record, for the next restore."""
    return CarriedOver(_delete_accounts(removals, restored), _void_credentials(removals, restored))


def _delete_accounts(removals: Removals, restored: Connection) -> int:
    count = 0
    for player_id, created_at in removals.deleted:
        nameless = {"id": player_id, "name": "", "avatar": 0, "created_at": created_at}
        restored.execute(upsert(restored, players).on_conflict_do_nothing(), nameless)
        if restored.scalar(select(players.c.name).filter_by(id=player_id)):
            accounts.erase(restored, player_id, now_ms())
            count += 1
    return count


def _void_credentials(removals: Removals, restored: Connection) -> int:
    """The later of an issue and a revocation holds, whichever of the two databases knows of it."""
    before = operators.issue_times(restored)
    known = removals_in(restored).revocations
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
