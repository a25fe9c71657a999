"""The commands that work on a server's data, for a host who reads only Chinese."""

import re
import sqlite3
from contextlib import closing

import pytest

from paiyou.hosting.backups.restoring import locked
from paiyou.hosting.service.layout import ROOT_VARIABLE, Layout
from tests.support.commands import paiyou
from tests.support.data_commands import done, refused


@pytest.fixture(autouse=True)
def in_chinese(monkeypatch, tmp_path):
    monkeypatch.setenv("LANGUAGE", "zh_CN")
    monkeypatch.chdir(tmp_path)


def says(text, wanted):
    """With no three English words in a row."""
    return wanted in text and not re.search(r"\b[A-Za-z]+ [a-z]+,? [a-z]+\b", text)


def test_backing_up_and_restoring(evening, tmp_path):
    assert says(done("backup", "a.db", "--data", evening), "（3 位玩家，1 场牌）备份到“a.db”")
    assert says(done("restore", "a.db", "--data", "new"), "恢复到数据目录“new”")
    assert says(done("restore", "a.db", "--data", "new", "--force"), "原来的数据留在")

    (tmp_path / "letter.txt").write_text("Dear all, " * 100)
    assert says(refused("backup", "a.db", "--data", evening), "“a.db”已经存在")
    assert says(refused("backup", "absent/a.db", "--data", evening), "找不到这个文件或目录")
    assert says(refused("backup", "b.db", "--data", "absent"), "没有牌友的数据")
    assert says(refused("restore", "a.db", "--data", "new"), "请加上 --force")
    assert says(refused("restore", "b.db", "--data", "new"), "找不到文件")
    assert says(refused("restore", "letter.txt", "--data", "other"), "这不是数据库文件")
    assert says(refused("restore", "a.db", "--data", "letter.txt"), "是文件，不是目录")
    with locked(evening):
        assert says(refused("restore", "a.db", "--data", evening, "--force"), "牌友正在运行")
    with closing(sqlite3.connect("a.db")) as newer, newer:
        newer.execute("UPDATE alembic_version SET version_num = '9999'")
    assert says(refused("restore", "a.db", "--data", "other"), "请先升级牌友")


def test_an_audit_keeps_the_mark_that_programs_look_for(evening):
    assert says(done("audit", "--data", evening), "全部对得上")
    with closing(sqlite3.connect(evening / "paiyou.db")) as database, database:
        database.execute("UPDATE players SET cards = cards + 1 WHERE name = 'Ann'")
    result = paiyou("audit", "--data", evening)
    assert (result.exit_code, "\nMISMATCH player " in result.stdout) == (1, True)
    assert says(result.stdout.splitlines()[-1], "有 1 处对不上")


def test_managing_the_operators(evening):
    for flags, wanted in [
        (["--list"], "还没有管理员"),
        ([], "admin 的管理密码"),
        ([], "原来的密码已经作废"),
        (["--list"], "admin\t密码生成于"),
        (["--invitation"], "邀请链接"),
        (["--revoke", "Bo"], "没有叫 Bo 的管理员"),
        (["--revoke"], "管理后台已经关闭"),
    ]:
        assert says(paiyou("admin", *flags, "--data", evening).output, wanted)


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("prot = 1", '"prot" 不是牌友的设置。最接近的是 port'),
        ("port = 70000", "my.toml 里的 port 不能是 70000：应该是 0 到 65535 之间的整数"),
        ("\nname = “牌友”", "第 2 行的格式不对：引号、空格和符号要用英文输入法"),
        ("port = 1\nport = 2\n", "同一项写了两次"),
        ('time_zone = "北京"', "没有这个时区。最接近的是 Asia/Shanghai"),
        ('database = "postgresql://a:b@c@d/e"', "database 不能这样写：密码里的 @"),
        ('https = "a:1"\nagree_tos = true', "应该是域名或 IP 地址"),
    ],
    ids=ascii,
)
def test_a_mistake_in_the_settings(tmp_path, text, wanted):
    (tmp_path / "my.toml").write_text(text, "utf-8")
    assert says(refused("audit", "--config", "my.toml"), wanted)


def test_the_language_chosen_in_setup_beats_the_locale_and_the_flag_beats_both(
    evening, tmp_path, monkeypatch
):
    for name, value in {"LANGUAGE": "en", ROOT_VARIABLE: tmp_path, "XDG_DATA_HOME": tmp_path}.items():
        monkeypatch.setenv(name, str(value))
    layout = Layout()
    for file in (layout.current, layout.settings):
        file.parent.mkdir(parents=True)
    layout.current.symlink_to(tmp_path)
    layout.settings.write_text(f"LANGUAGE=zh\nPAIYOU_DATA={evening}\n")
    assert "还没有管理员" in done("admin", "--list")
    assert "There are no operators" in done("admin", "--list", "--lang", "en")
