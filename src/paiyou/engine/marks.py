"""The marks that the engine puts on a seat. A game may add its own."""

DECLARED = "declared"
WON = "won"
"""With the place among the hand's winners, as in `won 1`."""
OUT = "out"
"""The seat has left the hand."""
