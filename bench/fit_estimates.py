"""Fits the adviser's estimates, and writes them to src/paiyou/advice/expert/GAME.json.

Usage: python -m bench.fit_estimates [GAME ...]

Each estimate is a Poisson regression of what was hidden, or came next, on what a seat could see. No `expert`
plays in the seeded hands, so the result does not depend on the estimates that it replaces.
"""

import sys
from collections import defaultdict
from pathlib import Path

import msgspec
import numpy as np

from paiyou.advice.bots import BOTS
from paiyou.advice.expert import expert_of
from paiyou.advice.expert.parts.features import MOST_TURNS, others_of, pace_features, tile_features
from paiyou.advice.expert.parts.forecast import Weights
from paiyou.advice.specimens import won_on_discards
from paiyou.advice.visible import is_fixed, opponents_of, own_holding, unseen_counts
from paiyou.advice.waits import price_waits
from paiyou.arena.simulation import play_hand
from paiyou.engine.hand import Hand
from paiyou.engine.moves import split_move
from paiyou.games import GAMES
from paiyou.tiles.kinds import KINDS

FITTED = Path(__file__).parents[1] / "src/paiyou/advice/expert"
HANDS, SEED = 1500, 1
CASUAL_SEAT_ONE_HAND_IN = 3
ONE_MOVE_IN = 7
SOON, LATER = slice(0, 3), slice(3, 7)
RIDGE = 1.0


def observe(played, number):
    """For some moves of a finished hand: the estimate's name, features, outcomes and exposures."""
    hand, course = Hand(played.rules, played.deal), course_of(played)
    for index, (seat, move) in enumerate(played.moves):
        if (index + number) % ONE_MOVE_IN == 0 and hand.ask.kind != "sealed":
            yield from observe_tiles(hand, seat, played.moves[index:])
            yield observe_pace(hand.view(seat), course[index:])
        hand.apply(seat, move)


def observe_tiles(hand, seat, later_moves):
    rules, view = hand.rules, hand.view(seat)
    unseen, opponents = np.array(unseen_counts(view)), opponents_of(view, seat)
    by_seat = tile_features(rules, view, seat, unseen).swapaxes(1, 2).astype(np.float32)
    for other, features in zip(others_of(view, seat), by_seat, strict=True):
        held = np.array(hand.board.players[other].concealed.counts)
        yield "holds", features, held, unseen
        if other not in opponents:
            continue
        if is_fixed(view.seats[other]) or not rules.declares:
            winnable = np.bincount(won_on_discards(rules), minlength=len(KINDS))
            yield "waits", features, np.bincount(waits_of(hand, other), minlength=len(KINDS)), winnable
        yield "kongs", features, held == 3, unseen == 3
        moves = [split_move(move) for mover, move in later_moves if mover == other]
        thrown = [tile for verb, tile in moves if verb == "discard"]
        for name, span in (("throws", SOON), ("throws_later", LATER)):
            yield name, features, np.bincount(thrown[span], minlength=len(KINDS)), unseen * len(thrown[span])


def waits_of(hand, seat):
    """The discards that a seat would win on."""
    if hand.missing(seat) > 1:
        return []
    view = hand.view(seat)
    waits = price_waits(hand.rules, view, own_holding(hand.rules, view))
    return [wait.tile for wait in waits if wait.by_discard]


def course_of(played):
    """For each move: the seats in play, who won by it, and the part of a turn that was drawn after it."""
    hand, course = Hand(played.rules, played.deal), []
    board = hand.board
    for seat, move in played.moves:
        in_play, left, wins = (
            [each.seat for each in board.in_play],
            board.wall.draws_left,
            hand.view(None).wins,
        )
        hand.apply(seat, move)
        winners = [win.winner for win in hand.view(None).wins[len(wins) :]]
        course.append((in_play, winners, (left - board.wall.draws_left) / len(in_play)))
    return course


def observe_pace(view, course):
    wins, exposures, now = np.zeros(MOST_TURNS), np.zeros(MOST_TURNS), 0.0
    for in_play, winners, passed in course:
        if now < MOST_TURNS:
            wins[max(int(now - 1e-9), 0)] += len(set(winners) - {view.seat})
            exposures[int(now + 1e-9) % MOST_TURNS] += passed * len(set(in_play) - {view.seat})
        now += passed
    return "pace", pace_features(view, view.seat), wins, exposures / (len(view.seats) - 1)


def regress(table):
    """Newton's method, from the best constant. Its steps are bounded, as rare outcomes make it overshoot."""
    features, outcomes, exposures = table[:, :-2], table[:, -2], table[:, -1]
    constant = np.flatnonzero((features == 1).all(axis=0))[0]
    weights = np.zeros(features.shape[1])
    weights[constant] = np.log(outcomes.sum() / exposures.sum())
    ridge = RIDGE * (np.arange(len(weights)) != constant)
    for _ in range(40):
        slope, curve = -ridge * weights, np.diag(ridge)
        # In double precision, so that rounding doesn't show in the result, and in parts, to spare memory.
        for part in np.array_split(table, len(table) // 4096 + 1):
            rows = part[:, :-2].astype(float)
            expected = part[:, -1] * np.exp(rows @ weights)
            slope += (part[:, -2] - expected) @ rows
            rows *= np.sqrt(expected)[:, None]
            curve += rows.T @ rows
        step = np.linalg.solve(curve, slope)
        weights += step / max(np.abs(step).max() / 2, 1)
        if np.abs(step).max() < 0.01:
            break
    return (weights.round(3) + 0.0).tolist()


def fit(rules):
    rows, seats = defaultdict(list), rules.setup.seats
    for number in range(HANDS):
        first = "steady" if number % CASUAL_SEAT_ONE_HAND_IN else "casual"
        played = play_hand(rules, [BOTS[first], *[BOTS["steady"]] * (seats - 1)], SEED, number).hand
        for name, features, outcomes, exposures in observe(played, number):
            rows[name].append(np.column_stack([features, outcomes, exposures])[exposures > 0].astype("f4"))
    fitted = {}
    for name in list(rows):
        table = np.concatenate(rows.pop(name))
        fitted[name] = regress(table) if len(table) else []
    return Weights(seats=seats, **fitted)


if __name__ == "__main__":
    for game in sys.argv[1:] or filter(expert_of, GAMES):
        tables = {name: fit(GAMES[game](options)) for name, options in expert_of(game).TABLES.items()}
        text = msgspec.json.encode(tables).replace(b'],"', b'],\n"').replace(b'},"', b'},\n"')
        (FITTED / f"{game}.json").write_bytes(text + b"\n")
