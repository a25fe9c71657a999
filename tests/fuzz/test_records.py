import json
from urllib.error import HTTPError
from urllib.request import urlopen

import msgspec
from hypothesis import given, settings
from hypothesis import strategies as st

from paiyou.records.proof import Proof
from paiyou.records.record import record_from, record_of
from paiyou.records.replay import replay
from tests.support.commands import RULE_CASES, json_lines, paiyou
from tests.support.folding import plain
from tests.support.fuzzing import damaged
from tests.support.playing import finished

_EXTRAS = {"players": list("ABCD"), "proof": msgspec.to_builtins(Proof.of_secret_alone("ab" * 32))}
PLAYED = st.builds(finished, st.sampled_from(["jiangchuan", "koudian"]), st.integers(0, 30)).map(record_of)
DAMAGED = damaged(st.sampled_from([plain(case | _EXTRAS) for case in RULE_CASES[::5]]))


@settings(max_examples=150)
@given(DAMAGED)
def test_the_commands_give_a_verdict_on_any_damaged_record(record):
    text = json.dumps(record)
    result = paiyou("replay", "-", "--json", stdin=text)
    [verdict] = json_lines(result)
    assert result.exit_code == (verdict["status"] in ("illegal", "invalid"))
    assert paiyou("replay", "-", stdin=text).exit_code == result.exit_code
    assert "0 of 1 verified" in paiyou("verify", "-", stdin=text).stdout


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
