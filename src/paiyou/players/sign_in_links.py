"""One-time links that sign a device in: a player's own, to leave WeChat by, and the operator's."""

from sqlalchemy import Connection

from paiyou.clock import now_ms
from paiyou.players import arrivals, devices, seniority
from paiyou.players.codes import hashed, new_code, tidy_code
from paiyou.refusal import Refusal
from paiyou.store import accounts, operators
from paiyou.store import devices as stored_devices
from paiyou.store import sign_in_links as stored
from paiyou.store.accounts import Account
from paiyou.store.arrivals import Way
from paiyou.store.sign_in_links import StoredLink

OWN_LIFETIME = 10 * 60_000
OPERATORS_LIFETIME = 24 * 3_600_000


def address(base_url: str, code: str) -> str:
    return f"{base_url}/k/{code}"


def issue_own(connection: Connection, player_id: str, token: str) -> tuple[str, int]:
    """The link's code, and when it expires."""
    seniority.generation_of(connection, player_id, token)
    code, expires_at = new_code(), now_ms() + OWN_LIFETIME
    stored.add(connection, StoredLink(hashed(code), player_id, expires_at, issuing_token_hash=hashed(token)))
    return code, expires_at


def issue_as_operator(
    connection: Connection, player_id: str, operator: str, sign_out_others: bool
) -> tuple[str, int]:
    """It replaces the player's earlier links, so that one sent to the wrong person can be voided."""
    code, now = new_code(), now_ms()
    stored.forget_player(connection, player_id)
    stored.add(connection, StoredLink(hashed(code), player_id, now + OPERATORS_LIFETIME, operator=operator))
    if sign_out_others:
        arrivals.shut_out(connection, player_id)
        operators.log(connection, now, operator, "sign_out_player", player_id)
    operators.log(connection, now, operator, "issue_link", player_id)
    return code, now + OPERATORS_LIFETIME


def holder(connection: Connection, code: str, key: str | None, held: str) -> Account:
    """Whose link it is, if this caller could use it. Looking does not use it up."""
    link = _usable(connection, code, [_token(code, key), held] if key else [held])
    return accounts.by_id(connection, link.player_id)


def use(connection: Connection, code: str, key: str, user_agent: str, held: str) -> tuple[Account, str]:
    """The account and a token for it, which is `held` if that is one. The same `key` gets the same token."""
    account, token = holder(connection, code, key, held), _token(code, key)
    if accounts.by_tokens(connection, [hashed(held)]) == [account]:
        return account, held
    accounts.lock_existing(connection, account.id)
    link = _usable(connection, code, [token])  # Another server may have used it before the lock was ours.
    if not link.given_token_hash:
        stored.mark_used(connection, link.hash, hashed(token))
        way: Way = "link" if link.operator is None else "operator"
        arrivals.let_in(connection, account.id, hashed(token), devices.label_of(user_agent), way)
        if link.operator is not None:
            operators.log(connection, now_ms(), link.operator, "link_used", account.id)
    return account, token


def _usable(connection: Connection, code: str, own_tokens: list[str]) -> StoredLink:
    link = stored.by_hash(connection, hashed(tidy_code(code)), now_ms())
    if link and link.given_token_hash in (None, *map(hashed, own_tokens)):
        needed = link.given_token_hash or link.issuing_token_hash
        if needed is None or stored_devices.generation_of(connection, needed) is not None:
            return link
    raise Refusal("dead_link", "this link is wrong, has expired or has been used")


def _token(code: str, key: str) -> str:
    return hashed(f"token {tidy_code(code)} {key}")
