"""Checks one player's room cards."""

from collections.abc import Iterable, Iterator

from paiyou.store.auditing import Hold, LedgerRow


def faults_in_ledger(rows: Iterable[LedgerRow], holds: list[Hold], balance: int) -> Iterator[str]:
    running = 0
    held: dict[str, int] = {}
    for row in rows:
        if row.balance != running + row.amount:
            yield f"row {row.id} adds {row.amount} to {running}, and gives {row.balance}"
        if row.balance < 0:
            yield f"row {row.id} takes the balance below zero"
        running = row.balance
        if row.reason == "held":
            held[row.occasion] = -row.amount
        elif row.reason in ("spent", "returned"):
            amount = held.pop(row.occasion, None)
            if amount is None:
                yield f"row {row.id} ends a hold that was never made, or had already ended"
            elif row.amount != (amount if row.reason == "returned" else 0):
                yield f"row {row.id} gives back {row.amount} of {amount} cards that were {row.reason}"
        elif row.amount < 0:
            yield f"row {row.id} takes cards, which only a hold may do"
    if running != balance:
        yield f"it ends at {running}, but the player has {balance} cards"
    yield from _faults_in_holds(holds, held)


def _faults_in_holds(holds: list[Hold], held: dict[str, int]) -> Iterator[str]:
    for hold in holds:
        if held.pop(hold.occasion, None) != hold.amount:
            yield f"the open hold {hold.occasion} of {hold.amount} cards is not in it"
        if not hold.room_is_open:
            yield f"the hold {hold.occasion} is still open, though its room has closed"
    for occasion in held:
        yield f"the hold {occasion} is not open, and was neither spent nor returned"
