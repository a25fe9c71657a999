import json
from collections import Counter
from urllib.error import HTTPError
from urllib.request import urlopen

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from paiyou.advice.bots import BOTS
from paiyou.arena.simulation import play_hand
from paiyou.games import GAMES, rules_for
from paiyou.records.record import record_from, record_of
from paiyou.records.replay import replay
from tests.support.commands import MORE_CASES, RULE_CASES, json_lines, paiyou
from tests.support.folding import plain
from tests.support.fuzzing import damaged
from tests.support.playing import finished

PLAYED = st.builds(finished, st.sampled_from(list(GAMES)), st.integers(0, 30)).map(record_of)
PROVEN = [
    plain(play_hand(rules, [BOTS["steady"]] * rules.setup.seats, 1, 0).record(["A"] * rules.setup.seats))
    for rules in (rules_for("jiangchuan"), rules_for("koudian", {"seats": 3, "wild": "double"}))
]
DAMAGED = damaged(st.sampled_from([*RULE_CASES[::8], *MORE_CASES[::20], *PROVEN]))


@settings(max_examples=150)
@given(DAMAGED)
def test_the_commands_give_a_verdict_on_any_damaged_record(record):
    text = json.dumps(record)
    result = paiyou("replay", "-", "--json", stdin=text)
    [verdict] = json_lines(result)
    assert result.exit_code == (verdict["status"] in ("illegal", "invalid"))
    assert paiyou("replay", "-", stdin=text).exit_code == result.exit_code


def what_is_proven(record):
    checked = record_from(record)
    hands = [sorted(hand) for hand in checked.deal.hands]
    dice = [record["dice"][key] for key in ("first", "second_roller", "second")]
    return checked.deal.dealer, hands, checked.deal.wall, checked.deal.lots, dice, record["proof"]["secret"]


@pytest.mark.parametrize("whole", PROVEN, ids=lambda record: record["rules"])
def test_a_damaged_record_verifies_only_if_its_deal_is_whole_and_its_moves_legal(whole):
    def verifies(record):
        result = paiyou("verify", "-", stdin=json.dumps(record))
        assert result.stdout.endswith(f"{1 - result.exit_code} of 1 verified\n")
        return result.exit_code == 0

    verdicts = Counter()

    @settings(max_examples=100)
    @given(damaged(st.just(whole)))
    def check(record):
        verdicts[verified := verifies(record)] += 1
        if verified:
            assert what_is_proven(record) == what_is_proven(whole)
            assert not replay(record_from(record)).error

    assert verifies(whole)
    check()
    assert verdicts[False] > verdicts[True]


@given(PLAYED, st.data())
def test_reordered_moves_are_legal_exactly_as_far_as_the_verdict_says(record, data):
    def verdict(moves):
        return replay(record_from(record | {"moves": moves})).verdict()

    moves, places = list(record["moves"]), st.integers(0, len(record["moves"]) - 1)
    moves.insert(data.draw(places), moves.pop(data.draw(places)))
    whole = verdict(moves)
    if whole["status"] == "illegal":
        before = verdict(moves[: whole["move"]])
        seat, move = moves[whole["move"]].split(" ", 1)
        assert before["status"] != "illegal"
        assert move not in plain(before).get("legal", {}).get(seat, ())
    elif whole["status"] != "playing":
        assert sum(whole["deltas"]) == 0


def test_the_server_replays_or_refuses_any_upload(serve):
    server = serve(flags=["--no-rate-limits"])

    @settings(max_examples=200)
    @given(DAMAGED.map(lambda record: json.dumps(record).encode()) | st.binary(max_size=40))
    def upload(body):
        try:
            with urlopen(f"{server.url}/api/replays", body) as answer:
                assert json.load(answer)["playback"]["views"]
        except HTTPError as refusal:
            assert (refusal.status, json.load(refusal)["error"]) == (400, "bad_record")

    upload()
