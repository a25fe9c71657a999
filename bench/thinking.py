"""The processor time of an `expert` decision, of an outlook, of full advice, and of a hand's review."""

from collections import defaultdict
from statistics import fmean, quantiles
from time import thread_time

from paiyou.advice.bots import BOTS
from paiyou.advice.expert import expert_move, expert_of
from paiyou.advice.hints.adviser import advise
from paiyou.advice.hints.outlook import outlook
from paiyou.advice.review import review
from paiyou.arena.simulation import play_hand
from paiyou.engine.hand import Hand
from paiyou.games import GAMES

HANDS = 40


def measure(rules):
    milliseconds = defaultdict(list)

    def timed(name, work, *arguments):
        started = thread_time()
        answer = work(*arguments)
        milliseconds[name].append((thread_time() - started) * 1e3)
        return answer

    def expert(rules, seat, chance):
        view = seat.view()
        timed("outlook", outlook, rules, view)
        # A forced move or a win takes no thought, and would flatter the mean.
        if len(view.legal) == 1 or rules.winning_move(view):
            return expert_move(rules, view)
        return timed("expert", expert_move, rules, view)

    play_hand(rules, [BOTS["expert"]] * 4, 0, 0)  # Builds the tables.
    for number in range(HANDS):
        play_hand(rules, [expert] * 4, 1, number)
        # Other hands, so that nothing is remembered from playing them.
        played = play_hand(rules, [BOTS["steady"]] * 4, 2, number).hand
        timed("review", review, rules, played.deal, played.moves, 0, "zh")
        hand = Hand(rules, played.deal)
        for seat, move in played.moves:
            if seat == 1:
                timed("advise", advise, rules, hand.view(seat), "zh")
            hand.apply(seat, move)
    return milliseconds


for game, rules_of in GAMES.items():
    for table, options in expert_of(game).TABLES.items():
        print(game, table)
        for name, times in measure(rules_of(options)).items():
            slow = quantiles(times, n=100, method="inclusive")[-1]
            figures = f"mean {fmean(times):6.2f} ms, 99% {slow:6.2f}, most {max(times):6.2f}"
            print(f"  {name:8}{figures}  ({len(times):,})", flush=True)
