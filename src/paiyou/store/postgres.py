"""How PostgreSQL is connected to."""

import re
from typing import Any
from urllib.parse import quote, unquote

from sqlalchemy import Engine, create_engine, event

_SESSION_SETTINGS = (
    # A server that freezes inside a transaction must not keep others from taking its tables.
    "SET idle_in_transaction_session_timeout = '5s'",
    "SELECT set_config('synchronous_commit', 'on', false) "
    "WHERE current_setting('synchronous_commit') = 'off'",
)
_TIMEOUTS = {"connect_timeout": "5", "keepalives_idle": "5", "tcp_user_timeout": "10000"}
_PASSWORD = re.compile(r"^(\w+://[^:/]*:)([^@]*)(?=@)")
_NOT_AN_ADDRESS = "its address must look like postgresql://user:password@host/name"


def postgres_engine(address: str) -> Engine:
    """For any URL that libpq takes. A `ValueError` says what is wrong, and never quotes the address."""
    engine = create_engine("postgresql+psycopg://", connect_args=_parameters(address), hide_parameters=True)

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _: object) -> None:
        connection.rollback()
        connection.autocommit = True
        for setting in _SESSION_SETTINGS:
            connection.execute(setting)

    return engine


def _parameters(address: str) -> dict[str, Any]:
    if not address.startswith(("postgresql://", "postgres://")):
        raise ValueError(_NOT_AN_ADDRESS)
    try:
        from psycopg import ProgrammingError
        from psycopg.conninfo import conninfo_to_dict
    except ImportError:
        raise ValueError("its driver is missing: install Paiyou with the extra [postgres]") from None
    try:
        # libpq would take a password with a / in it for a host and a port, and print them.
        address = _PASSWORD.sub(lambda found: found[1] + quote(unquote(found[2]), safe=""), address)
        given = conninfo_to_dict(address)
    except (ProgrammingError, UnicodeError):
        raise ValueError(_NOT_AN_ADDRESS) from None
    if not re.fullmatch(r"[0-9,]*", str(given.get("port", ""))):
        raise ValueError(_NOT_AN_ADDRESS)
    primary = {"target_session_attrs": "read-write"} if "," in str(given.get("host")) else {}
    # Without the encoding, a SQL_ASCII database gives bytes for text.
    return {**_TIMEOUTS, **primary, **given, "client_encoding": "utf8"}
