"""Weighs each legal move in expected points."""

from dataclasses import dataclass, replace

from paiyou.advice.forecast import Weights, weights_for
from paiyou.advice.games import lore_for
from paiyou.advice.plans import feat_plans, pattern_plans, seven_pairs_worth
from paiyou.advice.position import Holding, Position
from paiyou.advice.race import Race
from paiyou.advice.reading import discards_of
from paiyou.advice.stakes import points_for
from paiyou.advice.style import Style
from paiyou.engine.dealing import SEATS
from paiyou.engine.melds import Meld, MeldKind
from paiyou.engine.moves import NO_TILE, PASS, PUNG, WIN, Move, split_move
from paiyou.engine.ruleset import Rules
from paiyou.engine.scoring import Win
from paiyou.engine.views import View
from paiyou.tiles.kinds import BY_NAME, COPIES, Tile
from paiyou.tiles.steps import PLACE, pack, steps_from

# A hand that lacks one more than this is searched one step deep, and any farther is only estimated.
_FULL_SEARCH = 3
# Both the search and the estimate flatter a step back, since they count on getting the tile again.
_STEP_BACK = 0.85
# See `_either`. A feat wants the very draws that the hand doesn't, so it adds more than a pattern does.
_PATTERN_POWER, _FEAT_POWER = 3.0, 1.8
_OWN_WIN_RATE = 0.08
_DEFAULT = Style()


@dataclass(frozen=True, slots=True)
class Verdict:
    worth: float
    after: Holding
    """The hand between turns that the move leads to, with the best play."""
    plan: str | None = None
    """The pattern or feat that is most of its worth, if any. `win` if it wins."""
    discard: Tile | None = None


