"""The system's own commands, for the service and its user."""

import subprocess
from pathlib import Path

from paiyou.hosting.words import HostingError, Words

NAME = "paiyou"
"""Of the service, and of its user."""


def systemctl(verb: str) -> None:
    _run("systemctl", verb, *([] if verb == "daemon-reload" else [NAME]))


def state() -> dict[str, str]:
    shown = _run("systemctl", "show", "--property=ActiveState,UnitFileState,NRestarts", NAME)
    return dict(line.split("=", 1) for line in shown.splitlines())


def has_crashed() -> bool:
    """Since the last `systemctl start`."""
    now = state()
    return now["ActiveState"] != "active" or now["NRestarts"] != "0"


def last_log_lines() -> str:
    log = _run("journalctl", "--unit", NAME, "--lines=40", "--output=cat", "--no-pager", must_work=False)
    # Each start prints a QR code.
    return "\n".join([line for line in log.splitlines() if line.strip("█▀▄ ")][-12:])


def add_user(home: Path) -> None:
    """Call it while the service is stopped: a running DynamicUser looks like a user who exists."""
    if not _run("getent", "passwd", NAME, must_work=False):
        _run(
            "useradd",
            "--system",
            "--user-group",
            "--home-dir",
            str(home),
            "--shell",
            "/usr/sbin/nologin",
            NAME,
        )


def _run(*command: str, must_work: bool = True) -> str:
    failed = Words(f"The system's command `{command[0]}` failed.", f"系统命令 {command[0]} 执行失败。")
    try:
        # In a session of its own, so that Ctrl+C or a dropped connection doesn't cut it short.
        done = subprocess.run(
            command, capture_output=True, text=True, errors="replace", check=False, start_new_session=True
        )
    except OSError as error:
        raise HostingError(failed, str(error)) from None
    if done.returncode and must_work:
        raise HostingError(failed, f"{' '.join(command)}: {done.stderr.strip()}")
    return done.stdout.strip()
