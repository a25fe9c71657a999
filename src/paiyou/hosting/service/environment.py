"""The service's settings, in the form that systemd's EnvironmentFile has. The host may edit them too."""

import re
import shlex
from collections.abc import Mapping

_ASSIGNMENT = re.compile(r"""\s*(\w+)\s*=\s*(["']?)(.*?)\2\s*""")


def variables_in(text: str) -> dict[str, str]:
    return {found[1]: found[3] for found in map(_ASSIGNMENT.fullmatch, text.splitlines()) if found}


def with_changes(text: str, changes: Mapping[str, str | None]) -> str:
    """None takes a variable out. Every other line stays as it is."""
    present = variables_in(text)
    changes = {name: value for name, value in changes.items() if present.get(name) != value}
    kept = [line for line in text.splitlines() if not variables_in(line).keys() & changes.keys()]
    added = [f"{name}={shlex.quote(value)}" for name, value in sorted(changes.items()) if value is not None]
    return "".join(f"{line}\n" for line in kept + added)
