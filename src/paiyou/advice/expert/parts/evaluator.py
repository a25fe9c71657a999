"""Weighs each legal move in expected points."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from msgspec import structs

from paiyou.advice.expert.parts.kong_hopes import KongHopes
from paiyou.advice.expert.parts.payoffs import points_for
from paiyou.advice.expert.parts.plans import feat_plans, pairs_plans, pairs_worth
from paiyou.advice.expert.parts.search import Search
from paiyou.advice.expert.parts.strategy import Strategy
from paiyou.advice.facts import Plan
from paiyou.advice.ranking import Choice, MoveRanking
from paiyou.advice.visible import Holding
from paiyou.engine.melds import Meld, MeldKind
from paiyou.engine.moves import NO_TILE, PASS, PUNG, WIN, Move, split_move
from paiyou.engine.scoring import Way
from paiyou.engine.winning import tile_in_question
from paiyou.tiles.kinds import BY_NAME, Tile
from paiyou.tiles.steps import PLACE, pack, steps_from

# A hand that lacks one more than this is searched one step deep, and any farther is only estimated.
_FULL_SEARCH = 3
# Both the search and the estimate flatter a step back, since they count on getting the tile again.
_STEP_BACK = 0.85
# See `_combine`. A feat wants the very draws that the hand doesn't, so it adds more than a pattern does.
_PATTERN_POWER, _FEAT_POWER = 3.0, 1.8
# How many of the likeliest discards are searched, and the weight of the draw that a claim forgoes.
_SEARCHED, _TEMPO = 3, 1.25


@dataclass(frozen=True, slots=True)
class Evaluation:
    worth: float
    after: Holding
    """The hand between turns that the move leads to, with the best play."""
    plan: Plan | None = None
    """The pattern or feat that is most of its worth, if any."""
    discard: Tile | None = None
    wins: bool = False


class Evaluator:
    def __init__(self, strategy: Strategy) -> None:
        self.strategy = strategy
        self.position = position = strategy.position
        missing = steps_from(pack(position.holding.concealed), 4 - len(position.holding.melds))[0]
        self._horizon = 1 if missing <= _FULL_SEARCH else missing - (missing == _FULL_SEARCH + 1)
        self._searches: dict[tuple[Meld, ...], Search] = {}
        self._discards: dict[Tile, Evaluation] = {}
        self._offered = BY_NAME[offer.tile] if (offer := position.view.offer) else NO_TILE
        self._hopes = KongHopes(
            position.unseen,
            position.forecast.drawn,
            lambda kind: position.thrown(kind, 1),
            self._kong_worths,
            sum(position.lasting),
            late_kongs_pay=True,
        )

    def ranking(self) -> MoveRanking:
        position = self.position
        evaluations = {move: self._weigh(move) for move in position.view.legal}
        if winning := position.rules.winning_move(position.view):
            # Passing a win in hope of a better one was measured, and gains nothing.
            hopes = [each.worth for each in evaluations.values() if not each.wins]
            worth = max([evaluations[winning].worth, *hopes]) + 1e-9
            evaluations[winning] = replace(evaluations[winning], worth=worth, wins=True)
        best_first = sorted(evaluations.items(), key=lambda each: -each[1].worth)
        choices = [self._choice(*each) for each in best_first]
        return MoveRanking(choices, position.danger, self.strategy.may_win_on, self.strategy.caution)

    def _choice(self, move: Move, evaluation: Evaluation) -> Choice:
        position, kong_points = self.position, 0
        if split_move(move)[0] == "kong" and not evaluation.wins:
            kong, payoffs = evaluation.after.melds[-1], position.payoffs
            by_kind = payoffs.concealed_kong if kong.kind == "concealed_kong" else payoffs.exposed_kong
            kong_points = round(by_kind[kong.tiles[0]].lost)
        points = evaluation.worth + position.giving_up
        return Choice(move, points, evaluation.wins, evaluation.plan, evaluation.discard, kong_points)

    def _weigh(self, move: Move) -> Evaluation:
        position, holding = self.position, self.position.holding
        verb, tile = split_move(move)
        if verb == WIN:
            return self._win(holding, *tile_in_question(position.view))
        if verb == "discard":
            self._discards = self._discards or self._each_discard(holding)
            return self._discards[tile]
        if verb == "ready":
            return self._declared(holding.without(tile), tile)
        if verb == "kong":
            return self._kong(self._offered if tile == NO_TILE else tile)
        if verb == "take":
            return self._take(holding, tile, position.view.kongs_in_a_row)
        if verb in (PUNG, "chow"):
            return self._best_turn(holding.claiming(move, self._offered))
        if verb == PASS and position.view.offer:
            # A claim forgoes the next draw, which is the nearer the later the giver sits.
            seats = len(position.view.seats)
            nearness = (position.view.offer.seat - position.seat) % seats / (seats - 1)
            return self._drawing(self._waiting(holding), nearness * _TEMPO)
        return Evaluation(-position.giving_up if verb == PASS else 0.0, holding)

    def _search(self, holding: Holding) -> Search:
        if holding.melds not in self._searches:
            self._searches[holding.melds] = Search(self.strategy, holding.melds, self._horizon)
        return self._searches[holding.melds]

    def _waiting(self, holding: Holding) -> Evaluation:
        if self.position.declared:
            return self._declared(holding, None)
        search, hand = self._search(holding), pack(holding.concealed)
        worth = search.full_worth(hand) * self.position.scale[steps_from(hand, search.sets)[0]]
        return self._with_plans(worth, holding, None)

    def _drawing(self, evaluation: Evaluation, share: float) -> Evaluation:
        """With that share of a free draw."""
        hand, hopes = pack(evaluation.after.concealed), self._kong_hopes(evaluation.after)
        drawing = self._search(evaluation.after).with_free_draw(hand, evaluation.worth - hopes) + hopes
        return replace(evaluation, worth=evaluation.worth + share * (drawing - evaluation.worth))

    def _declared(self, holding: Holding, discard: Tile | None) -> Evaluation:
        worth = self._search(holding).declared_worth(pack(holding.concealed)) * self.position.scale[1]
        if self.position.rules.setup.seven_pairs and not holding.melds:
            odd = sum(count % 2 for count in holding.concealed.counts)
            worth = max(worth, pairs_worth(self.position, holding) if odd == 1 else 0.0)
        return Evaluation(worth + self._kong_hopes(holding), holding, None, discard)

    def _each_discard(self, holding: Holding) -> dict[Tile, Evaluation]:
        position = self.position
        if position.declared and position.view.drawn:
            tile = BY_NAME[position.view.drawn]
            evaluations = {tile: self._declared(holding.without(tile), tile)}
        else:
            worths = self._searched_worths(holding).items()
            evaluations = {
                tile: self._with_plans(worth, holding.without(tile), tile) for tile, worth in worths
            }
        return {
            tile: Evaluation(position.after_risk(tile, each.worth), each.after, each.plan, tile)
            for tile, each in evaluations.items()
        }

    def _searched_worths(self, holding: Holding) -> dict[Tile, float]:
        """By discard. The likeliest are searched, and the estimates of the rest are brought into line."""
        position, search = self.position, self._search(holding)
        hand = pack(holding.concealed)
        rests = {tile: hand - PLACE[tile] for tile in holding.concealed}
        missing = {tile: steps_from(rest, search.sets)[0] for tile, rest in rests.items()}
        scale = {tile: position.scale[missing[tile]] for tile in rests}
        rough = {tile: search.rough_worth(rest) * scale[tile] for tile, rest in rests.items()}
        likeliest = sorted(rough, key=lambda tile: -position.after_risk(tile, rough[tile]))
        nearest = min(missing.values())
        direct = [tile for tile in likeliest if missing[tile] == nearest][:_SEARCHED]
        searched = {tile: search.full_worth(rests[tile]) * scale[tile] for tile in direct}
        in_line = min((searched[tile] / rough[tile] for tile in direct if rough[tile]), default=1.0)
        ceiling = _STEP_BACK * max(searched.values())
        if nearest == 1:
            detours = [tile for tile in likeliest if missing[tile] > nearest][:_SEARCHED]
            searched |= {tile: search.worth(rests[tile]) * scale[tile] * _STEP_BACK for tile in detours}
        estimated = {
            tile: worth * in_line if missing[tile] == nearest else min(worth * in_line * _STEP_BACK, ceiling)
            for tile, worth in rough.items()
        }
        return estimated | searched

    def _with_plans(self, worth: float, holding: Holding, discard: Tile | None) -> Evaluation:
        position = self.position
        plans = [*pairs_plans(self.strategy, holding), *self.strategy.plans(holding)]
        if position.payoffs.must_declare and holding.concealed.missing() == 1:
            # Undeclared, it cannot win for a turn.
            plans = [(name, 0.9 * each / (1 + position.pushing_hazard)) for name, each in plans]
        feats = list(feat_plans(self.strategy, holding, discard))
        leading, most = max(plans + feats, key=lambda plan: plan[1], default=(None, 0.0))
        blended = _combine([worth, *(each for _, each in plans)], _PATTERN_POWER)
        blended = _combine([blended, *(each for _, each in feats)], _FEAT_POWER)
        return Evaluation(
            blended + self._kong_hopes(holding), holding, leading if most > 0.9 * worth else None
        )

    def _kong_hopes(self, holding: Holding) -> float:
        return self._hopes.of(holding) if self.position.payoffs.exposed_kong[-1].won else 0.0

    def _kong_worths(self, kind: Tile) -> tuple[float, float]:
        income, payoffs = self.position.kong_income, self.position.payoffs
        return income(payoffs.exposed_kong[kind]), income(payoffs.concealed_kong[kind])

    def _best_turn(self, holding: Holding) -> Evaluation:
        """The best of a turn's discards and declarations, for a hand that a claim or a take would give."""
        evaluations = list(self._each_discard(holding).values())
        if self.position.payoffs.must_declare and holding.concealed.missing() <= 1:
            rests = [
                (each.after, each.discard) for each in evaluations if each.after.concealed.missing() == 1
            ]
            evaluations += [self._declared(*rest) for rest in rests]
        return max(evaluations, key=lambda evaluation: evaluation.worth)

    def _kong(self, tile: Tile) -> Evaluation:
        position = self.position
        konged = position.holding.konging(tile, claimed=bool(position.view.offer))
        kind = konged.melds[-1].kind
        if position.view.face_up:
            kongs = (kind,) if position.view.offer else (*position.view.kongs_in_a_row, kind)
            takes = [
                self._take(konged, BY_NAME[name], kongs) for name in dict.fromkeys(position.view.face_up)
            ]
            evaluation = max(takes, key=lambda each: each.worth)
        else:
            evaluation = self._drawing(self._waiting(konged), 1)
        worth = evaluation.worth
        payoffs = (
            position.payoffs.concealed_kong if kind == "concealed_kong" else position.payoffs.exposed_kong
        )
        if not evaluation.wins:
            worth += position.kong_income(payoffs[tile])
        return replace(evaluation, worth=position.after_risk(tile, worth) if kind == "added_kong" else worth)

    def _take(self, holding: Holding, tile: Tile, kongs: Sequence[MeldKind]) -> Evaluation:
        if holding.concealed.completed_by(tile):
            return self._win(holding, tile, Way(kongs=kongs))
        return self._best_turn(holding.plus(tile))

    def _win(self, holding: Holding, tile: Tile | None, way: Way) -> Evaluation:
        position = self.position
        is_held = holding.concealed.size % 3 == 2
        win = position.rules.win_for(position.view, tile, way, None if is_held else holding.concealed)
        melds = [holding.melds if seat == position.seat else each for seat, each in enumerate(win.melds)]
        win = structs.replace(win, melds=melds)
        return Evaluation(
            points_for(position.rules, win, position.seat) - position.giving_up, holding, wins=True
        )


def _combine(worths: list[float], power: float) -> float:
    """A second way to win adds something, but less than its own worth, since one must soon choose."""
    return float(sum(max(worth, 0) ** power for worth in worths) ** (1 / power))
