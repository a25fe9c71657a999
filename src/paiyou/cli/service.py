"""Lets a command see the settings and the data of the service that `setup` made."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

from paiyou.cli.common import fail
from paiyou.hosting.service.environment import variables_in
from paiyou.hosting.service.layout import Layout
from paiyou.hosting.words import HostingError, Words

if TYPE_CHECKING:
    from paiyou.server.config.values import Config


def fail_for_want_of_root() -> NoReturn:
    # In both languages, since the host's choice is among the settings that only root may read.
    fail("需要管理员权限，请在命令最前面加上 sudo。 This needs root: put sudo in front of the command.")


def settings_text(layout: Layout) -> str:
    try:
        return layout.settings.read_text("utf-8", errors="surrogateescape")
    except FileNotFoundError:
        return ""
    except PermissionError:
        fail_for_want_of_root()


def environment_for(file: Path | None, flags: Mapping[str, object]) -> Mapping[str, str]:
    """The service's, if there is one and the caller has named no other data."""
    named = [file, flags.get("data"), flags.get("database")]
    named += [os.environ.get(f"PAIYOU_{key}") or None for key in ("CONFIG", "DATA", "DATABASE")]
    layout = Layout()
    if layout.is_set_up and all(each is None for each in named):
        return service_environment(layout, settings_text(layout))
    return os.environ


def service_environment(layout: Layout, settings: str) -> dict[str, str]:
    variables = variables_in(settings)
    # As the unit sets it. platformdirs looks for it in the process's own environment.
    os.environ["XDG_DATA_HOME"] = variables.get("XDG_DATA_HOME", str(layout.data.parent))
    return variables


def checked_config(
    file: Path | None, flags: Mapping[str, object], environment: Mapping[str, str]
) -> "Config":
    from paiyou.server.config.keys import BadConfig
    from paiyou.server.config.reading import read_config

    try:
        return read_config(file, flags, environment)
    except BadConfig as error:
        words = Words(
            "A setting is wrong. Check the flags, /etc/paiyou/env, and paiyou.toml in the data folder.",
            "有一项设置写得不对。请检查命令后面的选项、/etc/paiyou/env，以及数据目录里的 paiyou.toml。",
        )
        raise HostingError(Words(f"{words.en}\n    {error}", f"{words.zh}\n    {error.words.zh}")) from None
