import re

import pytest

from paiyou.games import GAMES
from paiyou.history.profiles import told_apart
from paiyou.history.words import BOT_NAMES, name_of
from paiyou.rooms.seating import Identity
from paiyou.store.accounts import Account
from tests.support.commands import ROOT

PAIR = r"\['(.*?)', '(.*?)'\]"


@pytest.mark.parametrize("game", [game for game in GAMES if (ROOT / "web/src/games" / game).exists()])
def test_exports_name_a_game_and_its_patterns_as_the_screen_does(game):
    files = [file for folder in ("parts", game) for file in ROOT.glob(f"web/src/games/{folder}/*.ts")]
    texts = "".join(file.read_text("utf-8") for file in files)
    assert "name: ['{}', '{}']".format(*GAMES[game].name) in texts
    lists = "".join(re.findall(r"(?:sharedPatterns.*= |  patterns: )\{([\s\S]*?)\}", texts))
    on_screen = {key: (zh, en) for key, zh, en in re.findall(rf"(\w+): {PAIR}", lists)}
    assert dict(GAMES[game].pattern_names).items() <= on_screen.items()


def test_exports_name_bots_as_the_screen_does():
    bots = re.search(r"BOT_NAMES[\s\S]*?\];", (ROOT / "web/src/texts/common.ts").read_text("utf-8"))[0]
    assert re.findall(PAIR, bots) == BOT_NAMES


def test_no_two_at_a_table_look_alike():
    names = ["外婆", "外 婆", "外婆1", "小梅", "电脑小梅", "ann", "Ann", ""]
    accounts = {str(n): Account(str(n), name, 0) for n, name in enumerate(names)}
    profiles = told_apart([*map(Identity, accounts), Identity(None, "steady")], accounts)
    assert [name_of(each, "zh") for each in profiles.values()] == [
        *("外婆②", "外 婆③", "外婆1", "小梅", "电脑小梅①", "ann①", "Ann②", "已删除", "电脑小梅")
    ]
