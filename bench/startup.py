"""How soon `paiyou serve` answers, and in how much memory, beside a bare aiohttp server. Linux only."""

import re
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median
from urllib.request import urlopen

ROUNDS = 7
BARE = """
import sys
from aiohttp import web
async def health(request): return web.Response()
app = web.Application()
app.router.add_get("/healthz", health)
web.run_app(app, host="127.0.0.1", port=int(sys.argv[1]))
"""


def measure(command_for):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with tempfile.TemporaryDirectory() as data:
        started = time.perf_counter()
        with subprocess.Popen(
            [sys.executable, *command_for(str(port), data)], stdout=subprocess.DEVNULL
        ) as server:
            try:
                while not answers(port):
                    assert time.perf_counter() - started < 30, "the server did not start"
                    time.sleep(0.01)
                seconds = time.perf_counter() - started
                peak = re.search(r"VmHWM:\s+(\d+)", Path(f"/proc/{server.pid}/status").read_text())
            finally:
                server.terminate()
    return seconds, int(peak[1]) * 1024 / 1e6


def answers(port):
    try:
        return urlopen(f"http://127.0.0.1:{port}/healthz").status == 200
    except OSError:
        return False


commands = {
    "bare aiohttp": lambda port, data: ["-c", BARE, port],
    "paiyou serve": lambda port, data: [
        "-m",
        "paiyou",
        "serve",
        "--host",
        "127.0.0.1",
        "--port",
        port,
        "--data",
        data,
    ],
}
rounds = [{name: measure(command) for name, command in commands.items()} for _ in range(ROUNDS)]
figures = {name: [median(each[name][part] for each in rounds) for part in (0, 1)] for name in commands}
for name, (seconds, megabytes) in figures.items():
    bare_seconds, bare_megabytes = figures["bare aiohttp"]
    memory = f"peak {megabytes:.0f} MB ({megabytes / bare_megabytes:.1f} x)"
    print(f"{name}: {seconds:.2f} s ({seconds / bare_seconds:.1f} x), {memory}")
