"""Installs or upgrades the service. If any step fails, those before it are undone, the latest first."""

import os
import re
import shutil
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from paiyou.hosting.backups import restoring
from paiyou.hosting.health.probing import HttpListener
from paiyou.hosting.service import snapshots, system
from paiyou.hosting.service.failures import explained
from paiyou.hosting.service.files import put, restorer
from paiyou.hosting.service.layout import Layout
from paiyou.hosting.words import HostingError, Words
from paiyou.store.engines import Place

_UNIT = Path(__file__).with_name("paiyou.service")
_SECONDS_TO_START = 180
_SECONDS_TO_STAY_UP = 2
_CHOICE_OF_DATA = re.compile(r"^\s*((?:ExecStart|Environment|EnvironmentFile)\s*=.*?)\s*$", re.MULTILINE)
# That of deploy/paiyou.service, which has the same settings and data.
_OTHER_START = "ExecStart=/opt/paiyou/bin/paiyou serve"


@dataclass(frozen=True)
class InstallPlan:
    release: Path
    """The unpacked program, in a folder that is named for its contents."""
    settings: str
    """The whole of the settings file."""
    place: Place
    backup_folder: Path
    listener: HttpListener
    earlier_listener: HttpListener
    acme_ca: Path | None = None
    restore: Path | None = None

    def is_upgrade(self, layout: Layout) -> bool:
        return layout.current.resolve().name != self.release.name and snapshots.has_data(self.place)

    def needs_backup(self, layout: Layout) -> bool:
        """Whether a failure could be undone only from a backup that is taken first."""
        if not self.restore:
            return self.is_upgrade(layout)
        # A restore keeps the SQLite file that it replaces, even one that is too damaged to be backed up.
        return not isinstance(self.place, Path) and snapshots.has_data(self.place)


def check_unit_is_replaceable(layout: Layout) -> None:
    """A unit that the host has edited may name other data, which the new one would leave behind."""
    known = {*_CHOICE_OF_DATA.findall(_UNIT.read_text()), _OTHER_START}
    for file in filter(Path.exists, [layout.unit, *layout.unit.parent.glob("paiyou.service.d/*.conf")]):
        if set(_CHOICE_OF_DATA.findall(file.read_text(errors="replace"))) - known:
            raise HostingError(
                Words(
                    f"{file} has its own command or settings, which setup would lose. Move them to "
                    f"{layout.settings}, as PAIYOU_ variables, and take them out of that file.",
                    f"{file} 里的启动命令或设置被改过，直接安装会把它们弄丢。"
                    f"请先把这些设置写成 PAIYOU_ 开头的变量，挪到 {layout.settings} 里，再重新运行。",
                )
            )