class Judge:
    def __init__(
        self, rules: Rules, view: View, style: Style = _DEFAULT, weights: Weights | None = None
    ) -> None:
        self.position = position = Position(rules, view, weights or weights_for(rules), style)
        self.lore = lore_for(position)
        missing = steps_from(pack(position.holding.concealed), 4 - len(position.holding.melds))[0]
        self._horizon = 1 if missing <= _FULL_SEARCH else missing - (missing == _FULL_SEARCH + 1)
        self._races: dict[tuple[Meld, ...], Race] = {}
        self._discards: dict[Tile, Verdict] = {}
        self._offered = BY_NAME[view.offer.tile] if view.offer else NO_TILE

    def ranking(self) -> list[tuple[Move, Verdict]]:
        """Every legal move, best first."""
        position = self.position
        verdicts = {move: self._weigh(move) for move in position.view.legal}
        if winning := position.rules.winning_move(position.view):
            # Passing a win in hope of a better one was measured, and gains nothing.
            hopes = [each.worth for each in verdicts.values() if each.plan != WIN]
            worth = max([verdicts[winning].worth, *hopes]) + 1e-9
            verdicts[winning] = replace(verdicts[winning], worth=worth, plan=WIN)
        return sorted(verdicts.items(), key=lambda each: -each[1].worth)

    def _weigh(self, move: Move) -> Verdict:
        position, holding = self.position, self.position.holding
        verb, tile = split_move(move)
        if verb == WIN:
            return self._win(holding, self._offered)
        if verb == "discard":
            self._discards = self._discards or self._each_discard(holding)
            return self._discards[tile]
        if verb == "ready":
            return self._declared(holding.without(tile), tile)
        if verb == "kong":
            return self._kong(self._offered if tile == NO_TILE else tile)
        if verb == "take":
            return self._take(holding, tile)
        if verb in (PUNG, "chow"):
            return self._best_turn(self._claimed(move))
        if verb == PASS and position.view.offer:
            # A claim forgoes the next draw, which is the nearer the later the giver sits.
            nearness = (position.view.offer.seat - position.seat) % SEATS / (SEATS - 1)
            return self._drawing(self._waiting(holding), nearness * position.style.tempo)
        return Verdict(-position.giving_up if verb == PASS else 0.0, holding)

    def _race(self, holding: Holding) -> Race:
        if holding.melds not in self._races:
            self._races[holding.melds] = Race(self.lore, holding.melds, self._horizon)
        return self._races[holding.melds]

    def _waiting(self, holding: Holding) -> Verdict:
        if self.position.declared:
            return self._declared(holding, None)
        race, hand = self._race(holding), pack(holding.concealed)
        worth = race.full_worth(hand) * self.position.scale[steps_from(hand, race.sets)[0]]
        return self._with_plans(worth, holding, None)

    def _drawing(self, verdict: Verdict, share: float) -> Verdict:
        """With that share of a free draw."""
        hand, hopes = pack(verdict.after.concealed), self._kong_hopes(verdict.after)
        drawing = self._race(verdict.after).with_free_draw(hand, verdict.worth - hopes) + hopes
        return replace(verdict, worth=verdict.worth + share * (drawing - verdict.worth))

    def _declared(self, holding: Holding, discard: Tile | None) -> Verdict:
        worth = self._race(holding).declared_worth(pack(holding.concealed)) * self.position.scale[1]
        if self.position.rules.seven_pairs and not holding.melds:
            odd = sum(count % 2 for count in holding.concealed.counts)
            worth = max(worth, seven_pairs_worth(self.position, holding) if odd == 1 else 0.0)
        return Verdict(worth + self._kong_hopes(holding), holding, None, discard)

    def _each_discard(self, holding: Holding) -> dict[Tile, Verdict]:
        position = self.position
        if position.declared and position.view.drawn:
            tile = BY_NAME[position.view.drawn]
            verdicts = {tile: self._declared(holding.without(tile), tile)}
        else:
            worths = self._race_worths(holding).items()
            verdicts = {tile: self._with_plans(worth, holding.without(tile), tile) for tile, worth in worths}
        return {
            tile: Verdict(position.after_risk(tile, each.worth), each.after, each.plan, tile)
            for tile, each in verdicts.items()
        }

    def _race_worths(self, holding: Holding) -> dict[Tile, float]:
        """By discard. The likeliest are searched, and the estimates of the rest are brought into line."""
        position, style, race = self.position, self.position.style, self._race(holding)
        hand = pack(holding.concealed)
        rests = {tile: hand - PLACE[tile] for tile in holding.concealed}
        missing = {tile: steps_from(rest, race.sets)[0] for tile, rest in rests.items()}
        scale = {tile: position.scale[missing[tile]] for tile in rests}
        rough = {tile: race.rough_worth(rest) * scale[tile] for tile, rest in rests.items()}
        likeliest = sorted(rough, key=lambda tile: -position.after_risk(tile, rough[tile]))
        nearest = min(missing.values())
        direct = [tile for tile in likeliest if missing[tile] == nearest][: style.searched]
        searched = {tile: race.full_worth(rests[tile]) * scale[tile] for tile in direct}
        in_line = min((searched[tile] / rough[tile] for tile in direct if rough[tile]), default=1.0)
        ceiling = _STEP_BACK * max((searched or rough).values())
        if nearest == 1 and style.searched:
            detours = [tile for tile in likeliest if missing[tile] > nearest][: style.searched]
            searched |= {tile: race.worth(rests[tile]) * scale[tile] * _STEP_BACK for tile in detours}
        estimated = {
            tile: worth * in_line if missing[tile] == nearest else min(worth * in_line * _STEP_BACK, ceiling)
            for tile, worth in rough.items()
        }
        if position.stakes.must_declare and nearest == 1:
            searched = {tile: worth * style.patience for tile, worth in searched.items()}
            estimated = {tile: worth * style.patience for tile, worth in estimated.items()}
        return estimated | searched

    def _with_plans(self, worth: float, holding: Holding, discard: Tile | None) -> Verdict:
        position = self.position
        plans = [*pattern_plans(position, self._race(holding), holding), *self.lore.plans(holding)]
        if position.stakes.must_declare and holding.concealed.missing() == 1:
            # Undeclared, it cannot win for a turn.
            plans = [(name, 0.9 * each / (1 + position.pushing_hazard)) for name, each in plans]
        feats = list(feat_plans(position, holding, discard))
        leading, most = max(plans + feats, key=lambda plan: plan[1], default=(None, 0.0))
        blended = _either([worth, *(each for _, each in plans)], _PATTERN_POWER)
        blended = _either([blended, *(each for _, each in feats)], _FEAT_POWER)
        return Verdict(blended + self._kong_hopes(holding), holding, leading if most > 0.9 * worth else None)

    def _kong_hopes(self, holding: Holding) -> float:
        """The income to expect from kongs that are not yet made."""
        position, forecast, stakes = self.position, self.position.forecast, self.position.stakes
        if not stakes.exposed_kong[-1].won:
            return 0.0
        ending, hopes = 1 / sum(position.lasting) + _OWN_WIN_RATE, 0.0
        pungs = {meld.tiles[0] for meld in holding.melds if meld.kind == "pung"}
        for kind, held in enumerate(holding.concealed.counts):
            punged = kind in pungs
            if held + 3 * punged < 2 or held + 3 * punged + position.unseen[kind] < COPIES:
                continue
            drawn, thrown = forecast.drawn[kind], position.thrown(kind, 1)
            exposed = position.kong_income(stakes.exposed_kong[kind])
            concealed = position.kong_income(stakes.concealed_kong[kind])
            from_pung = drawn * exposed / (drawn + ending)
            from_three = (drawn * concealed + thrown * exposed) / (drawn + thrown + ending)
            if punged:
                hopes += 0.5 * exposed if held else from_pung
            elif held == 2:
                hopes += (drawn * from_three + thrown * from_pung) / (drawn + thrown + ending / 2) / 2
            else:
                hopes += from_three if held == 3 else 0.5 * concealed
        return hopes * position.style.kong_hopes

    def _best_turn(self, holding: Holding) -> Verdict:
        """The best of a turn's discards and declarations, for a hand that a claim or a take would give."""
        verdicts = list(self._each_discard(holding).values())
        if self.position.stakes.must_declare and holding.concealed.missing() <= 1:
            rests = [(each.after, each.discard) for each in verdicts if each.after.concealed.missing() == 1]
            verdicts += [self._declared(*rest) for rest in rests]
        return max(verdicts, key=lambda verdict: verdict.worth)

    def _claimed(self, move: Move) -> Holding:
        (verb, low), tile, (concealed, melds) = split_move(move), self._offered, self.position.holding
        meld = Meld("pung", (tile,) * 3) if verb == PUNG else Meld("chow", (low, low + 1, low + 2))
        return Holding(concealed.plus(tile).without(*meld.tiles), (*melds, meld))

    def _kong(self, tile: Tile) -> Verdict:
        position, (concealed, melds) = self.position, self.position.holding
        held = concealed.counts[tile]
        kind: MeldKind = (
            "claimed_kong" if position.view.offer else "concealed_kong" if held == COPIES else "added_kong"
        )
        kept = [meld for meld in melds if meld.tiles != (tile,) * 3]
        konged = Holding(concealed.without(*[tile] * held), (*kept, Meld(kind, (tile,) * COPIES)))
        if position.view.face_up:
            takes = [self._take(konged, BY_NAME[name]) for name in dict.fromkeys(position.view.face_up)]
            verdict = max(takes, key=lambda each: each.worth)
        else:
            verdict = self._drawing(self._waiting(konged), 1)
        worth = verdict.worth
        stakes = position.stakes.concealed_kong if kind == "concealed_kong" else position.stakes.exposed_kong
        if verdict.plan != WIN:
            worth += position.kong_income(stakes[tile])
        return replace(verdict, worth=position.after_risk(tile, worth) if kind == "added_kong" else worth)

    def _take(self, holding: Holding, tile: Tile) -> Verdict:
        if holding.concealed.completed_by(tile):
            return self._win(holding, tile, konged=True)
        return self._best_turn(Holding(holding.concealed.plus(tile), holding.melds))

    def _win(self, holding: Holding, tile: Tile, konged: bool = False) -> Verdict:
        """Winning with one more tile, or with `NO_TILE` on the hand as it is."""
        position, view = self.position, self.position.view
        offer = None if konged else view.offer
        win = Win(
            winner=position.seat,
            dealer=view.dealer,
            concealed=holding.concealed if tile == NO_TILE else holding.concealed.plus(tile),
            tile=BY_NAME.get(view.drawn or "") if tile == NO_TILE else tile,
            melds=[
                holding.melds if seat == position.seat else each for seat, each in enumerate(position.melds)
            ],
            declared=[seat.declared_at is not None for seat in view.seats],
            giver=offer.seat if offer else None,
            robbed=bool(offer and offer.kong),
            kongs_before=("added_kong",) if konged else (),
            before_first_discard=not discards_of(view, position.seat),
        )
        return Verdict(points_for(position.rules, win, position.seat) - position.giving_up, holding, WIN)


def _either(worths: list[float], power: float) -> float:
    """A second way to win adds something, but less than its own worth, since one must soon choose."""
    return float(sum(max(worth, 0) ** power for worth in worths) ** (1 / power))


def expert_move(rules: Rules, view: View, style: Style = _DEFAULT, weights: Weights | None = None) -> Move:
    return view.legal[0] if len(view.legal) == 1 else Judge(rules, view, style, weights).ranking()[0][0]
