"""Where each move leaves the hand. This is worked out from the tiles, whatever a tier thinks of the move."""

from typing import NamedTuple

from paiyou.advice.facts import LiveWaits
from paiyou.advice.hints.waits import price_waits
from paiyou.advice.ranking import Choice, Ranking
from paiyou.advice.visible import Holding, open_feats, own_holding, unseen_counts
from paiyou.engine.moves import PUNG, Move, split_move
from paiyou.engine.ruleset import Rules
from paiyou.engine.views import View
from paiyou.tiles.kinds import BY_NAME, Tile


class Standing(NamedTuple):
    """A hand between its turns."""

    holding: Holding
    away: int
    """Tiles from ready."""
    useful: int
    """Unseen tiles that would bring it nearer or, once it is ready, would win."""
    waits: LiveWaits | None = None
    mean_points: float = 0.0
    """What a self-draw brings from one player, on average."""
    may_declare: bool = False


class Outcome(NamedTuple):
    choice: Choice
    verb: str
    tile: Tile
    after: Standing
    wins: bool
    next_discard: Tile | None
    """After a claim or a take, the discard that leaves `after`."""
    danger: float
    """The estimated chance that the move itself gives a win."""


def outcomes_of(rules: Rules, view: View, ranking: Ranking) -> dict[Move, Outcome]:
    finder = _OutcomeFinder(rules, view, ranking)
    return {choice.move: finder.outcome(choice) for choice in ranking.choices}


class _OutcomeFinder:
    def __init__(self, rules: Rules, view: View, ranking: Ranking) -> None:
        assert view.seat is not None
        self._rules, self._view, self._ranking = rules, view, ranking
        self._holding, self._unseen = own_holding(rules, view), unseen_counts(view)
        self._last_feats = [
            feat for feat, made in open_feats(rules, view, view.seat) if made + 1 == feat.discards
        ]

    def outcome(self, choice: Choice) -> Outcome:
        (verb, tile), offer, holding = split_move(choice.move), self._view.offer, self._holding
        tile = BY_NAME[offer.tile] if offer else tile
        wins, next_discard, shown = choice.wins, None, False
        if verb in ("discard", "ready"):
            after, shown = self._standing(holding.without(tile)), verb == "discard"
            wins = wins or any(feat.qualifies(tile) for feat in self._last_feats)
        elif verb == "kong":
            after = self._standing(holding.konging(tile, claimed=bool(offer)))
            shown = after.holding.melds[-1].kind == "added_kong"
        elif verb in (PUNG, "chow", "take") and not wins:
            grown = holding.plus(tile) if verb == "take" else holding.claiming(choice.move, tile)
            next_discard, after = self._nearest_discard(grown, choice.discard)
        else:
            after = self._standing(holding)
        return Outcome(
            choice, verb, tile, after, wins, next_discard, self._ranking.danger[tile] if shown else 0.0
        )

    def _nearest_discard(self, grown: Holding, preferred: Tile | None) -> tuple[Tile, Standing]:
        """The tier's own discard, unless another leaves the hand nearer, or with a wait that it can use."""
        rests = {tile: grown.without(tile) for tile in grown.concealed}
        nearest = min(rest.concealed.missing() for rest in rests.values())
        found = {
            tile: self._standing(rest) for tile, rest in rests.items() if rest.concealed.missing() == nearest
        }

        def merit(tile: Tile) -> tuple[bool, bool, bool, int]:
            after = found[tile]
            return bool(after.waits), after.may_declare, tile == preferred, after.useful

        best = max(found, key=merit)
        return best, found[best]

    def _standing(self, holding: Holding) -> Standing:
        concealed, unseen = holding.concealed, self._unseen
        if concealed.size % 3 == 2:
            return Standing(holding, 0, 0)
        if concealed.missing() > 1:
            return Standing(
                holding, concealed.missing() - 1, sum(unseen[kind] for kind in concealed.useful())
            )
        prices = price_waits(self._rules, self._view, holding)
        live = [(tile, given, drawn) for tile, given, drawn in prices if unseen[tile] and (given or drawn)]
        if not live:
            return Standing(holding, 0, 0)
        count = sum(unseen[tile] for tile, _, _ in live)
        waits = LiveWaits(
            tuple(tile for tile, _, _ in live), tuple(tile for tile, given, _ in live if not given), count
        )
        mean_points = sum(unseen[tile] * (drawn or 0) for tile, _, drawn in live) / count
        may_declare = self._rules.declares and self._ranking.may_declare([tile for tile, _, _ in prices])
        return Standing(holding, 0, count, waits, mean_points, may_declare)
