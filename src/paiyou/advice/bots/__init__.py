"""The bots, by name."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol, TypeAlias

from paiyou.advice.bots.casual import casual_move
from paiyou.advice.bots.steady import steady_move
from paiyou.advice.bots.wary import wary_move
from paiyou.advice.expert import expert_move
from paiyou.engine.dealing import Chance
from paiyou.engine.moves import Move
from paiyou.engine.ruleset import Rules
from paiyou.engine.views import View


class Seat(Protocol):
    """All that a bot is handed. The view is built only if the bot looks."""

    @property
    def legal(self) -> Sequence[Move]: ...

    def view(self) -> View: ...


Bot: TypeAlias = Callable[[Rules, Seat, Chance], Move]


def _random(rules: Rules, seat: Seat, chance: Chance) -> Move:
    legal = seat.legal
    return legal[chance.randrange(len(legal))]


def _steady(rules: Rules, seat: Seat, chance: Chance) -> Move:
    return steady_move(rules, seat.view())


def _wary(rules: Rules, seat: Seat, chance: Chance) -> Move:
    return wary_move(rules, seat.view())


def _casual(rules: Rules, seat: Seat, chance: Chance) -> Move:
    return casual_move(rules, seat.view(), chance)


def _expert(rules: Rules, seat: Seat, chance: Chance) -> Move:
    return expert_move(rules, seat.view())


BOTS: dict[str, Bot] = {
    "random": _random,
    "casual": _casual,
    "steady": _steady,
    "wary": _wary,
    "expert": _expert,
}


class _SeatFromView(NamedTuple):
    seen: View

    @property
    def legal(self) -> Sequence[Move]:
        return self.seen.legal

    def view(self) -> View:
        return self.seen


def choose_move(bot: str, rules: Rules, view: View, chance: Chance) -> Move:
    """A bot's move from a view alone. It and its arguments can be pickled, for a worker process."""
    return BOTS[bot](rules, _SeatFromView(view), chance)
