from typing import TYPE_CHECKING

import typer

from paiyou.cli.common import with_progress
from paiyou.cli.options import ConfigFile, Data, Database, configured, upkeep

if TYPE_CHECKING:
    from paiyou.hosting.audit import Audit


def audit(data: Data = None, database: Database = None, config: ConfigFile = None) -> None:
    """Replay every stored match, and check scores, shuffles, totals and cards. Exits 1 on a mismatch."""
    from paiyou.hosting.audit import Audit
    from paiyou.hosting.backups.copies import contents_of, failing_as, for_reading
    from paiyou.store.engines import name_of

    place = configured(config, data=data, database=database).place
    with upkeep(), failing_as(f"cannot audit {name_of(place)}"), for_reading(place) as engine:
        print(f"Auditing {name_of(place)}, with {contents_of(engine)}.")
        mismatches = _report(Audit(engine))
    raise typer.Exit(1 if mismatches else 0)


def _report(run: "Audit") -> int:
    mismatches = set_aside = 0
    for findings in with_progress(run.steps(), "Auditing", run.rooms_expected):
        for finding in findings:
            print("MISMATCH" if finding.is_mismatch else "SET ASIDE", finding.words)
            mismatches += finding.is_mismatch
            set_aside += not finding.is_mismatch
    print(f"Rooms: {run.rooms:,}" + (f" ({set_aside:,} set aside)" if set_aside else ""))
    print(f"Matches: {run.matches:,}\nHands: {run.hands:,}\nCard ledgers: {run.players:,}")
    print(f"Mismatches: {mismatches:,}" if mismatches else "All is in order.")
    return mismatches
