"""A new phone asks to be signed in and shows a number. Someone who knows the player types that number.

Nobody but the new phone is shown the number, so no tap alone can confirm. Until it is confirmed, the phone
gets the same answers whether or not anyone has the name that it gave.
"""

import secrets

from sqlalchemy import Connection

from paiyou.clock import now_ms
from paiyou.identity.recognising import Recognition
from paiyou.players import arrivals, devices, seniority
from paiyou.players.codes import hashed
from paiyou.protocol.identity_forms import SignInConfirmation, SignInTicket
from paiyou.refusal import Refusal
from paiyou.store import accounts, sign_in_links
from paiyou.store import arrivals as stored_arrivals
from paiyou.store import sign_in_requests as stored
from paiyou.store.accounts import Account
from paiyou.store.sign_in_requests import StoredRequest

LIFETIME = 30 * 60_000
"""How long a request can be confirmed. Its phone then has as long again to come for its token."""

_NUMBER_TRIES = 20


def make(connection: Connection, name: str, found: Recognition, user_agent: str) -> SignInTicket:
    secret, number, now = secrets.token_urlsafe(32), _free_number(connection), now_ms()
    circle_id = None if found.namesakes else found.circle_id
    request = StoredRequest(
        hashed(_token(secret)), number, name, devices.label_of(user_agent), circle_id, now
    )
    stored.add(connection, request, found.namesakes)
    return SignInTicket(secret, number)


def outcome(connection: Connection, secret: str) -> tuple[Account, str] | None:
    """The account and its token once the request is confirmed, and None while it waits."""
    token = _token(secret)
    request = stored.by_token(connection, hashed(token))
    if request and not request.confirmed_as and _age(request) < LIFETIME:
        return None
    account = accounts.by_tokens(connection, [hashed(token)])[0]
    if not (request and account and _age(request) < 2 * LIFETIME):
        raise Refusal("request_expired", "this request has expired, or its confirmation was undone")
    return account, token


def withdraw(connection: Connection, secret: str) -> None:
    stored.forget(connection, [hashed(_token(secret))])


def confirm(connection: Connection, confirmer_id: str, token: str, asked: SignInConfirmation) -> None:
    """A repeat does nothing."""
    player_id = asked.player or confirmer_id
    is_own = player_id == confirmer_id
    accounts.lock_those_existing(connection, {confirmer_id, player_id})
    generation = seniority.generation_of(connection, confirmer_id, token)
    if not is_own:
        if player_id not in {each.player_id for each in stored.trusting(connection, confirmer_id)}:
            raise Refusal(
                "cannot_confirm", "only the owner of her circle can confirm for her, if she allows it"
            )
        seniority.check_may_vouch(connection, confirmer_id, generation)
    request = stored.by_number(connection, asked.number)
    if request and request.confirmed_as == player_id:
        return
    if not (request and _can_be(connection, request, player_id)):
        raise Refusal("wrong_number", "no phone that says it is this player's shows that number")
    stored.confirm(connection, request.token_hash, player_id)
    if is_own:
        arrivals.let_in(connection, player_id, request.token_hash, request.label, "device")
    else:
        arrivals.let_in(connection, player_id, request.token_hash, request.label, "owner", confirmer_id)


def forget_expired(connection: Connection) -> None:
    now = now_ms()
    stored.forget_before(connection, now - 2 * LIFETIME)
    sign_in_links.forget_expired(connection, now)
    stored_arrivals.forget_before(connection, now - arrivals.TOLD_FOR)


def _free_number(connection: Connection) -> str:
    for _ in range(_NUMBER_TRIES):
        if not stored.by_number(connection, number := str(100_000 + secrets.randbelow(900_000))):
            return number
    raise Refusal("unavailable", "too many phones wait to be confirmed")


def _can_be(connection: Connection, request: StoredRequest, player_id: str) -> bool:
    """Someone who has forgotten how her nickname is written can still be recognised."""
    namesakes = stored.namesakes_of(connection, request.token_hash)
    return not request.confirmed_as and _age(request) < LIFETIME and (player_id in namesakes or not namesakes)


def _age(request: StoredRequest) -> int:
    return now_ms() - request.made_at


def _token(secret: str) -> str:
    return hashed(f"token {secret}")
