"""Play through the public API on one core, in decisions a second of CPU time, beside riichienv.

riichienv builds an observation for every decision, so Paiyou is made to build a view for each.
Random moves seldom win, and so leave scoring out. For the second table each engine first plays hands
that are mostly won, untimed, and is then timed on making the same moves again, observations included.
"""

from collections import defaultdict
from random import Random
from statistics import median
from time import process_time

from riichienv import ActionType, RiichiEnv

import paiyou
from paiyou.advice.bots.steady import steady_move
from paiyou.games import GAMES, rules_for
from paiyou.tiles.concealed import Concealed

HANDS = 40
ROUNDS = 41
PEER = "riichienv"
TABLES = {game: (game, {}) for game in GAMES} | {
    "koudian, wild": ("koudian", {"wild": "any"}),
    "sichuan, xueliu": ("sichuan", {"mode": "xueliu"}),
}


def play_peer(choose):
    """Gives the number of decisions, and of hands that were won."""
    env, decisions, won = RiichiEnv(seed=1, skip_mjai_logging=True), 0, 0
    for _ in range(HANDS):
        observations = env.reset()
        while not env.done():
            decisions += len(observations)
            observations = env.step(
                {seat: choose(seat, each, each.legal_actions()) for seat, each in observations.items()}
            )
        won += bool(env.win_results)
    return decisions, won


def play_paiyou(game, options, choose):
    decisions = won = 0
    for seed in range(HANDS):
        hand = paiyou.start_hand(game, options, seed=seed)
        while asked := hand.legal_moves():
            seat = next(iter(asked))
            view = hand.view(seat)
            hand.apply(seat, choose(seat, view, view.legal))
            decisions += 1
        won += hand.result.status == "won"
    return decisions, won


def toward_a_win(observation, actions):
    """For riichienv: win or declare if it can, claim nothing, and keep the hand nearest to complete."""

    def distance(action):
        if action.action_type in (ActionType.TSUMO, ActionType.RON):
            return -2
        if action.action_type in (ActionType.RIICHI, ActionType.PASS):
            return -1
        if action.action_type != ActionType.DISCARD:
            return 99
        rest = Concealed([tile // 4 for tile in observation.hand if tile != action.tile], seven_pairs=True)
        return rest.missing() - len(rest.useful()) / 100

    return min(actions, key=distance)


def at_random(play):
    chooser = Random(1)
    return lambda: play(lambda seat, seen, legal: chooser.choice(legal))


def as_rehearsed(play, strategy):
    places = defaultdict(list)  # By seat, since riichienv lists a claim window's seats in no fixed order.

    def noting(seat, seen, legal):
        move = strategy(seen, legal)
        places[seat].append(next(place for place, each in enumerate(legal) if each is move or each == move))
        return move

    def again():
        place = {seat: iter(own) for seat, own in places.items()}
        return play(lambda seat, seen, legal: legal[next(place[seat])])

    rehearsal = play(noting)
    assert again() == rehearsal
    return again


def report(title, players):
    def measure(play):
        started = process_time()
        decisions, won = play()
        return decisions / (process_time() - started), won / HANDS

    # The rounds take turns, so that a busy moment on the machine falls on all alike. The first warms up.
    _, *rounds = [{name: measure(play) for name, play in players.items()} for _ in range(ROUNDS + 1)]

    def ratio(name, other):
        return median(each[name][0] / each[other][0] for each in rounds)

    print(title)
    for name in players:
        rate, won = (median(each[name][column] for each in rounds) for column in (0, 1))
        ratios = "  ".join(f"{ratio(name, other):.2f} x {other}" for other in (PEER, "koudian"))
        print(f"  {name:15} {rate:8,.0f} decisions/s  {ratios}  {won:4.0%} of hands won")


def ours(game, options):
    return lambda choose: play_paiyou(game, options, choose)


def steady(game, options):
    rules = rules_for(game, options)
    return lambda view, _: steady_move(rules, view)


if __name__ == "__main__":
    report(
        "Random moves",
        {PEER: at_random(play_peer)} | {name: at_random(ours(*t)) for name, t in TABLES.items()},
    )
    report(
        "Moves that aim to win",
        {PEER: as_rehearsed(play_peer, toward_a_win)}
        | {name: as_rehearsed(ours(*table), steady(*table)) for name, table in TABLES.items()},
    )
