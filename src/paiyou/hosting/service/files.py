"""Replaces a file or a link in one step, in a way that can be undone."""

from collections.abc import Callable
from functools import partial
from pathlib import Path


def put(path: Path, content: bytes | Path, mode: int = 0o644) -> None:
    """A Path as the content makes a link to it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    new = path.with_name(f".{path.name}.new")
    new.unlink(missing_ok=True)
    if isinstance(content, Path):
        new.symlink_to(content)
    else:
        new.touch(mode)
        new.write_bytes(content)
    new.replace(path)


def restorer(path: Path) -> Callable[[], None]:
    """A function that makes the path what it is now."""
    if path.is_symlink():
        return partial(put, path, path.readlink())
    if path.exists():
        return partial(put, path, path.read_bytes(), path.stat().st_mode)
    return partial(path.unlink, missing_ok=True)
