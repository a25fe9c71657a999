"""A folder that stands for a Linux server, on which `setup` changes nothing real."""

import os
import subprocess
import sys
from pathlib import Path

from tests.support.ports import free_ports

PAIYOU = f'exec {sys.executable} -m paiyou "$@"'


def script(file, body):
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(f"#!/bin/sh\n{body}\n")
    file.chmod(0o755)


class Machine:
    def __init__(self, root):
        self.root = root
        self.data, self.settings = root / "var/lib/paiyou", root / "etc/paiyou/env"
        self.unit = root / "etc/systemd/system/paiyou.service"
        [self.port] = free_ports(1)
        self.url = f"http://127.0.0.1:{self.port}"
        (root / "run/systemd/system").mkdir(parents=True)
        stand_ins = {
            "systemctl": f'exec {sys.executable} -IS {Path(__file__).with_name("systemctl.py")} "$@"',
            "journalctl": f"tail -n 12 {root}/run/journal",
            "useradd": f'echo "$@" >> {root}/run/users',
            "getent": f"cat {root}/run/users",
            "timedatectl": "echo yes",
        }
        for name, body in stand_ins.items():
            script(root / "bin" / name, body)
        path = f"{root}/bin{os.pathsep}{os.defpath}"
        self.variables = {"_PAIYOU_ROOT": str(root), "PATH": path, "LANG": "C", "HOME": str(root)}

    def release(self, name, command=PAIYOU):
        """An unpacked archive, whose server is this shell command."""
        folder = self.root / "unpacked" / name
        script(folder / "bin/paiyou", command)
        (folder / "RELEASE").write_text(name)
        return folder

    def setup(self, *flags, release=None, answers=""):
        release = release or self.release("1")
        return self.run(
            sys.executable, "-m", "paiyou", "setup", "--release", release, *flags, answers=answers
        )

    def paiyou(self, *arguments):
        """The command that `setup` has installed."""
        return self.run(self.root / "usr/local/bin/paiyou", *arguments)

    def run(self, *command, answers=""):
        done = subprocess.run(
            list(map(str, command)),
            env=self.variables,
            cwd=self.root,
            input=answers,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            timeout=300,
            check=False,
        )
        assert "Traceback" not in done.stdout, done.stdout
        return done

    def files(self):
        """Those outside the data folder that `setup` may make."""
        found = [path for top in ("etc", "opt", "usr") for path in (self.root / top).rglob("*")]
        return {
            str(path.relative_to(self.root)): path.readlink() if path.is_symlink() else path.read_bytes()
            for path in found
            if path.is_symlink() or path.is_file()
        }
