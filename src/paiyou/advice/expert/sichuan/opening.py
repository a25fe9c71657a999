"""换三张 and 定缺: each choice is weighed by the routes that the tiles which it keeps leave open."""

from collections.abc import Sequence

import numpy as np

from paiyou.advice import facts as f
from paiyou.advice.expert.lookahead.chooser import blended
from paiyou.advice.expert.lookahead.route_search import RouteSearch
from paiyou.advice.expert.lookahead.stakes import Stakes
from paiyou.advice.expert.parts.features import Numbers
from paiyou.advice.ranking import Choice, MoveRanking
from paiyou.advice.visible import Holding
from paiyou.games.sichuan.opening import SWAPPED_BY, VOID_OF
from paiyou.tiles.concealed import Concealed
from paiyou.tiles.kinds import SUIT, SUITS, Tile

# Each tile of the void must be thrown before any other, and cannot wait for a neighbour.
_A_VOID_TILE = 0.96
# So early the estimates are rough, and they overrule the weakest suit's loneliest tiles only by this much.
_BENEFIT_OF_DOUBT = 1.2


def opening_ranking(stakes: Stakes) -> MoveRanking:
    held, legal = stakes.holding.concealed, stakes.view.legal
    if legal[0] in VOID_OF:
        worths = np.concatenate([_worths(stakes, [held], VOID_OF[move]) for move in legal])
        facts: list[f.Fact] = [f.VoidLeaves(*_of_suit(held, VOID_OF[move][0])) for move in legal]
    else:
        rests = [held.without(*SWAPPED_BY[move]) for move in legal]
        voids = SUITS if stakes.rules.options["suits"] == len(SUITS) else [()]
        worths = np.max([_worths(stakes, rests, void) for void in voids], axis=0)
        facts = [
            f.SwapLeaves(*_of_suit(rest, SWAPPED_BY[move][0]))
            for move, rest in zip(legal, rests, strict=True)
        ]
    worths[legal.index(stakes.rules.fallback(stakes.view) or legal[0])] *= _BENEFIT_OF_DOUBT
    choices = [
        Choice(move, worth + stakes.giving_up, fact=fact)
        for move, worth, fact in zip(legal, worths.tolist(), facts, strict=True)
    ]
    return MoveRanking(sorted(choices, key=lambda each: -each.points))


def _worths(stakes: Stakes, hands: Sequence[Concealed], void: tuple[Tile, ...]) -> Numbers:
    held = stakes.holding.concealed
    routes = stakes.routes(Holding(Concealed(held, seven_pairs=True, void=void), ()))
    by_route = [RouteSearch(stakes, route, (), hands).estimates for route in routes]
    voids = np.array([sum(hand.counts[kind] for kind in void) for hand in hands])
    worths: Numbers = blended(np.array(by_route)) * _A_VOID_TILE**voids
    return worths


def _of_suit(hand: Concealed, tile: Tile) -> tuple[int, int]:
    """A tile's suit, and how many of it the hand holds."""
    return SUIT[tile], sum(hand.counts[kind] for kind in SUITS[SUIT[tile]])
