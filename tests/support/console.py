"""An operator, who gets a credential from the real command."""

import re

from tests.support.commands import paiyou


def admin(server, *arguments):
    """What `paiyou admin` prints, when it is run on a server's data."""
    result = paiyou("admin", *arguments, *server.asked["flags"][:2])
    assert result.exit_code == 0, result.output
    return result.stdout


def credential_for(server, name="admin"):
    return re.search(r"^ +(\w{4}(-\w{4}){3})$", admin(server, name), re.MULTILINE)[1]


async def signed_in(client, name="admin"):
    await client.call("POST", "/console/session", {"credential": credential_for(client.server, name)})
    assert client.status == 200
    return client
