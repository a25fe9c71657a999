"""Paths as people type them."""

import os
from pathlib import Path


def with_home(path: Path | str) -> Path:
    """Expands a leading ~, which a shell leaves alone in quotes and after `=`, and Windows always does."""
    # `Path.expanduser` raises for a user who doesn't exist.
    return Path(os.path.expanduser(path))  # noqa: PTH111
