"""Signing up, signing in, and a profile's secrets."""

import hmac
import secrets

from pistas.features.accounts import queries, sessions
from pistas.features.accounts.messages import SignedIn
from pistas.features.accounts.passwords import Passwords, new_recovery_code, recovery_digest
from pistas.features.accounts.privacy import Privacy
from pistas.features.accounts.queries import Account
from pistas.refusal import Refusal
from pistas.runtime import Runtime
from pistas.runtime.keys import Visitor, digest
from pistas.store.database import Conflict, Statement
from pistas.table.names import checked_name, name_key
from pistas.web.identity import is_guest


class Accounts:
    def __init__(self, runtime: Runtime, privacy: Privacy) -> None:
        self.privacy = privacy
        self._runtime, self._db = runtime, runtime.db
        self._passwords = Passwords()

    async def sign_up(self, typed: str, password: str, visitor: Visitor, device: str) -> SignedIn:
        name, code = checked_name(typed, public=True), new_recovery_code()
        hashed = await self._passwords.hash(password)
        account = Account(f"u{secrets.token_hex(12)}", name, self._runtime.clock.wall(), hashed, recovery_digest(code))
        try:
            key = await self._begin(account, visitor, device, queries.add(account, name_key(name)))
        except Conflict:
            if await queries.by_name(self._db, name_key(name)):
                raise Refusal("name_taken") from None
            raise
        return SignedIn(name, key, code)

    async def sign_in(self, name: str, password: str, visitor: Visitor, device: str) -> SignedIn:
        account = await queries.by_name(self._db, name_key(name))
        if not await self._passwords.matches(password, account.password if account else None) or not account:
            raise Refusal("bad_sign_in")
        unchanged = queries.set_secrets(account, account.password, account.recovery)
        stale = (await sessions.keys_of(self._runtime, account.id))[sessions.MOST_SESSIONS - 1 :]
        return SignedIn(account.name, await self._begin(account, visitor, device, unchanged, stale), None)

    async def recover(self, name: str, code: str, password: str, visitor: Visitor, device: str) -> SignedIn:
        """Spends the code on a new password and a new code, and signs out every other device."""
        hashed = await self._passwords.hash(password)
        account = await queries.by_name(self._db, name_key(name))
        if account is None or not hmac.compare_digest(recovery_digest(code), account.recovery):
            raise Refusal("bad_recovery_code")
        fresh = new_recovery_code()
        renewed = queries.set_secrets(account, hashed, recovery_digest(fresh))
        key = await self._begin(account, visitor, device, renewed)
        await self._end_others(account, digest(key))
        return SignedIn(account.name, key, fresh)

    async def confirm(self, account: Account, password: str) -> None:
        if not await self._passwords.matches(password, account.password):
            raise Refusal("wrong_password")

    async def change_password(self, account: Account, visitor: Visitor, password: str) -> None:
        changed = queries.set_secrets(account, await self._passwords.hash(password), account.recovery)
        await self._end_others(account, visitor.key, changed)
        # A sign-in with the old password may have got in between the listing and the change.
        await self._end_others(account, visitor.key)

    async def renew_recovery_code(self, account: Account) -> str:
        code = new_recovery_code()
        await self._db.write(queries.set_secrets(account, account.password, recovery_digest(code)))
        return code

    async def _end_others(self, account: Account, kept: str | None, *along_with: Statement) -> None:
        others = [key for key in await sessions.keys_of(self._runtime, account.id) if key != kept]
        await sessions.end(self._runtime, others, *along_with)

    async def _begin(
        self, account: Account, visitor: Visitor, device: str, guard: Statement, stale: list[str] | None = None
    ) -> str:
        """A new session, in which the profile adopts whatever the guest had."""
        key = sessions.new_key()
        statements = [guard, queries.begin_session(digest(key), account.id, device, self._runtime.clock.wall())]
        table_ids: list[int] = []
        if is_guest(visitor) and visitor.owner and visitor.key:
            statements += self.privacy.adopt(visitor.owner, account.id)
            statements += queries.adopt_held(visitor.key, account.id, digest(key))
            table_ids = [row[0] for row in await queries.open_seats(self._db, visitor.owner)]
        await sessions.end(self._runtime, stale or [], *statements)
        await self._runtime.reread(table_ids)
        return key
