"""Random legal play on one core, in decisions a second, beside riichienv."""

import random
from statistics import median
from time import perf_counter

from riichienv import RiichiEnv

from paiyou.advice.bots import BOTS
from paiyou.arena.simulation import play_hand
from paiyou.games import GAMES

HANDS = 300
ROUNDS = 7


def riichienv_decisions(seed):
    env, chooser, decisions = RiichiEnv(seed=seed, skip_mjai_logging=True), random.Random(seed), 0
    for _ in range(HANDS):
        observations = env.reset()
        while not env.done():
            decisions += len(observations)
            observations = env.step(
                {seat: chooser.choice(o.legal_actions()) for seat, o in observations.items()}
            )
    return decisions


def paiyou_decisions(game):
    rules, bots = GAMES[game](), [BOTS["random"]] * 4
    return lambda seed: sum(len(play_hand(rules, bots, seed, number).hand.moves) for number in range(HANDS))


def rate(play, seed):
    started = perf_counter()
    return play(seed) / (perf_counter() - started)


players = {"riichienv": riichienv_decisions} | {game: paiyou_decisions(game) for game in GAMES}
# The rounds take turns, so that a busy moment on the machine falls on all alike.
rounds = [{name: rate(play, seed) for name, play in players.items()} for seed in range(ROUNDS)]
for name in players:
    ratio = median(each[name] / each["riichienv"] for each in rounds)
    print(f"{name:12} {median(each[name] for each in rounds):8,.0f} decisions/s  {ratio:.2f} x riichienv")
