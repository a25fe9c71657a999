import os
import shutil
import subprocess
import sys
from pathlib import Path
from urllib.request import urlopen
from zipfile import ZipFile

import pytest

from scripts.generate_types import TARGET, typescript
from tests.support.commands import ROOT, UV


@pytest.fixture
def source(tmp_path):
    """What a fresh clone would hold."""
    listed = subprocess.check_output(["git", "ls-files", "-co", "--exclude-standard"], cwd=ROOT, text=True)
    for name in filter(lambda name: (ROOT / name).exists(), listed.splitlines()):
        (tmp_path / "source" / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, tmp_path / "source" / name)
    return tmp_path / "source"


def test_the_clients_types_are_those_of_the_servers_messages():
    assert TARGET.read_text("utf-8") == typescript(), "run `make types`"


def test_a_wheel_built_from_a_fresh_clone_serves_without_node(source, tmp_path):
    subprocess.run([UV, "build", "--quiet", "--wheel", "--out-dir", tmp_path], cwd=source, check=True)
    with ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        for notice in ("font-licence.txt", "voice-licence.txt"):
            assert any(name.endswith(f"licenses/web/public/{notice}") for name in wheel.namelist())
        wheel.extractall(tmp_path / "installed")
    shutil.rmtree(source)
    command = [
        sys.executable,
        "-m",
        "paiyou",
        "serve",
        "--host",
        "127.0.0.1",
        "--port",
        "0",
        "--data",
        "../data",
    ]
    with subprocess.Popen(
        command, cwd=tmp_path / "installed", env={"PATH": ""}, stdout=subprocess.PIPE
    ) as server:
        try:
            url = server.stdout.readline().decode().split()[-1]
            assert (
                urlopen(url).read() == (tmp_path / "installed/paiyou/server/client/index.html").read_bytes()
            )
        finally:
            server.kill()


def test_a_source_install_without_node_says_what_to_install(source):
    command = [UV, "build", "--wheel", "--python", sys.executable]
    no_node = os.environ | {"PATH": str(Path(sys.executable).parent)}
    result = subprocess.run(command, cwd=source, env=no_node, capture_output=True, text=True, check=False)
    assert result.returncode
    assert "needs Node.js 20 or newer" in result.stderr
