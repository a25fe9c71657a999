"""Remembers what any seat of a table has seen, and holds the server to it."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from paiyou.loadtest.figures import Tally

Fact: TypeAlias = tuple[Any, ...]
"""Something public that a move brought about, in a form that both an event and a view can give."""

DEALT: Fact = ("dealt",)

_HANDS_KEPT = 2


class Sight:
    """Turns what one viewer is shown of one hand into facts."""

    def __init__(self) -> None:
        self._thrown: dict[tuple[int, str], int] = {}
        self._wins: Counter[int] = Counter()

    def of_event(self, event: list[Any]) -> Fact | None:
        match event[0]:
            case "discard":
                return self.of_discard(event[1], event[2])
            case "declare":
                return "declare", event[1]
            case "meld":
                return "meld", event[1], event[2], event[3]["kind"] == "added_kong"
            case "win":
                return self._of_win(event[1]["winner"])
            case "end":
                return "end", event[1]["by"], event[1]["winner"]
        return None

    def of_view(self, view: dict[str, Any]) -> set[Fact]:
        facts = {DEALT}
        for seat, shown in enumerate(view["seats"]):
            for place, tile in enumerate(shown["discards"]):
                facts.add(("declare", seat) if place == shown["declared_at"] else self.of_discard(seat, tile))
            for place, meld in enumerate(shown["melds"]):
                facts |= {("meld", seat, place, False), ("meld", seat, place, meld["kind"] == "added_kong")}
                if meld["giver"] is not None:
                    facts.add(self.of_discard(meld["giver"], meld["claimed"]))
        if any(shown.get("aside") for shown in view["seats"]):
            facts |= self._of_wins(view["wins"])
        if view["result"]:
            facts.add(("end", view["result"]["by"], view["result"]["winner"]))
        return facts

    def of_discard(self, seat: int, tile: str) -> Fact:
        copy = self._thrown[seat, tile] = self._thrown.get((seat, tile), 0) + 1
        return "discard", seat, tile, copy

    def _of_win(self, winner: int) -> Fact:
        self._wins[winner] += 1
        return "win", winner, self._wins[winner]

    def _of_wins(self, wins: list[dict[str, Any]]) -> set[Fact]:
        """Wins after which play went on, and the discards that they took off the table."""
        facts: set[Fact] = set()
        sharing: list[int] = []
        last_discard = None
        for win in wins:
            facts.add(self._of_win(win["winner"]))
            discard = win["giver"], win["tile"]
            if not win.get("shared") or discard != last_discard or win["winner"] in sharing:
                sharing = []
                if win["by"] == "discard":
                    facts.add(self.of_discard(*discard))
            sharing.append(win["winner"])
            last_discard = discard if win.get("shared") else None
        return facts


@dataclass
class _Hand:
    seen: dict[Fact, int] = field(default_factory=dict)
    """Each fact, and the moment at which it was first seen."""
    closed_prompts: dict[tuple[int, int], int] = field(default_factory=dict)
    discards_sent: Counter[tuple[int, str]] = field(default_factory=Counter)
    has_lost: bool = False


class Witness:
    """A hand is known by the room's count of `deals`.

    Sockets run at different speeds, so a `state` answers only for what was seen before its socket was opened.
    """

    def __init__(self, tally: Tally) -> None:
        self.moment = 0
        self.clock_may_have_run_out = False
        self.only_person: int | None = None
        """At a table where bots have the other seats."""
        self._tally = tally
        self._hands: dict[int, _Hand] = {}

    def sent_discard(self, deal: int, seat: int, tile: str) -> None:
        self._hand(deal).discards_sent[seat, tile] += 1

    def saw(self, deal: int, fact: Fact) -> bool:
        """Whether it is news."""
        hand = self._hand(deal)
        if fact in hand.seen:
            return False
        self.moment += 1
        hand.seen[fact] = self.moment
        if fact[0] == "discard" and self._is_doubled(hand, *fact[1:]):
            self._tally.lost_moves += 1
        return True

    def saw_prompt_close(self, deal: int, seat: int, prompt: int) -> None:
        self.moment += 1
        self._hand(deal).closed_prompts[seat, prompt] = self.moment

    def check_hand(self, deal: int, facts: Iterable[Fact], moment: int) -> None:
        """Count as lost, once, whatever was seen of this hand by that moment and is not among the facts."""
        if hand := self._hands.get(deal):
            for fact in hand.seen.keys() - facts:
                if hand.seen[fact] <= moment:
                    del hand.seen[fact]
                    hand.has_lost = True
                    self._tally.lost_moves += 1

    def check_none_after(self, deal: int, moment: int) -> None:
        for later in self._hands:
            if later > deal:
                self.check_hand(later, (), moment)

    def check_prompt(self, deal: int, seat: int, prompt: int, moment: int) -> None:
        """A pass leaves no fact. Its loss shows in a prompt that opens again."""
        hand = self._hand(deal)
        if hand.closed_prompts.get((seat, prompt), moment + 1) <= moment and not hand.has_lost:
            hand.has_lost = True
            self._tally.lost_moves += 1

    def _is_doubled(self, hand: _Hand, seat: int, tile: str, copy: int) -> bool:
        is_fixed = ("declare", seat) in hand.seen or ("win", seat, 1) in hand.seen
        server_may_move = self.clock_may_have_run_out or is_fixed or self.only_person not in (None, seat)
        return copy > hand.discards_sent[seat, tile] and not server_may_move

    def _hand(self, deal: int) -> _Hand:
        if deal not in self._hands:
            self._hands = {kept: hand for kept, hand in self._hands.items() if kept > deal - _HANDS_KEPT}
            self._hands[deal] = _Hand()
        return self._hands[deal]
