"""What each of the adviser's ideas is worth: `expert` with it, less `expert` without, on the same walls.

Usage: python -m bench.ideas GAME WALLS
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import numpy as np

from bench.luck import luck_of, without_luck
from paiyou.advice.bots import BOTS
from paiyou.advice.expert import expert_move
from paiyou.advice.expert.parts.tuning import Tuning
from paiyou.arena.duplicate import half_interval, seated_from
from paiyou.arena.simulation import play_hand
from paiyou.games import GAMES

SEED = 200
IDEAS = {
    "jiangchuan": ("searched", "caution", "tempo", "patterns", "feats", "face_up"),
    "koudian": ("searched", "caution", "kong_hopes", "patience"),
}


def play_wall(game, tuning, number):
    """The mean of its hands' points, then of their luck."""

    def expert(rules, seat, chance):
        return expert_move(rules, seat.view(), tuning)

    rules, rows = GAMES[game](), []
    for seat in range(rules.setup.seats):
        bots = seated_from(seat, [expert, *[BOTS["steady"]] * (rules.setup.seats - 1)])
        hand = play_hand(rules, bots, SEED, number).hand
        rows.append([hand.result.deltas[seat], *luck_of(hand, seat)])
    return np.mean(rows, axis=0)


def main(game, walls):
    with ProcessPoolExecutor() as pool:

        def play(tuning):
            return np.array(list(pool.map(partial(play_wall, game, tuning), range(walls), chunksize=5)))

        with_all = play(Tuning())
        for idea in IDEAS[game]:
            difference = with_all - play(Tuning(**{idea: 0}))
            gains = without_luck(difference[:, 0], difference[:, 1:])
            print(f"{idea:12}{gains.mean():+.2f} ± {half_interval(gains.tolist()):.2f}", flush=True)


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]))
