"""What a restore keeps of an account that has changed since the backup: its ways in, its ban and removals."""

from collections import defaultdict
from typing import Any, NamedTuple

from sqlalchemy import Connection, Table, delete, func, insert, inspect, select, update

from paiyou.store import photos, recordings
from paiyou.store.schema import identity
from paiyou.store.schema.play import players, tokens

_KEPT_COLUMNS = ("changed_at", "banned", "recovery_hash", "recovery_generation")
_KEPT_TABLES = (tokens, identity.arrivals)

_Row = dict[str, Any]


class ChangedAccount(NamedTuple):
    player: _Row
    rows: dict[Table, list[_Row]]


def changed_accounts(replaced: Connection) -> dict[str, ChangedAccount]:
    """By id, from a database of any schema. The first did not record when an account changed."""
    found = _rows(replaced, players, "id", "photo", "voice", *_KEPT_COLUMNS)
    changed = {row["id"]: ChangedAccount(row, defaultdict(list)) for row in found if row.get("changed_at")}
    for kept in _KEPT_TABLES:
        for row in _rows(replaced, kept, *kept.c.keys()):
            if row["player_id"] in changed:
                changed[row["player_id"]].rows[kept].append(row)
    return changed


def keep_later_changes(changed: dict[str, ChangedAccount], restored: Connection) -> None:
    """Where the backup is the later of the two, it stands."""
    living = select(players.c.id, func.coalesce(players.c.changed_at, 0), players.c.photo)
    later = [
        (player_id, photo, changed[player_id])
        for player_id, backed_up_at, photo in restored.execute(living.where(players.c.name != "")).all()
        if player_id in changed and changed[player_id].player["changed_at"] > backed_up_at
    ]
    known = set(restored.scalars(select(players.c.id)))
    for player_id, photo, (player, rows) in later:
        if photo != player.get("photo", photo):
            photos.remove(restored, player_id, player["changed_at"])
        if player.get("voice") == "":
            recordings.remove(restored, player_id)
            recordings.set_voice(restored, player_id, "", player["changed_at"])
        values = {name: player[name] for name in _KEPT_COLUMNS if name in player}
        restored.execute(update(players).filter_by(id=player_id).values(values))
        for arrival in rows[identity.arrivals]:
            if arrival["helper_id"] not in known:
                arrival["helper_id"] = None
        for kept in _KEPT_TABLES:
            restored.execute(delete(kept).filter_by(player_id=player_id))
            if rows[kept]:
                restored.execute(insert(kept), rows[kept])


def void_sign_ins_under_way(restored: Connection) -> None:
    """A link in the backup may have been used since."""
    for each in (identity.links, identity.namesakes, identity.requests):
        restored.execute(delete(each))


def _rows(connection: Connection, source: Table, *names: str) -> list[_Row]:
    """With those of the columns that this database's schema has."""
    if not inspect(connection).has_table(source.name):
        return []
    present = {each["name"] for each in inspect(connection).get_columns(source.name)}
    return [row._asdict() for row in connection.execute(select(*source.c[tuple(present & set(names))]))]
