import pytest

from tests.support.client import Client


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
