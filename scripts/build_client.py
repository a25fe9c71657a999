"""The Hatch hook that builds the web client into the wheel. No bundle is committed."""

import shutil
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

_LEAST_NODE = 20
_NEEDS_NODE = (
    f"Building Paiyou from source needs Node.js {_LEAST_NODE} or newer, with npm, for its web client. "
    "Install it from https://nodejs.org and try again, or install a built wheel, which needs no Node.js."
)


class BuildClient(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return  # In a checkout, `make build` keeps the client fresh.
        node, npm = shutil.which("node"), shutil.which("npm")
        if not node or not npm or _major_version(node) < _LEAST_NODE:
            raise SystemExit(_NEEDS_NODE)
        for arguments in (["ci", "--include=dev"], ["run", "build"]):
            if subprocess.run([npm, *arguments], cwd=Path(self.root, "web"), check=False).returncode:
                raise SystemExit(
                    f"Building Paiyou's web client failed at `npm {' '.join(arguments)}`: see above."
                )


def _major_version(node: str) -> int:
    return int(subprocess.check_output([node, "--version"], text=True).lstrip("v").split(".")[0])
