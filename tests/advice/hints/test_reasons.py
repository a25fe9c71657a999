"""Positions in which advice is easily worded wrongly."""

import json
from pathlib import Path

from paiyou.advice.hints.adviser import advise
from paiyou.records.record import record_from
from paiyou.records.replay import replay
from tests.support.staging import play, stage

RECORDS = (Path(__file__).parents[2] / "data/false-hints.jsonl").read_text().splitlines()


def reasons(hand, seat, language="en"):
    return {each.move: each.reason for each in advise(hand.rules, hand.view(seat), language)}


def reasons_at_end_of(number):
    keys = json.loads(RECORDS[number])
    return reasons(replay(record_from(keys)).hand, keys["seat"])


def test_a_pung_that_makes_the_hand_ready_names_its_waits():
    first, second = reasons_at_end_of(0), reasons_at_end_of(1)
    # Every 9 bamboo has been seen, and a 2 never wins.
    assert "wait for 6 bamboo (3 unseen)" in first["pung"]
    assert "4 bamboo by self-draw only" in second["pung"]
    assert not any("no nearer" in reason for reason in [*first.values(), *second.values()])


def test_nothing_is_promised_when_no_draw_is_left():
    for reason in reasons_at_end_of(2).values():
        assert reason.startswith("No tile is left to draw.")
        assert "better" not in reason


def test_a_wait_that_never_wins_is_neither_named_nor_counted():
    hand = stage("koudian", "456m789p34567s133z")
    assert "wait for 5 bamboo by self-draw only or 8 bamboo (7 unseen)." in reasons(hand, 0)["ready 1z"]
    assert "听5条（只能自摸）、8条，还剩7张。" in reasons(hand, 0, "zh")["ready 1z"]


def test_a_hand_that_is_already_ready_is_told_so():
    said = reasons(play(stage("jiangchuan", "4m", "123m456789p45s11z"), "0 discard 4m"), 1)
    assert (
        said["pass"] == "Your hand is already ready. You go on waiting for 3 bamboo or 6 bamboo (8 unseen)."
    )
    assert said["chow 234m"].startswith("Your hand is already ready.")
