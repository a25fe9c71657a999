"""Accounts with no sign-up: a nickname, held by a random token. Only hashes are stored."""

import secrets

from sqlalchemy import Connection

from paiyou.clock import now_ms
from paiyou.players import devices, seniority
from paiyou.players.cards import CardRules
from paiyou.players.codes import code_from, hashed, new_code, tidy_code
from paiyou.players.text import MAX_NAME, clean_text
from paiyou.refusal import Refusal
from paiyou.store import accounts as stored
from paiyou.store import cards, photos
from paiyou.store.accounts import Account
from paiyou.store.database import Database

AVATARS = 20
_PLAIN_AVATARS = 8
_ID_LENGTH = 16
_KEY_LIFETIME = 600_000


class Accounts:
    def __init__(self, database: Database, card_rules: CardRules) -> None:
        self._welcome = card_rules.welcome
        self._database = database

    async def create(self, name: str, user_agent: str = "", key: str | None = None) -> tuple[Account, str]:
        """The new account and its token. For ten minutes, the same `key` gives the same account."""
        name = _clean_name(name)

        def add(connection: Connection) -> tuple[Account, str]:
            now, avatar = now_ms(), secrets.randbelow(_PLAIN_AVATARS)
            player_id = hashed(key)[:_ID_LENGTH] if key else _new_id()
            while not stored.add_player(connection, Account(player_id, name, avatar), now):
                if key and stored.lock_if_new(connection, player_id, now - _KEY_LIFETIME):
                    stored.set_profile(connection, player_id, name, None, now)
                    break
                player_id = _new_id()
            cards.change(connection, player_id, self._welcome, "welcome", "", now)
            return stored.by_id(connection, player_id), devices.sign_in(connection, player_id, user_agent)

        return await self._database.write(add)

    async def find(self, token: str) -> Account | None:
        return await self._database.read_together(stored.by_tokens, hashed(token))

    async def change(self, account: Account, name: str | None, avatar: int | None) -> Account:
        """What is None stays as it is in the database. An `avatar` takes the place of any photo."""
        name = None if name is None else _clean_name(name)

        def change(connection: Connection) -> Account:
            stored.lock_existing(connection, account.id)
            stored.set_profile(connection, account.id, name, avatar, now_ms())
            if avatar is not None:
                photos.remove(connection, account.id, now_ms())
            return stored.by_id(connection, account.id)

        return await self._database.write(change)

    async def replace_recovery_code(self, account: Account, token: str, key: str | None = None) -> str:
        """A device that repeats its `key` gets the same code, so a late first request cannot void it."""
        code = code_from(f"{token} {key}") if key else new_code()

        def replace(connection: Connection) -> None:
            own = seniority.generation_of(connection, account.id, token)
            if (of_code := stored.recovery_generation(connection, account.id)) is not None:
                seniority.check_may_void(connection, account.id, own, [of_code])
            stored.set_recovery(connection, account.id, hashed(code), own, now_ms())

        await self._database.write(replace)
        return code

    async def recover(self, code: str, user_agent: str = "", held: str = "") -> tuple[Account, str]:
        """The code's account and a token for it, which is `held` if that is one. Other tokens stay good."""

        def sign_in(connection: Connection) -> tuple[Account, str]:
            account = stored.lock_by_recovery(connection, hashed(tidy_code(code)))
            if account is None:
                raise Refusal("wrong_code", "no account has this recovery code")
            if stored.by_tokens(connection, [hashed(held)]) == [account]:
                return account, held
            generation = stored.recovery_generation(connection, account.id)
            return account, devices.sign_in(connection, account.id, user_agent, generation)

        return await self._database.write(sign_in)

    async def delete(self, account: Account) -> Account:
        """What is left of the account."""

        def erase(connection: Connection) -> None:
            stored.lock_existing(connection, account.id)
            if stored.has_seat(connection, account.id):
                raise Refusal("seated_elsewhere", "you have just taken a seat: leave it first")
            stored.erase(connection, account.id, now_ms())

        await self._database.write(erase)
        return Account(account.id, "", 0)


def _new_id() -> str:
    return secrets.token_hex(_ID_LENGTH // 2)


def _clean_name(name: str) -> str:
    return clean_text(name, MAX_NAME, "bad_name")
