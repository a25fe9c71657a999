"""Seeded four-seat hands are dealt and played as they were by the release that had schema 0003."""

import json
from hashlib import sha256

import pytest

from tests.support.commands import ROOT, paiyou
from tests.support.fingerprints import fingerprints


def test_the_public_api_gives_the_same_views_moves_and_results():
    assert fingerprints() == json.loads((ROOT / "tests/data/seeded-hands.json").read_text("utf-8"))


@pytest.mark.parametrize(("game", "digest"), [("jiangchuan", "8b041ebb8212"), ("koudian", "747e60630786")])
def test_simulate_plays_the_same_hands(game, digest, tmp_path):
    out = tmp_path / "hands.jsonl"
    paiyou(
        "simulate",
        "--rules",
        game,
        "--hands",
        30,
        "--seed",
        5,
        "--bots",
        "steady,random,steady,steady",
        "--out",
        out,
    )
    records = map(json.loads, out.read_text("utf-8").splitlines())
    played = [[record[key] for key in ("hands", "wall", "moves", "dice", "proof")] for record in records]
    assert sha256(repr(played).encode()).hexdigest()[:12] == digest
