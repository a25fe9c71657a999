"""The server's memory for each open socket, with and without compression. Linux only."""

import asyncio
import re
import tempfile
from pathlib import Path

from tests.support.client import Client
from tests.support.server import Server

ROOMS, SOCKETS_A_ROOM = 100, 4


def resident_bytes(server):
    return 1024 * int(re.search(r"VmRSS:\s+(\d+)", Path(f"/proc/{server.process.pid}/status").read_text())[1])


async def bytes_a_socket(server, window_bits):
    hosts, sockets = {}, []
    for _ in range(ROOMS):
        host = Client(server)
        await host.call("POST", "/me", {"name": "Ann"})
        code = (await host.call("POST", "/rooms", {"rules": "koudian"}))["code"]
        await host.call("GET", f"/rooms/{code}")  # Loads the table, which is not what is measured.
        hosts[code] = host
    before = resident_bytes(server)
    for code, host in list(hosts.items()) * SOCKETS_A_ROOM:
        url = f"{server.url}/api/rooms/{code}/socket"
        sockets.append(await host.http.ws_connect(url, compress=window_bits))
        await sockets[-1].send_json(["ping"])
        while (await sockets[-1].receive_json()) != ["pong"]:
            pass
    grown = resident_bytes(server) - before
    for host in hosts.values():
        await host.http.close()
    return grown / len(sockets)


figures = []
with tempfile.TemporaryDirectory() as folder:
    for bits in (0, 15):
        running = Server(Path(folder, str(bits)))
        try:
            figures.append(asyncio.run(bytes_a_socket(running, bits)) / 1000)
        finally:
            running.kill()
plain, compressed = figures
print(f"Plain: {plain:.0f} kB a socket. Compressed: {compressed:.0f} kB ({compressed / plain:.1f} x)")
