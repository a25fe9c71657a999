"""Each ends with every table playing, no move lost, and the audit passing: see `Trial.load`."""

import pytest

from tests.support import faults


@pytest.mark.parametrize(
    ("fault", "rounds"),
    [
        (faults.kills, 3),
        (faults.kills_on_postgres, 1),
        (faults.frozen_owner, 1),
        (faults.rolling_upgrade, 1),
        (faults.wrong_routing, 3),
        (faults.database_restarts, 1),
        (faults.full_disk, 1),
        (faults.unknown_commits, 2),
        (faults.broken_log, 1),
    ],
)
async def test_players_reconnect_and_no_move_is_lost(trial, fault, rounds):
    await fault(trial, rounds)
    assert trial.report.reconnects > 0


async def test_a_server_that_loses_the_database_loses_its_tables(trial):
    await faults.cut_off_server(trial, 1)
    assert "The database failed" in trial.servers[0].log


@pytest.mark.parametrize("fault", [faults.deaf_socket, faults.flooding_socket])
async def test_a_bad_socket_disturbs_no_other(trial, fault):
    await fault(trial, 2)
    assert trial.report.reconnects == 0
