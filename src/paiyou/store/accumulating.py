"""Upserts for `with_rows`, on either database. A row has all the table's columns, in order."""

from sqlalchemy import Table


def keeping_first(table: Table) -> str:
    return _insert(table, "NOTHING")


def accumulating(table: Table, highest: str = "") -> str:
    """Adds a row's numbers to those already under its key. The column `highest` keeps the larger."""

    def merged(name: str) -> str:
        old, new = f"{table.name}.{name}", f"excluded.{name}"
        return f"CASE WHEN {new} > {old} THEN {new} ELSE {old} END" if name == highest else f"{old} + {new}"

    changes = (f"{each.name} = {merged(each.name)}" for each in table.c if not each.primary_key)
    return _insert(table, f"UPDATE SET {', '.join(changes)}")


def _insert(table: Table, on_conflict: str) -> str:
    names, key = (", ".join(columns.keys()) for columns in (table.c, table.primary_key.columns))
    return f"INSERT INTO {table.name} ({names}) VALUES {{}} ON CONFLICT ({key}) DO {on_conflict}"
