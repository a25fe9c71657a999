import tomllib
from ipaddress import ip_network

import pytest
from hypothesis import given
from hypothesis import strategies as st

from paiyou.server.config.keys import KEYS, PATH_KEYS, VARIABLES, BadConfig
from paiyou.server.config.reading import read_config
from paiyou.server.config.values import Config
from tests.support.commands import ROOT, paiyou

EXAMPLE = ROOT / "docs/host/paiyou.toml"


@pytest.fixture
def read(tmp_path):
    """The settings of a data folder whose file holds this."""

    def settings(text="", environment=(), **flags):
        (tmp_path / "paiyou.toml").write_bytes(text.encode() if isinstance(text, str) else text)
        return read_config(None, {"data": tmp_path, **flags}, dict(environment))

    return settings


def test_the_example_gives_every_key_at_its_default():
    example = read_config(EXAMPLE, {}, {})
    assert example == Config("0.0.0.0", 8888, example.folder, folder=example.folder, file=EXAMPLE)
    written = tomllib.loads(EXAMPLE.read_text("utf-8"))
    keys = {f"{a}.{b}" for a, inner in written.items() if isinstance(inner, dict) for b in inner} | {*written}
    assert [key for key in KEYS if key not in keys and not key.startswith("cards.costs.")] == []


def test_flags_beat_the_environment_which_beats_the_file(read):
    text = 'name = "a"\nhost = "a"\nport = 1\n[cards]\nwelcome = 5\ncosts = {8-hands = 1, 1-hours = 1}'
    environment = {
        "PAIYOU_HOST": "b",
        "PAIYOU_PORT": "2",
        "PAIYOU_NAME": "",
        "PAIYOU_CARDS_ENABLED": "false",
        "PAIYOU_CARDS_COSTS_8_HANDS": "7",
        "PAIYOU_REWARDS_CHECK_IN": "4, 5",
        "PAIYOU_TRUSTED_PROXIES": "10.0.0.0/8,::1",
    }
    config = read(text, environment, port=3, host=None)
    assert (config.name, config.host, config.port, config.rewards.check_in) == ("a", "b", 3, (4, 5))
    assert (config.cards.enabled, config.cards.welcome) == (False, 5)
    assert config.cards.costs == {"8-hands": 7, "1-hours": 1}
    assert config.trusted_proxies == (ip_network("10.0.0.0/8"), ip_network("::1"))


def test_the_file_is_named_by_flag_or_variable_or_lies_in_the_data_folder(tmp_path):
    for name in ("paiyou", "flag", "variable"):
        (tmp_path / f"{name}.toml").write_text(f'name = "{name}"\ndata = "kept"')
    folder = {"PAIYOU_DATA": str(tmp_path)}
    variable = {"PAIYOU_CONFIG": str(tmp_path / "variable.toml")}
    assert read_config(None, {}, folder).name == "paiyou"
    assert read_config(None, {}, folder | variable).name == "variable"
    by_flag = read_config(tmp_path / "flag.toml", {}, variable)
    assert (by_flag.name, by_flag.place) == ("flag", tmp_path / "kept")
    with pytest.raises(BadConfig, match=r"absent\.toml: No such file"):
        read_config(tmp_path / "absent.toml", {}, {})
    (tmp_path / "paiyou.toml").rename(tmp_path / "paiyou.toml.txt")
    with pytest.raises(BadConfig, match=r"take the \.txt off"):
        read_config(None, {}, folder)


@pytest.mark.parametrize(
    ("written", "address"),
    [("9188", ("127.0.0.1", 9188)), ('"10.0.0.5:1"', ("10.0.0.5", 1)), ('"[::1]:0"', ("::1", 0))],
)
def test_the_metrics_address(read, written, address):
    assert read(f"metrics = {written}").metrics == read(metrics=written.strip('"')).metrics == address


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gbk"])
def test_a_file_is_read_as_windows_saves_it(read, tmp_path, encoding):
    text = 'name = "江川 · 牌友"\r\ntls_cert = "D:\\new\\证书.pem"\r\ntls_key = "C:\\\\Users\\\\key.pem"\r\n'
    config = read(text.encode(encoding))
    assert config.name == "江川 · 牌友"
    assert config.tls == (tmp_path / r"D:\new\证书.pem", tmp_path / r"C:\Users\key.pem")


@pytest.mark.parametrize("name", ["江川牌友", "老李家", "王", "扣点点", "❤️岁月静好❤️", "🀄🀄🀄"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "gb18030"])
def test_a_short_file_is_not_taken_for_another_encoding(read, name, encoding):
    assert read(f'name = "{name}"'.encode(encoding)).name == name


