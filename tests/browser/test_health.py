from playwright.sync_api import expect

from paiyou.hosting.backups.folder import BackupFailure, record_outcome
from tests.browser.test_console import check, sign_in
from tests.support.console import credential_for


def test_the_health_panel_opens_by_itself_on_a_problem(server, phone):
    operator = phone(server, size=(320, 568)).open("/console")
    sign_in(operator, credential_for(server))
    check(operator, "没有问题")
    expect(operator.page.get_by_text("数据完好")).to_be_hidden()
    (server.data / "backups").mkdir(exist_ok=True)
    record_outcome(server.data / "backups", BackupFailure("disk_full", "", 0))
    check(operator.open("/console"), "原因是磁盘满了")
    record_outcome(server.data / "backups", None)
    operator.tap("重新检查")
    operator.sees("没有问题")
