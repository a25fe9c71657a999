"""Where each move leaves the hand. This is worked out from the tiles, whatever a tier thinks of the move."""

from typing import NamedTuple

from paiyou.advice.facts import LiveWaits
from paiyou.advice.ranking import Choice, MoveRanking
from paiyou.advice.standing import HandStanding, Standings
from paiyou.advice.visible import Holding, open_feats, own_holding
from paiyou.engine.moves import PUNG, Move, split_move
from paiyou.engine.ruleset import Rules
from paiyou.engine.views import View
from paiyou.tiles.kinds import BY_NAME, NAME, Tile


class Outcome(NamedTuple):
    choice: Choice
    verb: str
    tile: Tile
    after: HandStanding
    wins: bool
    next_discard: Tile | None
    """After a claim or a take, the discard that leaves `after`."""
    danger: float
    """The estimated chance that the move itself gives a win."""
    may_declare: bool | None
    """Whether `after` is a hand that may be declared. None if the tier cannot tell."""
    mean_points: float
    """What a self-draw would bring, on average over the winning tiles."""

    @property
    def waits(self) -> LiveWaits | None:
        live = self.after.live_waits
        self_draw_only = tuple(each.tile for each in live if not each.by_discard)
        return (
            LiveWaits(tuple(each.tile for each in live), self_draw_only, self.after.useful) if live else None
        )

    @property
    def throws_wildcard(self) -> bool:
        return self.verb in ("discard", "ready") and self.tile in self.after.holding.concealed.wild


def outcomes_of(rules: Rules, view: View, ranking: MoveRanking) -> dict[Move, Outcome]:
    finder = _OutcomeFinder(rules, view, ranking)
    return {choice.move: finder.outcome(choice) for choice in ranking.choices}


class _OutcomeFinder:
    def __init__(self, rules: Rules, view: View, ranking: MoveRanking) -> None:
        assert view.seat is not None
        self._rules, self._view, self._ranking = rules, view, ranking
        self._holding, self._standings = own_holding(rules, view), Standings(rules, view)
        self._last_feats = [
            feat for feat, made in open_feats(rules, view, view.seat) if made + 1 == feat.discards
        ]

    def outcome(self, choice: Choice) -> Outcome:
        (verb, tile), offer, holding = split_move(choice.move), self._view.offer, self._holding
        tile = BY_NAME[offer.tile] if offer else tile
        wins, next_discard, shown = choice.wins, None, False
        if verb in ("discard", "ready"):
            after, shown = self._standings.of(holding.without(tile)), verb == "discard"
            wins = wins or any(feat.qualifies(tile) for feat in self._last_feats)
        elif verb == "kong":
            after = self._standings.of(holding.konging(tile, claimed=bool(offer)))
            shown = after.holding.melds[-1].kind == "added_kong"
        elif verb in (PUNG, "chow", "take") and not wins:
            grown = holding.plus(tile) if verb == "take" else holding.claiming(choice.move, tile)
            next_discard, after = self._nearest_discard(grown, choice.discard)
        else:
            after = self._standings.of(holding)
        may_declare = (
            f"ready {NAME[tile]}" in self._view.legal if verb == "discard" else self._may_declare(after)
        )
        danger = self._ranking.danger[tile] if shown else 0.0
        return Outcome(
            choice, verb, tile, after, wins, next_discard, danger, may_declare, self._mean_points(after)
        )

    def _nearest_discard(self, grown: Holding, preferred: Tile | None) -> tuple[Tile, HandStanding]:
        """The tier's own discard, unless another leaves the hand nearer, or with a wait that it can use."""
        found = self._standings.after_nearest_discards(grown)

        def merit(tile: Tile) -> tuple[bool, bool, bool, int]:
            after = found[tile]
            return bool(after.live_waits), bool(self._may_declare(after)), tile == preferred, after.useful

        best = max(found, key=merit)
        return best, found[best]

    def _may_declare(self, after: HandStanding) -> bool | None:
        if not self._rules.declares or not self._ranking.may_declare:
            return None
        concealed, melds = after.holding
        waits = (
            self._rules.waits(concealed, (tile for meld in melds for tile in meld.tiles))
            if after.live_waits
            else []
        )
        return self._ranking.may_declare(waits)

    def _mean_points(self, after: HandStanding) -> float:
        unseen = self._standings.unseen
        points = sum(
            unseen[each.tile] * each.by_self_draw.total for each in after.live_waits if each.by_self_draw
        )
        return points / max(after.useful, 1)
