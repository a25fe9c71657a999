"""`make run` installs the locked versions through a mirror, however the mirror is set."""

import hashlib
import json
import os
import subprocess
import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from zipfile import ZipFile

import pytest

from tests.support.commands import ROOT, UV

LOCK = """version = 1
requires-python = ">=3.11"

[[package]]
name = "app"
version = "1"
source = {{ virtual = "." }}
dependencies = [{{ name = "dice" }}]

[[package]]
name = "dice"
version = "1"
source = {{ registry = "{origin}/unreachable" }}
wheels = [{{ url = "{origin}/unreachable/dice-1-py3-none-any.whl", hash = "sha256:{digest}" }}]
"""


def publish(folder, version, code=""):
    file = folder / f"simple/dice/dice-{version}-py3-none-any.whl"
    file.parent.mkdir(parents=True, exist_ok=True)
    info = f"dice-{version}.dist-info"
    with ZipFile(file, "w") as wheel:
        wheel.writestr("dice.py", code)
        wheel.writestr(f"{info}/METADATA", f"Metadata-Version: 2.1\nName: dice\nVersion: {version}\n")
        wheel.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n")
        wheel.writestr(f"{info}/RECORD", "")
    return hashlib.sha256(file.read_bytes()).hexdigest()


@pytest.fixture
def mirror(tmp_path):
    """The address of a mirror with versions 1 and 2 of a library. A project in `tmp_path` has locked 1."""
    with ThreadingHTTPServer(
        ("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)
    ) as server:
        origin = f"http://127.0.0.1:{server.server_port}"
        publish(tmp_path, 2)
        (tmp_path / "uv.lock").write_text(LOCK.format(origin=origin, digest=publish(tmp_path, 1)))
        (tmp_path / "pyproject.toml").write_text(
            '[project]\nname = "app"\nversion = "1"\nrequires-python = ">=3.11"\ndependencies = ["dice"]\n'
        )
        Thread(target=server.serve_forever, args=[0.02]).start()
        yield f"{origin}/simple"
        server.shutdown()


def install(folder, **variables):
    python_with_pip = Path(sys.base_prefix, "bin/python3")
    variables |= {"UV": str(UV), "PYTHON": str(python_with_pip), "PATH": os.defpath, "HOME": str(folder)}
    command = [ROOT / "scripts/install_locked.sh", "", "--python", sys.executable, "--target", "installed"]
    return subprocess.run(command, cwd=folder, env=variables, capture_output=True, text=True, check=False)


@pytest.mark.parametrize(
    "setting", ["UV_DEFAULT_INDEX", "UV_INDEX_URL", "PIP_INDEX_URL", ".config/uv/uv.toml", ".pip/pip.conf"]
)
def test_the_locked_version_comes_from_the_mirror(tmp_path, mirror, setting):
    for_file = {
        ".config/uv/uv.toml": f'[[index]]\nurl = "{mirror}"\ndefault = true\n',
        ".pip/pip.conf": f"[global]\nindex-url = {mirror}\n",
    }
    if setting in for_file:
        (tmp_path / setting).parent.mkdir(parents=True)
        (tmp_path / setting).write_text(for_file[setting])
    lock = (tmp_path / "uv.lock").read_text()
    result = install(tmp_path, **({} if setting in for_file else {setting: mirror}))
    assert result.returncode == 0, result.stderr
    assert [each.name for each in tmp_path.glob("installed/*.dist-info")] == ["dice-1.dist-info"]
    assert (tmp_path / "uv.lock").read_text() == lock


def test_a_file_that_the_mirror_has_changed_is_refused(tmp_path, mirror):
    publish(tmp_path, 1, "loaded = True")
    result = install(tmp_path, UV_DEFAULT_INDEX=mirror)
    assert result.returncode
    assert "Hash mismatch" in result.stderr


def test_npms_lock_has_hashes_and_leaves_the_registry_to_its_settings():
    _, *packages = json.loads((ROOT / "web/package-lock.json").read_bytes())["packages"].values()
    assert {("resolved" in each, "integrity" in each or "inBundle" in each) for each in packages} == {
        (False, True)
    }
