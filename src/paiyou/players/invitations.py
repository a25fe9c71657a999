"""Who may make an account on a server that is `invite_only`."""

import secrets

from sqlalchemy import Connection

from paiyou.clock import now_ms
from paiyou.players.codes import new_code, tidy_code
from paiyou.refusal import Refusal
from paiyou.store import circles, operators, overview
from paiyou.store import invitations as stored


def current(connection: Connection) -> str:
    """The server's own invitation, which is made when it is first asked for."""
    return stored.keep_or_set(connection, new_code())


def replace(connection: Connection, operator: str) -> str:
    """A new invitation. The last one stops working, and those who came by it keep their accounts.

    `operator` is for the console's log, where empty stands for the command line.
    """
    code = new_code()
    stored.replace(connection, code)
    operators.log(connection, now_ms(), operator, "replace_invitation", "")
    return code


def link(base_url: str, code: str) -> str:
    return f"{base_url}/i/{code}"


def check(connection: Connection, invitation: str) -> None:
    """Refuse what is no invitation."""
    if not any(admits(connection, invitation) for admits in _KINDS):
        raise Refusal("wrong_invitation", "this invitation is wrong or replaced, or its room has closed")


def _is_the_servers(connection: Connection, invitation: str) -> bool:
    code = stored.code(connection)
    return code is not None and secrets.compare_digest(code, tidy_code(invitation))


def _is_an_open_rooms(connection: Connection, invitation: str) -> bool:
    return invitation.isdecimal() and overview.is_open(connection, invitation)


def _is_a_circles(connection: Connection, invitation: str) -> bool:
    return invitation.isdecimal() and circles.by_code(connection, invitation) is not None


_KINDS = (_is_the_servers, _is_an_open_rooms, _is_a_circles)
"""Every kind of code that lets a newcomer in."""
