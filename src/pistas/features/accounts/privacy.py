"""A person's own data, over all the features: handing it over, moving it to a profile, and erasing it."""

from collections.abc import AsyncIterator, Sequence
from contextlib import suppress
from functools import partial

from pistas.features.accounts import queries
from pistas.features.moderation import queries as moderation
from pistas.features.replays import log
from pistas.refusal import Refusal
from pistas.runtime import Runtime
from pistas.store import tables
from pistas.store.database import Statement, sql
from pistas.store.personal import PersonalData
from pistas.table.codec import DAMAGE, encode
from pistas.table.rules.decide import show_out


class Privacy:
    def __init__(self, runtime: Runtime, kinds: Sequence[PersonalData]) -> None:
        self._runtime, self._db, self._kinds = runtime, runtime.db, kinds

    async def export(self, owner: str) -> AsyncIterator[bytes]:
        """One JSON object, in pieces, since decks run to megabytes each."""
        parts = {name: part for kind in self._kinds for name, part in (await kind.export(self._db, owner)).items()}
        for place, (name, part) in enumerate(parts.items()):
            yield b"%b%b:" % (b"," if place else b"{", encode(name))
            if isinstance(part, AsyncIterator):
                before = b"["
                async for item in part:
                    yield before + encode(item)
                    before = b","
                yield b"[]" if before == b"[" else b"]"
            else:
                yield encode(part)
        yield b"}"

    def adopt(self, guest: str, profile: str) -> list[Statement]:
        return [sql(statement, guest, profile) for kind in self._kinds for statement in kind.adopt]

    async def erase(self, owner: str, key: str, heir: str) -> None:
        """What must outlast the erasure, such as a ban, goes to `heir`: the guest that the browser is from now on."""
        # They leave their tables first, so that no game waits for someone who is no more.
        seats = await queries.open_seats(self._db, owner)
        for _, code, seat in seats:
            with suppress(Refusal):
                await (await self._runtime.table(code)).apply(partial(show_out, seat=seat, how="left"))
        companions = await self._companions(owner)
        await self._db.write(
            *(queries.set_owner(table_id, seat, owner) for table_id, seat, _ in companions),
            *(sql(statement, owner) for kind in self._kinds for statement in kind.erase),
            *(queries.set_owner(table_id, seat, None) for table_id, seat, _ in companions),
            *map(moderation.unname_keyless, {name for _, _, name in companions}),
            *(self.adopt(owner, heir) if heir != owner else ()),
            *queries.end_session(key),
        )
        await self._runtime.reread([table_id for table_id, _, _ in seats], owner)

    async def _companions(self, owner: str) -> list[tuple[int, str, str]]:
        """The table, seat and name of each who played on this person's phone. They have no key to erase theirs with."""
        found = []
        for table_id in await queries.tables_with_keyless(self._db, owner):
            seats = await tables.seats(self._db, table_id)
            mine = {seat for seat, _, holder in seats if holder == owner}
            with suppress(*DAMAGE):
                devices = await log.shared_devices(self._db, table_id)
                found += [(table_id, s, name) for s, name, holder in seats if not holder and devices.get(s) in mine]
        return found
