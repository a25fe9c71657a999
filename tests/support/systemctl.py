"""Stands in for systemctl under a test's root. It really runs the service that the unit file describes."""

import os
import re
import signal
import subprocess
import sys
import time
from pathlib import Path

ROOT = Path(os.environ["_PAIYOU_ROOT"])
UNIT, PID, ENABLED = ROOT / "etc/systemd/system/paiyou.service", ROOT / "run/pid", ROOT / "run/enabled"


def is_running():
    try:
        return ") Z" not in Path(f"/proc/{PID.read_text()}/stat").read_text()
    except OSError:
        return False


def start():
    unit = dict(re.findall(r"^(\w+)=(.*)$", UNIT.read_text(), re.MULTILINE))
    name, _, folder = unit["Environment"].partition("=")
    settings = ROOT / unit["EnvironmentFile"].lstrip("-/")
    # The shell reads the settings, so that the product's own reader is not trusted to.
    script = f"set -a; [ ! -e {settings} ] || . {settings}; exec {ROOT}{unit['ExecStart']}"
    (ROOT / "var/lib" / unit["StateDirectory"]).mkdir(parents=True, exist_ok=True)
    with (ROOT / "run/journal").open("a") as journal:
        variables = {name: f"{ROOT}{folder}", "PATH": os.environ["PATH"]}
        process = subprocess.Popen(["sh", "-c", script], env=variables, stdout=journal, stderr=journal)
    PID.write_text(str(process.pid))


def stop():
    if is_running():
        os.kill(int(PID.read_text()), signal.SIGTERM)
    while is_running():
        time.sleep(0.02)
    PID.unlink(missing_ok=True)


def show():
    # A service that has died is about to be started again.
    print("ActiveState=" + ("active" if is_running() else "activating" if PID.exists() else "inactive"))
    print("UnitFileState=" + ("enabled" if ENABLED.exists() else "disabled"))
    print("NRestarts=0")


if __name__ == "__main__":
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    verbs = {"start": start, "stop": stop, "show": show, "enable": ENABLED.touch, "disable": ENABLED.unlink}
    if sys.argv[1] != "daemon-reload":
        verbs[sys.argv[1]]()
