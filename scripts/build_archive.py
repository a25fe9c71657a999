"""Builds the archive for Linux servers: a wheel of Paiyou, its locked libraries, and conda-forge's Python.

Run it with `make dist`. Everything unpacks into a folder named for its contents, so a newer archive may be
unpacked over an older one.
"""

import argparse
import hashlib
import json
import os
import platform
import re
import shutil
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Iterator
from pathlib import Path

_ROOT = Path(__file__).parents[1]
_PYTHON = "3.11"  # The version that the tests run on.
_GLIBC = (2, 31)  # Ubuntu 20.04's.
_MAX_BYTES = 150_000_000
_TOP_FOLDER = "paiyou-linux"
_INSTALLED_AT = "/opt/paiyou/current"
_UNUSED = (
    *("include", "man", "share", "conda-meta", "compiler_compat", "*-conda*-linux-gnu"),
    *("lib/*.a", "lib/tcl*", "lib/tk*", "lib/libtcl*", "lib/libtk*", "lib/terminfo", "lib/pkgconfig"),
    *(
        f"lib/python3.*/{each}"
        for each in ("ensurepip", "idlelib", "lib2to3", "tkinter", "config-*", "site-packages/*")
    ),
)
_LAUNCHER = '#!/bin/sh\nexec "$(dirname "$(readlink -f "$0")")"/{} "$@"\n'


def build(wheel: Path, compression: int) -> None:
    archive = wheel.with_name(f"{_TOP_FOLDER}-{platform.machine()}.tar.gz")
    with tempfile.TemporaryDirectory() as scratch:
        top = Path(scratch, _TOP_FOLDER)
        release = top / "release"
        _add_python(release)
        _add_paiyou(release, wheel)
        needed, file = max(_glibc_needs(release))
        if needed > _GLIBC:
            sys.exit(f"{file.name} needs glibc {_dotted(needed)}, but servers may have {_dotted(_GLIBC)}.")
        name = f"{wheel.name.split('-')[1]}-{_digest(release)}"
        _write_script(release / "bin/paiyou", _LAUNCHER.format("python3 -I -m paiyou"))
        _write_script(top / "paiyou", _LAUNCHER.format(f"{name}/bin/paiyou"))
        (release / "RELEASE").write_text(f"{name}\n")
        # Checked by hash and not by time, which an upload or a copy may change.
        python = release / "bin/python3"
        _run(
            python,
            "-I",
            "-m",
            "compileall",
            "-qqf",
            "--invalidation-mode=checked-hash",
            release / "lib" / f"python{_PYTHON}",
        )
        release.rename(top / name)
        _run(top / "paiyou", "--version")
        with tarfile.open(archive, "w:gz", compresslevel=compression) as packed:
            packed.add(top, top.name, filter=_owned_by_root)
    size = archive.stat().st_size
    if size > _MAX_BYTES:
        sys.exit(f"{archive} has {size:,} bytes, which is over the limit of {_MAX_BYTES:,}.")
    print(f"{archive}: {size / 1e6:.0f} MB, for glibc {_dotted(needed)} or newer")


def _add_python(release: Path) -> None:
    _run(
        *("micromamba", "create", "--yes", "--quiet", "--always-copy", "--no-pyc"),
        *("--prefix", release, "--relocate-prefix", _INSTALLED_AT),
        *("--override-channels", "--channel", "conda-forge", f"python={_PYTHON}", "libsqlite>=3.51.3"),
        CONDA_OVERRIDE_GLIBC=_dotted(_GLIBC),
    )
    for record in release.glob("conda-meta/*.json"):
        licences = Path(json.loads(record.read_bytes())["link"]["source"], "info/licenses")
        if licences.is_dir():
            shutil.copytree(licences, release / "licenses" / record.stem)
    for path in [path for pattern in _UNUSED for path in release.glob(pattern)]:
        _delete(path)


def _add_paiyou(release: Path, wheel: Path) -> None:
    into = ("--python", release / "bin/python3", "--link-mode=copy", "--no-compile-bytecode", "--quiet")
    system = f"{platform.machine()}-manylinux_{_GLIBC[0]}_{_GLIBC[1]}"
    _run(
        *(_ROOT / "scripts/install_locked.sh", "--no-dev --all-extras --no-emit-project"),
        *(*into, "--python-platform", system, "--only-binary=:all:"),
    )
    _run(os.environ.get("UV", "uv"), "pip", "install", "--no-deps", *into, wheel)
    # These name the folder that they were installed in.
    for path in [*release.glob("bin/*"), *release.glob("lib/*/site-packages/paiyou-*/direct_url.json")]:
        if path.name not in ("python3", f"python{_PYTHON}"):
            _delete(path)


def _glibc_needs(folder: Path) -> Iterator[tuple[tuple[int, int], Path]]:
    for file in _files_in(folder):
        if (content := file.read_bytes()).startswith(b"\x7fELF"):
            for minor in re.findall(rb"\0GLIBC_2\.(\d+)", content):
                yield (2, int(minor)), file


def _digest(folder: Path) -> str:
    digest = hashlib.sha256()
    for file in _files_in(folder):
        digest.update(file.read_bytes())
    return digest.hexdigest()[:10]


def _files_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file() and not path.is_symlink())


def _delete(path: Path) -> None:
    if path.is_dir() and not path.is_symlink():
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)


def _write_script(file: Path, text: str) -> None:
    file.write_text(text)
    file.chmod(0o755)


def _owned_by_root(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.mode = 0o755 if member.mode & 0o100 else 0o644
    member.uid = member.gid = 0
    member.uname = member.gname = "root"
    return member


def _dotted(version: tuple[int, int]) -> str:
    return ".".join(map(str, version))


def _run(*command: str | Path, **variables: str) -> None:
    if subprocess.run(command, cwd=_ROOT, env=os.environ | variables, check=False).returncode:
        sys.exit(f"Building the archive failed at `{Path(command[0]).name}`: see above.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("wheel", type=Path)
    parser.add_argument("--compression", type=int, choices=range(1, 10), default=6, help="gzip's level")
    asked = parser.parse_args()
    build(asked.wheel.resolve(), asked.compression)
