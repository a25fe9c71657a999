"""Fits the adviser's estimates by self-play, and writes them to src/paiyou/advice/expert/GAME.json.

It starts from nothing: `steady` bots play first, then two of them play two experts that use the first fit.
Each estimate is a Poisson regression of what was hidden, or came next, on what a seat could see.
"""

from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import msgspec
import numpy as np

from paiyou.advice.bots import BOTS
from paiyou.advice.expert import expert_move
from paiyou.advice.expert.parts.features import MOST_TURNS, others_of, pace_features, tile_features
from paiyou.advice.expert.parts.forecast import Weights
from paiyou.advice.expert.parts.payoffs import payoffs_of
from paiyou.advice.visible import unseen_counts
from paiyou.arena.simulation import play_hand
from paiyou.engine.hand import Hand
from paiyou.engine.moves import split_move
from paiyou.games import GAMES
from paiyou.tiles.kinds import KINDS

FITTED = Path(__file__).parents[1] / "src/paiyou/advice/expert"
STEADY_HANDS, STEADY_SEED = 3000, 1
MIXED_HANDS, MIXED_SEED = 400, 2
ONE_MOVE_IN = 7
SOON, LATER = slice(0, 3), slice(3, 7)
RIDGE = 1.0


def observe(played, number):
    """For some moves of a finished hand: the estimate's name, features, outcomes and exposures."""
    hand = Hand(played.rules, played.deal)
    for index, (seat, move) in enumerate(played.moves):
        if (index + number) % ONE_MOVE_IN == 0:
            yield from observe_tiles(hand, seat, played.moves[index:])
            yield observe_pace(hand.view(seat), seat, played)
        hand.apply(seat, move)


def observe_tiles(hand, seat, later_moves):
    view, payoffs = hand.view(seat), payoffs_of(hand.rules, False)
    unseen = np.array(unseen_counts(view))
    for other, features in zip(others_of(view, seat), tile_features(view, seat, unseen), strict=True):
        player = hand.board.players[other]
        held = np.array(player.concealed.counts)
        if player.declared or not payoffs.must_declare:
            waits = np.isin(KINDS, player.concealed.waits())
            yield "waits", features.T, waits, np.array(payoffs.by_discard) > 0
        yield "holds", features.T, held, unseen
        yield "kongs", features.T, held == 3, unseen == 3
        moves = [split_move(move) for mover, move in later_moves if mover == other]
        thrown = [tile for verb, tile in moves if verb == "discard"]
        for name, span in (("throws", SOON), ("throws_later", LATER)):
            yield (
                name,
                features.T,
                np.bincount(thrown[span], minlength=len(KINDS)),
                unseen * len(thrown[span]),
            )


def observe_pace(view, seat, played):
    turns = (view.draws_left - played.view(None).draws_left) / len(view.seats)
    ahead, lost = np.arange(MOST_TURNS), played.result.winner not in (seat, None)
    last = max(np.ceil(turns) - 1, 0)
    exposure = ahead <= last if lost else np.clip(turns - ahead, 0, 1)
    return "pace", pace_features(view, seat), (ahead == last) & lost, exposure


def gather(rows, rules, bots, seed, hands):
    for number in range(hands):
        for name, features, outcomes, exposures in observe(play_hand(rules, bots, seed, number).hand, number):
            kept = exposures > 0
            rows[name].append(np.column_stack([features, outcomes, exposures])[kept].astype(np.float32))


def regress(table):
    """Newton's method, from the best constant. Its steps are bounded, as rare outcomes make it overshoot."""
    features, outcomes, exposures = table[:, :-2], table[:, -2], table[:, -1]
    constant = np.flatnonzero((features == 1).all(axis=0))[0]
    weights = np.zeros(features.shape[1])
    weights[constant] = np.log(outcomes.sum() / exposures.sum())
    ridge = RIDGE * (np.arange(len(weights)) != constant)
    for _ in range(40):
        expected = exposures * np.exp(features @ weights.astype(np.float32))
        slope = (outcomes - expected) @ features - ridge * weights
        step = np.linalg.solve((features.T * expected) @ features + np.diag(ridge), slope)
        weights += step / max(np.abs(step).max(), 1)
        if np.abs(step).max() < 0.01:
            break
    return weights.round(3).tolist()


def fit(game):
    rules, rows, steady = GAMES[game](), defaultdict(list), BOTS["steady"]

    def weights():
        fitted = {name: regress(np.concatenate(parts)) for name, parts in rows.items()}
        return Weights(seats=rules.setup.seats, **fitted)

    gather(rows, rules, [steady] * rules.setup.seats, STEADY_SEED, STEADY_HANDS)
    first = weights()

    def expert(rules, seat, chance):
        return expert_move(rules, seat.view(), weights=first)

    gather(rows, rules, [expert, expert, steady, steady], MIXED_SEED, MIXED_HANDS)
    return weights()


if __name__ == "__main__":
    games = [game for game in GAMES if (FITTED / f"{game}.py").exists()]
    with ProcessPoolExecutor() as pool:
        for game, fitted in zip(games, pool.map(fit, games), strict=True):
            (FITTED / f"{game}.json").write_bytes(
                msgspec.json.encode(fitted).replace(b'],"', b'],\n"') + b"\n"
            )
