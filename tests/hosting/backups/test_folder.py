from datetime import date, timedelta

from paiyou.hosting.backups.folder import backup_status, daily_file, thin, thin_upgrades, upgrade_file

TODAY = date(2026, 12, 29)  # A Tuesday.


def back_up(folder, day):
    daily_file(folder, day).touch()
    thin(folder, day)


def days_kept(folder):
    return sorted((TODAY - date.fromisoformat(file.stem[7:])).days for file in folder.glob("paiyou-2*.db"))


def test_seven_daily_and_four_weekly_backups_are_kept(tmp_path):
    for ago in range(100, -1, -1):
        back_up(tmp_path, TODAY - timedelta(ago))
    assert days_kept(tmp_path) == [0, 1, 2, 3, 4, 5, 6, 7, 9, 16, 23]


def test_a_server_that_is_seldom_on_keeps_as_many(tmp_path):
    for ago in range(600, -1, -30):
        back_up(tmp_path, TODAY - timedelta(ago))
    assert days_kept(tmp_path) == list(range(0, 301, 30))


def test_backups_made_under_a_fast_clock_push_out_no_later_ones(tmp_path):
    for ago in [*range(-365, -375, -1), 2, 1, 0]:
        back_up(tmp_path, TODAY - timedelta(ago))
    assert days_kept(tmp_path)[-3:] == [0, 1, 2]


def test_other_files_are_left_alone(tmp_path):
    others = {
        tmp_path / name for name in ("paiyou-mine.db", "paiyou-2020-01-01-0930.db", "paiyou-2020-99-99.db")
    }
    for file in (*others, *(upgrade_file(tmp_path, each) for each in ("0001", "0002", "0003"))):
        file.touch()
    for ago in range(60, -1, -1):
        back_up(tmp_path, TODAY - timedelta(ago))
    thin_upgrades(tmp_path, upgrade_file(tmp_path, "0001"))
    assert others < set(tmp_path.iterdir())
    assert {file.stem[-4:] for file in tmp_path.glob("before-*")} == {"0001", "0003"}


def test_a_failure_that_could_not_be_written_down_is_a_full_disk(tmp_path):
    assert backup_status(tmp_path / "absent") == (None, None, None)
    (tmp_path / "last-failure.json").touch()
    assert backup_status(tmp_path).failure.cause == "disk_full"
