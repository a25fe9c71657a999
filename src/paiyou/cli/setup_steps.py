"""One run of `setup`: it asks, shows what it will change, changes it, and tells the host what to send."""

import os
import signal
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import typer
from filelock import FileLock, Timeout

from paiyou.cli import setup_report
from paiyou.cli.dialogue import Dialogue
from paiyou.cli.language import chosen_language
from paiyou.cli.service import checked_config, fail_for_want_of_root, service_environment, settings_text
from paiyou.cli.setup_questions import Interview, SetupFlags
from paiyou.hosting.service import installing
from paiyou.hosting.service.environment import variables_in, with_changes
from paiyou.hosting.service.layout import Layout
from paiyou.hosting.words import HostingError, Words
from paiyou.server.checkup import listener_of
from paiyou.server.config.keys import VARIABLES
from paiyou.server.config.values import Config

_INTERRUPTIONS = (signal.SIGINT, signal.SIGHUP, signal.SIGTERM)
_WHICH_LANGUAGE = "中文请输入 1 再按回车。 For English, just press Enter:"
_NO_SYSTEMD = Words(
    "setup needs a system that runs systemd, such as Debian 12. Here, use `paiyou serve`.",
    "这个系统没有运行 systemd，装不了。请把云服务器的系统换成 Debian 12。",
)
_NOT_THE_ARCHIVE = Words(
    "setup installs the Linux archive, and this copy of Paiyou is not from it. `make dist` builds it.",
    "请用 Linux 安装包（paiyou-linux-x86_64.tar.gz）里的 paiyou 来安装。"
    "安装包可以在源码目录里用 make dist 生成。",
)


class SetupRun:
    def __init__(self, dialogue: Dialogue, flags: SetupFlags, *, dry_run: bool) -> None:
        self._dialogue, self._flags, self._dry_run = dialogue, flags, dry_run
        self._layout = Layout()
        if not (dry_run or self._layout.may_be_changed):
            fail_for_want_of_root()
        self._settings = settings_text(self._layout)

    def choose_language(self, flag: str | None) -> None:
        """Rented servers in China often have an English locale, so that alone settles nothing."""
        dialogue = self._dialogue
        chosen = flag or variables_in(self._settings).get("LANGUAGE")
        dialogue.language = chosen_language(chosen)
        dialogue.say("牌友 Paiyou（中文：--lang zh, English: --lang en）")
        if not chosen and dialogue.language == "en" and not self._flags.yes:
            answer = dialogue.ask(Words(_WHICH_LANGUAGE, _WHICH_LANGUAGE), "--lang zh / --lang en")
            dialogue.language = "zh" if answer.lower() in ("1", "zh", "中文") else "en"

    def install(self, release: Path, restore: Path | None) -> None:
        layout = self._layout
        if not self._dry_run:
            self._check_possible(release)
        for file in (restore, self._flags.acme_ca):
            if file and not file.is_file():
                raise HostingError(
                    Words(f"There is no file {file}.", f"找不到文件 {file}，请检查名字有没有写错。")
                )
        installing.check_unit_is_replaceable(layout)
        earlier = self._config(self._settings)
        settings = self._new_settings(earlier)
        config = self._config(settings)
        plan = installing.InstallPlan(
            release=release,
            settings=settings,
            place=config.place,
            backup_folder=config.backup_folder,
            listener=listener_of(config),
            earlier_listener=listener_of(earlier),
            acme_ca=self._flags.acme_ca,
            restore=restore,
        )
        if self._is_agreed(setup_report.changes(layout, plan, earlier, config)):
            with self._changing():
                installing.Installation(layout, plan, self._dialogue.say).run()
            if not setup_report.finish(self._dialogue, config):
                raise typer.Exit(1)

    def remove(self) -> None:
        layout = self._layout
        if not (layout.is_set_up or layout.unit.exists()):
            self._dialogue.say(Words("Paiyou is not installed here.", "这台服务器上没有安装牌友，不用卸载。"))
        elif self._is_agreed(setup_report.removals(layout)):
            with self._changing():
                installing.remove(layout)
            self._dialogue.say(Words("Paiyou is removed, and its data is kept.", "牌友已卸载，数据都还在。"))

    def _check_possible(self, release: Path) -> None:
        if not self._layout.has_systemd:
            raise HostingError(_NO_SYSTEMD)
        if not (release / "RELEASE").is_file():
            raise HostingError(_NOT_THE_ARCHIVE)

    def _config(self, settings: str) -> Config:
        return checked_config(None, {}, service_environment(self._layout, settings))

    def _new_settings(self, earlier: Config) -> str:
        settled = {VARIABLES.get(name, "") for name in variables_in(self._settings)}
        changes = Interview(self._dialogue, self._flags, earlier, self._layout.unit.exists()).changes(settled)
        if self._flags.acme_ca:
            # A copy, since the service cannot read home folders.
            changes["acme_ca"] = self._layout.acme_ca
        variables = {name: _as_text(changes[key]) for name, key in VARIABLES.items() if key in changes}
        return with_changes(self._settings, variables | {"LANGUAGE": self._dialogue.language})

    def _is_agreed(self, changes: list[Words]) -> bool:
        dialogue = self._dialogue
        dialogue.say(Words("\nThis will:", "\n接下来会做这些事："))
        for change in changes:
            dialogue.say(f"  - {change.in_language(dialogue.language)}")
        dialogue.say()
        question = Words("Go on?", "现在开始吗？")
        agreed = not self._dry_run and (self._flags.yes or dialogue.confirm(question, "--yes", default=True))
        if not agreed:
            dialogue.say(Words("Nothing was changed.", "没有做任何改动。"))
        return agreed

    @contextmanager
    def _changing(self) -> Iterator[None]:
        """One run at a time, and to its end: stopping halfway would leave no server."""
        try:
            lock = FileLock(self._layout.lock).acquire(timeout=0)
        except Timeout:
            raise HostingError(
                Words("Another setup is running. Wait for it to end.", "另一个安装程序正在运行，请等它结束。")
            ) from None
        handlers = {each: signal.signal(each, signal.SIG_IGN) for each in _INTERRUPTIONS}
        umask = os.umask(0o022)
        try:
            with lock:
                yield
        finally:
            os.umask(umask)
            for each, handler in handlers.items():
                signal.signal(each, handler)


def _as_text(value: object) -> str | None:
    if isinstance(value, bool):
        return "true" if value else "false"
    return None if value is None else str(value)
