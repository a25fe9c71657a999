"""Where the service's files are."""

import os
from pathlib import Path

ROOT_VARIABLE = "_PAIYOU_ROOT"
"""Tests name a folder here that stands for the machine's root."""


class Layout:
    def __init__(self) -> None:
        self.root = root = Path(os.environ.get(ROOT_VARIABLE, "/"))
        self.releases = root / "opt/paiyou/releases"
        self.current = root / "opt/paiyou/current"
        """A link to the release that runs."""
        self.command = root / "usr/local/bin/paiyou"
        self.unit = root / "etc/systemd/system/paiyou.service"
        self.settings = root / "etc/paiyou/env"
        self.acme_ca = root / "etc/paiyou/acme-ca.pem"
        self.data = root / "var/lib/paiyou"
        self.lock = root / "run/paiyou-setup.lock"

    @property
    def is_set_up(self) -> bool:
        return self.current.is_symlink()

    @property
    def has_systemd(self) -> bool:
        """As sd_booted(3) tells."""
        return (self.root / "run/systemd/system").is_dir()

    @property
    def may_be_changed(self) -> bool:
        return os.access(self.root, os.W_OK) or os.geteuid() == 0
