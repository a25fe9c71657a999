import pytest

from paiyou.cli.language import LanguageChoice, chosen_language


@pytest.mark.parametrize(
    ("variables", "flag", "language"),
    [
        ({"LANG": "zh_CN.UTF-8"}, None, "zh"),
        ({"LANG": "zh_TW.UTF-8", "LC_ALL": ""}, None, "zh"),
        ({"LANG": "C"}, None, "en"),
        ({"LANG": "zh_CN.UTF-8", "LC_ALL": "en_US.UTF-8"}, None, "en"),
        ({"LANG": "en_US.UTF-8", "LANGUAGE": "zh"}, None, "zh"),
        ({"LANG": "C"}, LanguageChoice.zh, "zh"),
        ({"LANG": "zh_CN.UTF-8"}, LanguageChoice.en, "en"),
    ],
)
def test_the_flag_decides_the_language_and_else_the_locale(monkeypatch, variables, flag, language):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert chosen_language(flag) == language
