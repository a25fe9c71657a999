import json
from statistics import stdev

import pytest

from paiyou.games import GAMES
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


def test_duplicate_play_seats_the_first_bot_in_each_seat_of_each_wall(tmp_path):
    flags = "--hands", 9, "--bots", "casual,steady,steady,random", "--out", tmp_path / "out", "--json"
    (totals,) = json_lines(paiyou("simulate", "--rules", "koudian", "--duplicate", *flags))
    records = [json.loads(line) for line in (tmp_path / "out").read_text().splitlines()]
    assert [record["players"].index("casual") for record in records] == [0, 1, 2, 3] * 9
    assert [record["wall"] for record in records] == [
        first["wall"] for first in records[::4] for _ in range(4)
    ]
    replayed = json_lines(paiyou("replay", tmp_path / "out", "--json"))
    points = [line["deltas"][number % 4] for number, line in enumerate(replayed)]
    by_wall = [sum(points[start : start + 4]) / 4 for start in range(0, 36, 4)]
    assert totals["points_per_hand"] == pytest.approx(sum(points) / 36)
    assert totals["ci95"] == pytest.approx(1.96 * stdev(by_wall) / 3)
    assert totals["win_rate"] == sum(line.get("winner") == n % 4 for n, line in enumerate(replayed)) / 36
    assert 0 < totals["deal_in_rate"] < 1 - totals["win_rate"]


def test_steady_against_itself_makes_exactly_nothing():
    result = paiyou("simulate", "--rules", "jiangchuan", "--duplicate", "--hands", 3)
    assert "steady, in each seat: +0.00 ± 0.00 points a hand" in result.stdout


@pytest.mark.parametrize(("seats", "wild"), [(2, "none"), (3, "double")])
def test_fewer_seats_take_as_many_bots_and_as_many_hands_a_wall(seats, wild):
    flags = (
        "simulate",
        "--rules",
        "koudian",
        "--option",
        f"seats={seats}",
        "--option",
        f"wild={wild}",
        "--json",
    )
    (plain,), (duplicate,) = (
        json_lines(paiyou(*flags, "--hands", 5, *more)) for more in ([], ["--duplicate"])
    )
    assert (len(plain["bots"]), sum(plain["points"]), sum(plain["wins"]) + plain["drawn"]) == (seats, 0, 5)
    assert (duplicate["hands"], duplicate["points"]) == (5 * seats, [0] * seats)
    assert f"needs {seats} names" in paiyou(*flags, "--bots", "steady,steady,steady,steady").stderr


def test_one_wall_has_no_interval():
    flags = "simulate", "--rules", "koudian", "--duplicate", "--hands", 1
    assert json_lines(paiyou(*flags, "--json"))[0]["ci95"] is None
    assert "+0.00 points a hand" in paiyou(*flags).stdout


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
