"""Queries on what players have done: their counts, results and feats."""

from collections.abc import Collection, Sequence
from typing import Literal, NamedTuple, TypeAlias

from sqlalchemy import Connection, bindparam, case, select

from paiyou.store.engines import Columns, Merged, insert_rows, merging, upsert
from paiyou.store.schema.rewards import counts, feats, results

Kind: TypeAlias = Literal["solo", "friends", "day", "event"]
Scope: TypeAlias = tuple[Kind, str]


class Counts(NamedTuple):
    hands: int = 0
    wins: int = 0
    self_draws: int = 0
    fed: int = 0
    pungs: int = 0
    kongs: int = 0
    points: int = 0
    best_hand: int = 0
    matches: int = 0
    firsts: int = 0
    challenges: int = 0

    def of(self, measure: str) -> int:
        return self[self._fields.index(measure)]


class MatchResult(NamedTuple):
    match_id: str
    at: int
    points: int
    place: int


class HandShown(NamedTuple):
    match_id: str
    hand: int
    at: int


_COUNTS = select(*counts.c[("kind", "scope", *Counts._fields)]).where(
    counts.c.player_id == bindparam("player")
)
_CAREERS = _COUNTS.where(counts.c.kind.in_(["solo", "friends"]))
_ONE_SCOPE = _COUNTS.where(counts.c.kind == bindparam("kind"), counts.c.scope == bindparam("scope"))
_FEATS = select(feats.c.achievement, *feats.c[HandShown._fields]).where(
    feats.c.player_id == bindparam("player")
)


def add_counts(connection: Connection, gains: dict[str, Counts], scopes: Sequence[Scope]) -> None:
    rows = [(player, *scope, *gain) for player, gain in sorted(gains.items()) for scope in scopes]
    insert_rows(connection, merging(connection, counts, _added), rows)


def _added(old: Columns, new: Columns) -> Merged:
    # A row with no hand, as the end of a match adds, has no best hand either.
    is_better = (new.hands > 0) & ((old.hands == 0) | (new.best_hand > old.best_hand))
    return {name: old[name] + new[name] for name in Counts._fields} | {
        "best_hand": case((is_better, new.best_hand), else_=old.best_hand)
    }


def careers_of(connection: Connection, player_id: str) -> dict[Scope, Counts]:
    rows = connection.execute(_CAREERS, {"player": player_id})
    return {(kind, game): Counts(*numbers) for kind, game, *numbers in rows}


def counts_of(connection: Connection, player_id: str, scope: Scope) -> Counts:
    row = connection.execute(_ONE_SCOPE, {"player": player_id, "kind": scope[0], "scope": scope[1]}).first()
    return Counts(*row[2:]) if row else Counts()


def add_results(connection: Connection, career: Scope, ended: dict[str, MatchResult]) -> None:
    rows = [
        (player, *career, each.at, each.match_id, each.points, each.place) for player, each in ended.items()
    ]
    insert_rows(connection, upsert(connection, results).on_conflict_do_nothing(), sorted(rows))


def last_results(connection: Connection, player_id: str, career: Scope, limit: int) -> list[MatchResult]:
    """The oldest first."""
    query = select(*results.c[MatchResult._fields]).filter_by(
        player_id=player_id, kind=career[0], game=career[1]
    )
    newest = connection.execute(query.order_by(results.c.at.desc()).limit(limit)).all()
    return [MatchResult(*row) for row in reversed(newest)]


def add_feats(connection: Connection, shown: Collection[tuple[str, str]], feat: HandShown) -> None:
    """`shown` has pairs of a player and an achievement. An earlier hand keeps its place."""
    rows = [(*pair, *feat) for pair in sorted(shown)]
    insert_rows(connection, upsert(connection, feats).on_conflict_do_nothing(), rows)


def feats_of(connection: Connection, player_id: str) -> dict[str, HandShown]:
    return {name: HandShown(*rest) for name, *rest in connection.execute(_FEATS, {"player": player_id})}
