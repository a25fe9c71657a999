"""What `setup` asks and shows. These are dry runs, so no server starts and no authority is contacted."""

import pytest

from tests.support.commands import ROOT, paiyou


@pytest.fixture
def root(tmp_path, monkeypatch):
    monkeypatch.setenv("_PAIYOU_ROOT", str(tmp_path))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    monkeypatch.setenv("LANGUAGE", "zh_CN")
    return tmp_path


def write(file, text):
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(text)


def test_it_asks_again_for_an_address_that_is_private_or_none_and_shows_its_changes(root):
    result = paiyou(
        "setup", "--dry-run", stdin="我不知道 啊\n172.17.0.5\nhttps://Mahjong.example.com/\n\n同意\nn\n"
    )
    assert result.exit_code == 0
    wanted = [
        "不是 IP 地址",
        "是内网地址",
        "https://mahjong.example.com ",
        "80 和 443",
        "备案",
        "自动备份",
        "都能加入",
    ]
    assert [each for each in wanted if each not in result.output] == []
    assert list(root.iterdir()) == []


def test_under_an_english_locale_the_first_question_is_in_both_languages(root, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "en_US")
    flags = ["setup", "--dry-run", "--no-https", "--invite-only"]
    assert "Admit only people with an invitation" in paiyou(*flags, stdin="\n").output
    assert "只让收到邀请的人加入" in paiyou(*flags, stdin="1\n").output


@pytest.mark.parametrize(
    ("flags", "told"),
    [
        ([], "加上 --https"),
        (["--yes"], "加上 --https"),
        (["--yes", "--https", "a.example.com"], "加上 --agree-tos"),
        (["--https", "10.0.0.8"], "内网地址"),
        (["--https", "a.example.com", "--no-https"], "只能选一个"),
        (["--yes", "--behind-proxy", "a.example.com/mahjong"], "设置写得不对"),
        (["--restore", "missing.db"], "找不到文件"),
        (["--htps", "a.example.com"], "选项写得不对"),
    ],
)
def test_a_mistake_is_explained_in_chinese(root, flags, told):
    result = paiyou("setup", "--dry-run", *flags)
    assert result.exit_code
    assert told in result.stderr


def test_it_refuses_a_system_without_systemd_and_a_copy_that_is_not_the_archive(root):
    assert "没有运行 systemd" in paiyou("setup").stderr
    (root / "run/systemd/system").mkdir(parents=True)
    assert "make dist" in paiyou("setup").stderr


def test_an_earlier_server_behind_a_proxy_keeps_its_address_and_is_not_asked_for_one(root):
    write(root / "etc/systemd/system/paiyou.service", (ROOT / "deploy/paiyou.service").read_text())
    write(
        root / "etc/paiyou/env",
        'PAIYOU_TRUSTED_PROXIES=10.0.0.2\n PAIYOU_PUBLIC_URL = "https://a.example.com"\n',
    )
    shown = paiyou("setup", "--dry-run", stdin="\n").output
    assert "网址是 https://a.example.com ，使用 8888 端口" in shown
    assert "不能再用" not in shown
    assert "https://a.example.com 不能再用" in paiyou("setup", "--dry-run", "--yes", "--no-https").output


def test_turning_https_on_overrides_the_settings_file_and_warns_that_the_link_changes(root):
    write(root / "etc/systemd/system/paiyou.service", (ROOT / "deploy/paiyou.service").read_text())
    write(root / "var/lib/paiyou/paiyou.toml", 'port = 8000\nhost = "127.0.0.1"\n')
    shown = paiyou("setup", "--dry-run", "--yes", "--https", "a.example.com", "--agree-tos").output
    assert "80 和 443" in shown
    assert "http://127.0.0.1:8000 不能再用" in shown


@pytest.mark.parametrize("file", ["paiyou.service", "paiyou.service.d/override.conf"])
def test_a_unit_that_names_other_data_is_not_replaced(root, file):
    write(
        root / "etc/systemd/system" / file,
        "[Service]\nExecStart=/opt/paiyou/bin/paiyou serve --data /srv/x\n",
    )
    assert "被改过" in paiyou("setup", "--dry-run", "--yes").stderr
