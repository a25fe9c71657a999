"""The console's credentials and sessions. Only hashes are stored, and nothing is kept in memory."""

import secrets

from sqlalchemy import Connection

from paiyou.clock import now_ms
from paiyou.players.codes import hashed, new_code, tidy_code
from paiyou.refusal import Refusal
from paiyou.store import operators as stored

MAX_NAME = 24
SESSION_SECONDS = 7 * 86_400

_COMMAND_LINE = ""
"""Who the log says has issued or revoked a credential. No operator has this name."""


def issue(connection: Connection, name: str) -> str:
    """A new credential. Any that the operator had is void, and so are their sessions."""
    credential = new_code()
    stored.set_credential(connection, name, hashed(credential), now_ms())
    stored.log(connection, now_ms(), _COMMAND_LINE, "issue", name)
    return credential


def revoke(connection: Connection, name: str) -> bool:
    """False if there is no such operator."""
    if removed := stored.remove(connection, name):
        stored.log(connection, now_ms(), _COMMAND_LINE, "revoke", name)
    return removed


def sign_in(connection: Connection, credential: str) -> tuple[str, str]:
    """The operator's name, and the token of a new session."""
    name = stored.holder_of(connection, hashed(tidy_code(credential)))
    if name is None:
        raise _turned_away(connection, "no operator has this credential")
    token, now = secrets.token_urlsafe(32), now_ms()
    stored.begin_session(connection, name, hashed(token), now, now + SESSION_SECONDS * 1000)
    stored.log(connection, now, name, "sign_in", "")
    return name, token


def signed_in(connection: Connection, token: str) -> str:
    """The name of the operator whose session this is."""
    # A session that ends much too late began under a clock that was ahead.
    name = stored.in_session(connection, hashed(token), now_ms(), now_ms() + 2 * SESSION_SECONDS * 1000)
    if name is None:
        raise _turned_away(connection, "sign in first, with POST /api/console/session")
    return name


def sign_out(connection: Connection, token: str) -> None:
    stored.end_session(connection, hashed(token))


def _turned_away(connection: Connection, why: str) -> Refusal:
    if stored.issue_times(connection):
        return Refusal("not_operator", why)
    return Refusal("console_off", "the console is off until `paiyou admin` issues a credential")