def test_a_tilde_is_the_home_folder_wherever_a_path_is_given(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    (tmp_path / "my.toml").write_text('[backups]\nfolder = "~/kept"')
    config = read_config(
        None,
        {"tls_key": "~/k"},
        {"PAIYOU_DATA": "~/x", "PAIYOU_CONFIG": "~/my.toml", "PAIYOU_TLS_CERT": "~/c"},
    )
    assert [config.place, config.backup_folder, *config.tls] == [
        tmp_path / name for name in ("x", "kept", "c", "k")
    ]


@pytest.mark.parametrize("variable", [name for name, key in VARIABLES.items() if key not in PATH_KEYS])
def test_a_variable_in_gbk_is_refused_by_name(variable):
    with pytest.raises(BadConfig, match=f"{variable} cannot be .*not UTF-8"):
        read_config(EXAMPLE, {}, {variable: "牌友".encode("gbk").decode(errors="surrogateescape")})


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("prot = 1", 'no key "prot". The nearest is port'),
        ('timezone = "UTC"', "The nearest is time_zone"),
        ("welcome = 1", "The nearest is cards.welcome"),
        ("[limits]\nwelcome = 1", "The nearest is cards.welcome"),
        ("[limits]\nport = 1", "port is under [limits]. Move it above"),
        ("[reward]", 'no section "reward". The nearest is rewards'),
        ("cards = false", "cards is a section"),
        ("[cards.costs]\n8-hand = 1", "The nearest is cards.costs.8-hands"),
        ("port = 70000", "port cannot be 70000: it must be a whole number from 0 to 65535"),
        ('[cards]\nenabled = "no"', 'cards.enabled cannot be "no": it must be true or false'),
        ("[rewards]\ncheck_in = []", "a list of 1 to 31 in [ ], each a whole number from 0 to 10000"),
        ('log_format = "jsno"', "one of auto, json, text. The nearest is json"),
        ('time_zone = "new york"', "The nearest is America/New_York"),
        ('time_zone = "Asia/Beijing"', "The nearest is Asia/Shanghai"),
        ('time_zone = "../../etc"', "no time zone has this name"),
        ('metrics = "host"', "a host and a port"),
        (f'name = "{"名" * 41}"', "at most 40 characters"),
        ("\nname = 牌友", 'line 2, column 8). Put text in "quotes"'),
        ("name = “牌友”", "English keyboard"),
        ("[cards]\nenabled = False", "Write true or false"),
        ('contact = "C:\\Users"', "'single quotes'"),
        ('name = "Café"'.encode("cp1252"), "Save it as UTF-8"),
        (f'public_url = "https://{"a" * 3000}.cn"', "at most 253 characters"),
        (f'host = "{"a" * 5000}"', "limit of 4,096 characters"),
        ("port = " + "[" * 5000, "too deep"),
        ("#" * 70_000, "larger than the limit"),
    ],
    ids=lambda value: ascii(value[:24]),
)
def test_a_mistake_in_the_file_is_named(read, text, told):
    with pytest.raises(BadConfig, match=r"paiyou\.toml") as caught:
        read(text)
    assert told in str(caught.value)


@pytest.mark.parametrize(
    ("name", "told"),
    [
        ("PAIYOU_PORT", 'PAIYOU_PORT cannot be "many": it must be a whole number'),
        ("PAIYOU_LIMIT_SOCKETS", "The nearest is PAIYOU_LIMITS_SOCKETS"),
        ("PAIYOU_DATABASE_URL", "The nearest is PAIYOU_DATABASE"),
    ],
)
def test_a_mistake_in_the_environment_is_named(read, name, told):
    with pytest.raises(BadConfig, match=told):
        read(environment={name: "many"})


def test_a_database_password_is_never_printed(tmp_path, postgres):
    url = postgres.url("absent").replace("paiyou@", "paiyou:hunter2@")
    runs = [["--database", each] for each in (url, url.replace("hunter2", "a@hunter2"), f"my{url}")]
    runs += [["--data", url], ["--config", url]]
    for line in (f"database = {url}", f'database = ["{url}"]', f'port = "{url}"', f'databse = "{url}"'):
        runs.append(["--config", tmp_path / f"{len(runs)}.toml"])
        runs[-1][1].write_text(line)
    for flags in runs:
        result = paiyou("audit", *flags)
        assert (result.exit_code, result.stderr.count("\n"), "hunter2" in result.output) == (1, 1, False)


@given(st.sampled_from(sorted(VARIABLES)), st.text())
def test_any_value_is_taken_or_refused_in_one_line(name, value):
    try:
        config = read_config(EXAMPLE, {}, {name: value})
    except BadConfig as error:
        assert "\n" not in str(error)
    else:
        assert 0 <= config.port <= 65535 and config.cards.welcome >= 0


async def test_a_server_follows_its_file_and_tells_its_name(tmp_path, serve, guest):
    (tmp_path / "data0").mkdir()
    text = 'name = "江川牌友"\ncontact = "help@example.com"\n[cards]\nwelcome = 7'
    (tmp_path / "data0/paiyou.toml").write_text(text, "utf-16")
    player = await guest(serve(), "Ann")
    assert (await player.call("GET", "/me"))["cards"] == 7
    about = await player.call("GET", "/about")
    assert (about["name"], about["contact"]) == ("江川牌友", "help@example.com")
