"""What a signed-in device is told: who asks to be confirmed, and which devices have come in since it did."""

from sqlalchemy import Connection

from paiyou.circles.names import renamed
from paiyou.clock import now_ms
from paiyou.history.profiles import told_apart
from paiyou.identity.requests import LIFETIME
from paiyou.players import arrivals
from paiyou.players.codes import hashed
from paiyou.protocol.identity_forms import AccountNews, NewDevice, PossiblePlayer, SignInPrompt
from paiyou.rooms.seating import Identity
from paiyou.store import accounts, sign_in_requests
from paiyou.store import arrivals as stored_arrivals
from paiyou.store.sign_in_requests import StoredRequest

_MAX_PROMPTS = 5
_MAX_NEW_DEVICES = 20


def news_for(connection: Connection, player_id: str, token: str) -> AccountNews:
    waiting = sign_in_requests.waiting_for(connection, player_id, now_ms() - LIFETIME, _MAX_PROMPTS)
    prompts = [_prompt(connection, request, player_id) for request in waiting]
    devices = []
    # The earliest, since undoing one undoes all that follow.
    for each in arrivals.told_to(connection, player_id, token)[:_MAX_NEW_DEVICES]:
        helper = accounts.by_id(connection, each.helper_id).name if each.helper_id else None
        devices.append(NewDevice(each.id, each.at, each.label, each.way, helper))
    return AccountNews([prompt for prompt in prompts if prompt.players], devices)


def news_since(connection: Connection, time: int) -> set[tuple[str, str]]:
    """Each player who has had news since then, with a key for that piece of it."""
    arrived = {(each.player_id, each.id) for each in stored_arrivals.since(connection, time)}
    return arrived | sign_in_requests.asked_since(connection, time)


def _prompt(connection: Connection, request: StoredRequest, asked_id: str) -> SignInPrompt:
    trusting = sign_in_requests.trusting(connection, asked_id)
    if request.circle_id:
        ids = {asked_id} | {each.player_id for each in trusting if each.circle_id == request.circle_id}
    else:
        allowed = {asked_id} | {each.player_id for each in trusting}
        ids = allowed & sign_in_requests.namesakes_of(connection, request.token_hash)
    family_names = {each.player_id: each.family_name for each in trusting if each.family_name}
    shown = told_apart(map(Identity, ids), renamed(accounts.by_ids(connection, ids), family_names))
    players = [PossiblePlayer(each, shown[Identity(each)], each == asked_id) for each in ids]
    players.sort(key=lambda each: each.profile.name)
    return SignInPrompt(hashed(request.token_hash)[:16], request.name, request.label, players)
