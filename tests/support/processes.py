"""What Linux says of a process."""

from pathlib import Path


def children_of(pid):
    parents = {int(folder.name): _stat(folder.name)[1:2] for folder in Path("/proc").glob("[0-9]*")}
    return sorted(child for child, parent in parents.items() if parent == [str(pid)])


def is_running(pid):
    return _stat(pid)[:1] not in ([], ["Z"])


def _stat(pid):
    """The fields after its name, or none if it has gone."""
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    except OSError:
        return []
