import os

import pytest
from hypothesis import HealthCheck, settings

from paiyou.hosting.service.layout import ROOT_VARIABLE
from paiyou.store.database import Database
from tests.support.client import Client
from tests.support.postgres import Postgres
from tests.support.server import Server
from tests.support.trial import Trial

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")
# No test may find a service that is installed on this machine.
os.environ[ROOT_VARIABLE] = "/nonexistent"
# Commands speak English, whatever the locale of whoever runs the tests.
os.environ["LANGUAGE"] = "en"


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"No test may skip in CI: {report.longrepr}"
    return report


@pytest.fixture
def serve(tmp_path):
    """Starts servers, and fails the test if one of them logs a traceback."""
    servers = []

    def start(**how):
        servers.append(Server(tmp_path / f"data{len(servers)}", **how))
        return servers[-1]

    yield start
    for server in servers:
        server.kill()
    assert not [server.log for server in servers if "Traceback" in server.log]


@pytest.fixture(scope="session")
def postgres():
    """Shared by all tests. One that stops PostgreSQL should start its own."""
    with Postgres() as running:
        yield running


@pytest.fixture(params=["sqlite", "postgres"])
def place(request, tmp_path):
    """An empty database of each kind."""
    return (
        tmp_path / "data" if request.param == "sqlite" else request.getfixturevalue("postgres").new_database()
    )


@pytest.fixture
async def database(place):
    opened = Database(place)
    yield opened
    await opened.close()


@pytest.fixture
async def trial(tmp_path, postgres):
    async with Trial(tmp_path, postgres=postgres) as running:
        yield running


@pytest.fixture
def server(serve):
    return serve()


@pytest.fixture
async def guest():
    """Makes clients: with a name, one that has an account."""
    clients = []

    async def make(server, name=None, **how):
        clients.append(Client(server, **how))
        client = clients[-1]
        if name:
            await client.call("POST", "/me", {"name": name})
        return client

    yield make
    for client in clients:
        await client.http.close()


@pytest.fixture
def table(guest):
    """Seats so many people in a new room, the host first, and starts the match."""

    async def seat(server, people=4, start=True, **settings):
        clients = [await guest(server, f"P{number}") for number in range(people)]
        code = await clients[0].create(**settings)
        for client in clients[1:]:
            await client.join(code)
        if start:
            await clients[0].send("start")
            for client in clients:
                await client.until(lambda client=client: client.room["deals"])
        return code, clients

    return seat
