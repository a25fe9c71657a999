from pathlib import Path

from paiyou.hosting.service.installing import InstallPlan
from paiyou.hosting.service.layout import Layout


async def test_restoring_over_postgres_needs_a_backup_first_even_with_no_upgrade(database, place, tmp_path):
    layout = Layout()
    plan = InstallPlan(layout.current, "", place, tmp_path, None, None, restore=tmp_path / "backup.db")
    assert not plan.is_upgrade(layout)
    assert plan.needs_backup(layout) == (not isinstance(place, Path))
