import pytest

from paiyou.rules import GAMES
from tests.support.commands import json_lines, paiyou


@pytest.mark.parametrize("game", GAMES)
def test_a_seed_repeats_its_hands_and_their_records_replay(game, tmp_path):
    def run(seed, name):
        bots = "steady,random,steady,random"
        flags = "--hands", 40, "--seed", seed, "--bots", bots, "--out", tmp_path / name, "--json"
        return json_lines(paiyou("simulate", "--rules", game, *flags))[0], (tmp_path / name).read_text()

    (totals, records), (_, again), (_, other) = run(1, "a"), run(1, "b"), run(2, "c")
    assert records == again != other
    replayed = json_lines(paiyou("replay", tmp_path / "a", "--json"))
    assert len(replayed) == totals["hands"] == 40
    assert [sum(line["deltas"][seat] for line in replayed) for seat in range(4)] == totals["points"]
    assert totals["wins"][0] + totals["wins"][2] > 20 > totals["wins"][1] + totals["wins"][3]
    assert totals["decisions"] > 0 < totals["seconds"]


def test_options_reach_the_rules(tmp_path):
    options = "--option", "seven_pairs=true", "--option", "ready_min=6"
    paiyou("simulate", "--rules", "koudian", "--hands", 1, *options, "--out", tmp_path / "out")
    assert '"ready_min": 6, "seven_pairs": true' in (tmp_path / "out").read_text()


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--rules", "poker"], "the games are jiangchuan, koudian"),
        (["--rules", "koudian", "--bots", "steady,clever"], 'unknown bot "clever"'),
        (["--rules", "koudian", "--bots", "steady,random"], "needs 4 names"),
        (["--rules", "koudian", "--option", "ready_min=5"], "its values are 3, 6"),
        (["--rules", "koudian", "--out", "no/such/folder/file"], "cannot write"),
    ],
)
def test_a_wrong_flag_gets_one_line(flags, cause):
    result = paiyou("simulate", *flags)
    assert result.exit_code == 1
    assert cause in result.stderr
    assert result.stderr.count("\n") == 1
