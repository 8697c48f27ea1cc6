"""Signing up, signing in, and a profile's secrets."""

import hmac
import secrets

from msgspec import Struct

from pistas.hall.hall import Hall
from pistas.hall.keys import Visitor, digest
from pistas.people import sessions
from pistas.people.passwords import Passwords, new_recovery_code, recovery_digest
from pistas.refusal import Refusal
from pistas.store import owners, profiles
from pistas.store.database import Conflict, Statement
from pistas.store.profiles import Account
from pistas.table.names import checked_name, name_key


class SignedIn(Struct):
    """Send `key` as `Pistas-Key` from now on. A recovery code is shown this once."""

    name: str
    key: str
    recovery_code: str | None


class Accounts:
    def __init__(self, hall: Hall) -> None:
        self._hall, self._db = hall, hall.db
        self._passwords = Passwords()

    async def sign_up(self, typed: str, password: str, visitor: Visitor, device: str) -> SignedIn:
        name, code = checked_name(typed, public=True), new_recovery_code()
        hashed = await self._passwords.hash(password)
        account = Account(f"u{secrets.token_hex(12)}", name, self._hall.pulse.now(), hashed, recovery_digest(code))
        try:
            key = await self._begin(account, visitor, device, profiles.add(account, name_key(name)))
        except Conflict:
            if await profiles.by_name(self._db, name_key(name)):
                raise Refusal("name_taken") from None
            raise
        return SignedIn(name, key, code)

    async def sign_in(self, name: str, password: str, visitor: Visitor, device: str) -> SignedIn:
        account = await profiles.by_name(self._db, name_key(name))
        if not await self._passwords.matches(password, account.password if account else None) or not account:
            raise Refusal("bad_sign_in")
        unchanged = profiles.set_secrets(account, account.password, account.recovery)
        stale = (await sessions.keys_of(self._hall, account.id))[sessions.MOST_SESSIONS - 1 :]
        return SignedIn(account.name, await self._begin(account, visitor, device, unchanged, stale), None)

    async def recover(self, name: str, code: str, password: str, visitor: Visitor, device: str) -> SignedIn:
        """Spends the code on a new password and a new code, and signs out every other device."""
        hashed = await self._passwords.hash(password)
        account = await profiles.by_name(self._db, name_key(name))
        if account is None or not hmac.compare_digest(recovery_digest(code), account.recovery):
            raise Refusal("bad_recovery_code")
        fresh = new_recovery_code()
        renewed = profiles.set_secrets(account, hashed, recovery_digest(fresh))
        key = await self._begin(account, visitor, device, renewed)
        await self._end_others(account, digest(key))
        return SignedIn(account.name, key, fresh)

    async def confirm(self, account: Account, password: str) -> None:
        if not await self._passwords.matches(password, account.password):
            raise Refusal("wrong_password")

    async def change_password(self, account: Account, visitor: Visitor, password: str) -> None:
        changed = profiles.set_secrets(account, await self._passwords.hash(password), account.recovery)
        await self._end_others(account, visitor.key, changed)
        # A sign-in with the old password may have got in between the listing and the change.
        await self._end_others(account, visitor.key)

    async def renew_recovery_code(self, account: Account) -> str:
        code = new_recovery_code()
        await self._db.write(profiles.set_secrets(account, account.password, recovery_digest(code)))
        return code

    async def _end_others(self, account: Account, kept: str | None, *along_with: Statement) -> None:
        others = [key for key in await sessions.keys_of(self._hall, account.id) if key != kept]
        await sessions.end(self._hall, others, *along_with)

    async def _begin(
        self, account: Account, visitor: Visitor, device: str, guard: Statement, stale: list[str] | None = None
    ) -> str:
        """A new session, in which the profile adopts whatever the guest had."""
        key = sessions.new_key()
        statements = [guard, profiles.begin_session(digest(key), account.id, device, self._hall.pulse.now())]
        table_ids: list[int] = []
        if sessions.is_guest(visitor) and visitor.owner and visitor.key:
            statements += owners.adopt(visitor.owner, visitor.key, account.id, digest(key))
            table_ids = [row[0] for row in await owners.open_seats(self._db, visitor.owner)]
        await sessions.end(self._hall, stale or [], *statements)
        await self._hall.reread(table_ids)
        return key
