"""Referees a record."""

import re
from dataclasses import dataclass
from typing import Any

from paiyou.engine.hand import Hand
from paiyou.engine.moves import IllegalMove, Move, tidy_move
from paiyou.engine.options import quote
from paiyou.engine.scoring import deltas_of
from paiyou.records.record import Record

_SEAT_MOVE = re.compile(r"\s*([0-9])\s+(\S.*)", re.DOTALL)


@dataclass(frozen=True)
class ReplayResult:
    hand: Hand
    """Played up to the record's end, or to its first illegal move."""
    error: str | None = None

    def verdict(self) -> dict[str, Any]:
        hand, result = self.hand, self.hand.result
        if self.error:
            return {"status": "illegal", "move": len(hand.moves), "error": self.error}
        if result is None:
            view = hand.view(None)
            return {
                "status": "playing",
                "legal": {str(seat): sorted(hand.asked[seat]) for seat in sorted(hand.asked)},
                "deltas": deltas_of(view.payments, len(view.seats)),
            }
        if result.winner is None:
            return {"status": "drawn", "deltas": result.deltas}
        return {
            "status": "won",
            "winner": result.winner,
            "by": result.by,
            "patterns": result.patterns,
            "wins": [{"winner": win.winner, "by": win.by, "patterns": win.patterns} for win in result.wins],
            "deltas": result.deltas,
            "payments": result.payments,
        }


def replay(record: Record) -> ReplayResult:
    hand = Hand(record.rules, record.deal)
    for index, written in enumerate(record.moves):
        try:
            hand.apply(*read_move(written))
        except IllegalMove as error:
            return ReplayResult(hand, f"line {record.line}, move {index} ({quote(written)}): {error}")
    return ReplayResult(hand)


def read_move(written: object) -> tuple[int, Move]:
    found = _SEAT_MOVE.fullmatch(written) if isinstance(written, str) else None
    if not found:
        raise IllegalMove('a move is the number of a seat and what it does, such as "0 discard 5p"')
    return int(found[1]), tidy_move(found[2])
