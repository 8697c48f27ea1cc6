"""What a running node does about the operator's bans."""

from contextlib import suppress
from functools import partial

from pistas.features.moderation import queries
from pistas.refusal import Refusal
from pistas.runtime import Runtime
from pistas.runtime.keys import Visitor
from pistas.store.database import Database
from pistas.table.rules.decide import show_out


async def refuse_banned(db: Database, visitor: Visitor) -> None:
    if visitor.owner and await queries.is_banned(db, visitor.owner):
        raise Refusal("banned_in_public")


async def enforce(runtime: Runtime) -> None:
    """`pistas admin` is another process and only writes rows, so each node looks for what it has done."""
    for code, seat in await queries.banned_in_public(runtime.db):
        with suppress(Refusal):
            await (await runtime.table(code)).apply(partial(show_out, seat=seat, how="banned"))
