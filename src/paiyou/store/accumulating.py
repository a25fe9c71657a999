"""Upserts for the commit that all tables share. As text they are built once, and suit both databases."""

from sqlalchemy import Table, TextClause, text


def keeping_first(table: Table) -> TextClause:
    return _insert(table, "NOTHING")


def accumulating(table: Table, highest: str = "") -> TextClause:
    """Adds a row's numbers to those already under its key. The column `highest` keeps the larger."""

    def merged(name: str) -> str:
        old, new = f"{table.name}.{name}", f"excluded.{name}"
        return f"CASE WHEN {new} > {old} THEN {new} ELSE {old} END" if name == highest else f"{old} + {new}"

    changes = (f"{each.name} = {merged(each.name)}" for each in table.c if not each.primary_key)
    return _insert(table, f"UPDATE SET {', '.join(changes)}")


def _insert(table: Table, on_conflict: str) -> TextClause:
    names, key = table.c.keys(), table.primary_key.columns.keys()
    return text(
        f"INSERT INTO {table.name} ({', '.join(names)}) VALUES ({', '.join(f':{name}' for name in names)}) "
        f"ON CONFLICT ({', '.join(key)}) DO {on_conflict}"
    )
