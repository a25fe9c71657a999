"""Accounts with no sign-up: a nickname, held by a random token. Only hashes are stored."""

import secrets
from collections.abc import Callable

from sqlalchemy import Connection

from paiyou.clock import now_ms
from paiyou.players.cards import CardRules
from paiyou.players.codes import hashed, new_code, tidy_code
from paiyou.players.text import MAX_NAME, clean_text
from paiyou.refusal import Refusal
from paiyou.store import accounts as stored
from paiyou.store import cards
from paiyou.store.accounts import Account
from paiyou.store.database import Database

AVATARS = 20
_PLAIN_AVATARS = 8


class Accounts:
    def __init__(self, database: Database, card_rules: CardRules) -> None:
        self._welcome = card_rules.welcome
        self._database = database

    async def create(self, name: str) -> tuple[Account, str]:
        """The new account and its token."""
        account = Account(secrets.token_hex(8), _clean_name(name), secrets.randbelow(_PLAIN_AVATARS))
        token = secrets.token_urlsafe(32)

        def add(connection: Connection) -> None:
            stored.add_player(connection, account, hashed(token), now_ms())
            cards.change(connection, account.id, self._welcome, "welcome", "", now_ms())

        await self._database.write(add)
        return account, token

    async def find(self, token: str) -> Account | None:
        return await self._database.read_together(stored.by_tokens, hashed(token))

    async def change(self, account: Account, name: str | None, avatar: int | None) -> Account:
        changed = account._replace(
            name=account.name if name is None else _clean_name(name),
            avatar=account.avatar if avatar is None else avatar,
        )
        await self._database.write(stored.set_profile, changed, now_ms())
        return changed

    async def replace_recovery_code(self, account: Account) -> str:
        code = new_code()
        await self._database.write(stored.set_recovery, account.id, hashed(code))
        return code

    async def recover(self, code: str) -> tuple[Account, str]:
        """The code's account, and a new token for it. Its other tokens stay good."""
        token = secrets.token_urlsafe(32)
        account = await self._database.write(stored.recover, hashed(tidy_code(code)), hashed(token))
        if account is None:
            raise Refusal("wrong_code", "no account has this recovery code")
        return account, token

    async def delete(self, account: Account, forget: Callable[[Connection, str], None]) -> Account:
        """What is left of the account. `forget` erases what else is known of the player."""

        def erase(connection: Connection) -> None:
            stored.erase(connection, account.id, now_ms())
            forget(connection, account.id)

        await self._database.write(erase)
        return Account(account.id, "", 0)


def _clean_name(name: str) -> str:
    return clean_text(name, MAX_NAME, "bad_name")
