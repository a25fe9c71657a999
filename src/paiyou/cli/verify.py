import typer

from paiyou.cli.common import RecordFile, records_in
from paiyou.records.record import InvalidRecord
from paiyou.records.verifying import fault_in


def verify(file: RecordFile) -> None:
    """Check each record's tiles and dice against its proof of shuffle. Exits 1 if any fails."""
    hands = failures = 0
    for record in records_in(file):
        hands += 1
        if isinstance(record, InvalidRecord):
            print(f"Hand {hands} FAILED, {record}")
        elif fault := fault_in(record):
            print(f"Hand {hands} FAILED, line {record.line}: {fault.removeprefix(f'line {record.line}, ')}")
        else:
            continue
        failures += 1
    print(f"{hands - failures:,} of {hands:,} verified")
    raise typer.Exit(1 if failures else 0)
