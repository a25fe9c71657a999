import json

import pytest

from paiyou.records.proof import digest
from paiyou.tiles.notation import format_tiles, parse_tiles
from tests.support.commands import paiyou


@pytest.fixture
def records(tmp_path):
    paiyou("simulate", "--rules", "koudian", "--hands", 3, "--out", tmp_path / "out")
    return [json.loads(line) for line in (tmp_path / "out").read_text().splitlines()]


def verify(records):
    return paiyou("verify", "-", stdin="\n".join(map(json.dumps, records)))


def test_simulated_hands_verify(records):
    result = verify(records)
    assert (result.exit_code, result.stdout) == (0, "3 of 3 verified\n")


@pytest.mark.parametrize("seats", [2, 3])
def test_the_proof_covers_the_wild_kind_and_has_a_slot_for_each_seat(seats, tmp_path):
    options = "--option", f"seats={seats}", "--option", "wild=honour"
    paiyou("simulate", "--rules", "koudian", "--hands", 1, *options, "--out", tmp_path / "out")
    record = json.loads((tmp_path / "out").read_text())
    assert verify([record]).exit_code == 0
    other_kind = {"wild": "1z" if record["lots"]["wild"] != "1z" else "2z"}
    assert "but the shuffle draws" in verify([record | {"lots": other_kind, "moves": []}]).stdout
    four_slots = record["proof"] | {"values": [None] * 4, "commitments": [None] * 4}
    assert f"for each of {seats} seats" in verify([record | {"proof": four_slots}]).stdout


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda r: r.pop("proof"), "the proof is missing"),
        (lambda r: r.pop("dice"), "the dice are missing"),
        (lambda r: r["proof"].update(secret="zz"), "malformed"),
        (lambda r: r["proof"].update(secret="00" * 32), "secret does not match"),
        (lambda r: r["proof"].update(secret="00" * 32, secret_hash=digest("00" * 32)), "tiles are not those"),
        (lambda r: r["proof"].update(values=["00" * 32, None, None, None]), "value 0 does not match"),
        (lambda r: r.update(wall=format_tiles(parse_tiles(r["wall"])[::-1])), "of the wall is"),
        (lambda r: r.update(hands=[r["hands"][seat] for seat in (2, 1, 0, 3)]), "seat 0's tiles"),
        (lambda r: r["dice"].update(second=[7 - r["dice"]["second"][0], 1]), "the dice are not those"),
        (lambda r: r["proof"].update({"\ud800": 1}), "malformed"),
        (lambda r: r["moves"].insert(0, "1 win"), "move 0"),
        (lambda r: r.update(wall="1m"), "the wall has 1 tiles"),
    ],
)
def test_a_changed_hand_is_named_with_the_cause(records, change, cause):
    change(records[1])
    result = verify(records)
    assert result.exit_code == 1
    assert result.stdout.startswith("Hand 2 FAILED, line 2: ")
    assert cause in result.stdout
    assert result.stdout.endswith("2 of 3 verified\n")
