import os

import pytest
from hypothesis import HealthCheck, settings

from tests.support.server import Server

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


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