class Installation:
    def __init__(self, layout: Layout, plan: InstallPlan, tell: Callable[[Words], None]) -> None:
        self._layout, self._plan, self._tell = layout, plan, tell
        self._undo: list[Callable[[], object]] = []
        self._backup: Path | None = None

    def run(self) -> None:
        earlier = self._layout.current.resolve()
        try:
            with explained():
                release = self._copy_program()
                self._stop_earlier()
                self._plan.listener.check_ports_are_free()
                self._prepare_data()
                self._write_files(release)
                self._start()
        except Exception as error:
            self._roll_back(error)
            raise
        if release.resolve() != earlier:
            for unused in self._layout.releases.iterdir():
                if unused.name not in (release.name, earlier.name):
                    shutil.rmtree(unused, ignore_errors=True)

    def _copy_program(self) -> Path:
        release = self._layout.releases / self._plan.release.name
        if not release.exists():
            self._tell(Words("Copying the program…", "正在复制程序……"))
            unfinished = release.with_name("unfinished")
            for folder in (release, unfinished):
                self._undo.append(partial(shutil.rmtree, folder, ignore_errors=True))
            shutil.rmtree(unfinished, ignore_errors=True)
            shutil.copytree(self._plan.release, unfinished, symlinks=True, copy_function=_copy_for_all)
            for name, _, _ in os.walk(unfinished):
                Path(name).chmod(0o755)
            unfinished.rename(release)
        return release

    def _stop_earlier(self) -> None:
        if self._layout.unit.exists() and system.state()["ActiveState"] not in ("inactive", "failed"):
            self._tell(
                Words(
                    "Stopping the server. Matches will go on…", "正在暂停服务，没打完的牌局稍后可以接着打……"
                )
            )
            if self._plan.earlier_listener.probe().state == "healthy":
                self._undo.append(partial(_await_health, self._plan.earlier_listener))
            self._undo.append(partial(system.systemctl, "start"))
            system.systemctl("stop")

    def _prepare_data(self) -> None:
        plan = self._plan
        give_back = partial(snapshots.give_all_to_owner, self._layout.data)
        self._undo.append(give_back)
        if plan.needs_backup(self._layout):
            self._backup = snapshots.take(plan.place, plan.backup_folder)
            self._tell(Words(f"Backed up to {self._backup}.", f"数据已备份到 {self._backup}"))
        if plan.restore:
            self._tell(Words(f"Restoring {plan.restore}…", f"正在恢复 {plan.restore}……"))
            self._backup = restoring.restore(plan.restore, plan.place, force=True).kept or self._backup
        if self._backup:
            self._undo.append(partial(snapshots.put_back, self._backup, plan.place))
        give_back()

    def _write_files(self, release: Path) -> None:
        layout, plan = self._layout, self._plan
        system.add_user(layout.data)
        self._undo.append(partial(system.systemctl, "daemon-reload"))
        self._undo += map(
            restorer, (layout.settings, layout.acme_ca, layout.current, layout.command, layout.unit)
        )
        put(layout.settings, plan.settings.encode(errors="surrogateescape"), 0o600)
        if plan.acme_ca:
            put(layout.acme_ca, plan.acme_ca.read_bytes())
        put(layout.current, release)
        put(layout.command, layout.current / "bin/paiyou")
        put(layout.unit, _UNIT.read_bytes())
        os.sync()
        system.systemctl("daemon-reload")

    def _start(self) -> None:
        self._tell(Words("Starting the server…", "正在启动服务……"))
        if system.state()["UnitFileState"] != "enabled":
            system.systemctl("enable")
            self._undo.append(partial(system.systemctl, "disable"))
        self._undo.append(partial(system.systemctl, "stop"))
        system.systemctl("start")
        _await_health(self._plan.listener)

    def _roll_back(self, cause: Exception) -> None:
        self._tell(Words("Something went wrong. Undoing the changes…", "出了问题，正在退回原来的样子……"))
        try:
            with explained():
                # A step that fails ends it: the earlier version must not start on the newer one's data.
                for step in reversed(self._undo):
                    step()
        except HostingError as error:
            words = (
                Words("The earlier state could not be brought back.", "没能退回原来的样子。") + error.words
            )
            if self._backup:
                words += Words(
                    f"The earlier data is safe in {self._backup}.", f"原来的数据保存在 {self._backup}。"
                )
            if isinstance(cause, HostingError):
                raise HostingError(cause.words + words, f"{cause.detail}\n{error.detail}") from None
            raise HostingError(words, f"{cause!r}\n{error.detail}") from None
        self._tell(Words("All is as it was before, the data included.", "已经退回，程序和数据都和原来一样。"))


def remove(layout: Layout) -> None:
    """The data, its owner and the settings stay, so that a later setup goes on from them."""
    if layout.unit.exists():
        system.systemctl("stop")
        system.systemctl("disable")
        layout.unit.unlink()
        system.systemctl("daemon-reload")
    for link in (layout.command, layout.current):
        if link.is_symlink() and link.resolve().is_relative_to(layout.releases.resolve()):
            link.unlink()
    if layout.releases.exists():
        shutil.rmtree(layout.releases)


def _await_health(listener: HttpListener) -> None:
    deadline = time.monotonic() + _SECONDS_TO_START
    while not system.has_crashed() and time.monotonic() < deadline:
        if listener.probe().state == "healthy":
            time.sleep(_SECONDS_TO_STAY_UP)
            if listener.probe().state == "healthy" and not system.has_crashed():
                return
        time.sleep(0.5)
    raise HostingError(
        Words("The server did not come up healthy.", "服务没能正常启动。"), system.last_log_lines()
    )


def _copy_for_all(source: str, target: str) -> None:
    """The service's user must be able to read it, whatever umask it was unpacked under."""
    shutil.copyfile(source, target)
    Path(target).chmod(0o755 if os.access(source, os.X_OK) else 0o644)
