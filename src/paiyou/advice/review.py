"""The review of one seat's play in a hand. Each decision is judged by what the seat could see then."""

from collections.abc import Sequence

from msgspec import Struct

from paiyou.advice.expert import expert_ranking
from paiyou.advice.hints.drawbacks import drawbacks
from paiyou.advice.hints.reasons import Reasons
from paiyou.advice.specimens import self_draw_points
from paiyou.advice.wording import Language, in_words
from paiyou.engine.dealing import Deal
from paiyou.engine.hand import Hand
from paiyou.engine.moves import WIN, Move
from paiyou.engine.ruleset import Rules
from paiyou.engine.views import View

MOST_SHOWN = 3
# A smaller share of the game's best plain win is within the adviser's own error.
_COSTLY = 0.04


class CostlyDecision(Struct, frozen=True):
    index: int
    """Into the hand's moves."""
    played: Move
    better: Move
    reason: str
    """Why the better move is good."""
    played_reason: str
    """Where the move played falls short of it."""
    cost: float
    """In points, as an estimate."""
    as_good: list[Move]
    """The other moves that cost next to nothing, and have no fault beside the better one."""


class Progress(Struct, frozen=True):
    index: int
    from_ready: int
    """Tiles from ready after that move: 0 when ready, and -1 for a win."""


class Review(Struct, frozen=True):
    costly: list[CostlyDecision]
    """All of them, the costliest first."""
    progress: list[Progress]
    """One for each of the seat's turns, at the move that ended it, and one for each win."""


def review(
    rules: Rules, deal: Deal, moves: Sequence[tuple[int, Move]], seat: int, language: Language
) -> Review:
    """The hand need not be over. Raises `IllegalMove` if the moves are not its own."""
    hand, least = Hand(rules, deal), _COSTLY * max(self_draw_points(rules))
    decisions, progress, wins = [], [], 0
    for index, (mover, move) in enumerate(moves):
        view, discarded = hand.view(mover), len(hand.discards(mover))
        hand.submit(mover, move)
        if mover == seat:
            if len(hand.discards(seat)) > discarded:
                progress.append(Progress(index, rules.held(hand.view(seat)).missing() - 1))
            elif move == WIN:
                progress.append(Progress(index, 0))
            if decision := _if_costly(rules, view, index, move, least, language):
                decisions.append(decision)
        hand.proceed()
        # A claim to win is settled only once the others have answered.
        if (won := sum(win.winner == seat for win in hand.view(None).wins)) > wins:
            progress[-1], wins = Progress(progress[-1].index, -1), won
    return Review(sorted(decisions, key=lambda each: -each.cost), progress)


def _if_costly(
    rules: Rules, view: View, index: int, move: Move, least: float, language: Language
) -> CostlyDecision | None:
    """A move is blamed only if facts can say both what is wrong with it and what is good in the other."""
    ranking = expert_ranking(rules, view)
    best, played = ranking.choices[0], next(each for each in ranking.choices if each.move == move)
    if (cost := best.points - played.points) < least:
        return None
    reasons = Reasons(rules, view, ranking)
    merits = [fact for fact in reasons.of(best.move) if not fact.is_drawback]
    faults = drawbacks(reasons.outcomes[move], reasons.outcomes[best.move])
    if not merits or not faults:
        return None
    why, why_not = in_words(merits, language), in_words(faults, language)
    close = [each.move for each in ranking.choices[1:] if best.points - each.points < least]
    as_good = [each for each in close if not drawbacks(reasons.outcomes[each], reasons.outcomes[best.move])]
    return CostlyDecision(index, move, best.move, why, why_not, round(cost, 1), as_good)
