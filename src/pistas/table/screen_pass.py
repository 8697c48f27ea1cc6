"""Who may look at a locked table: its players, and a screen that has its pass.

Every screen is told the pass as it watches, so one that was there before the lock goes on, through a reload too. The
host is told it as well, to let another in. Unlocking the table changes it.
"""

import hmac
from functools import lru_cache

from pistas.table.codes import ALPHABET
from pistas.table.context import TableContext
from pistas.table.state import Table

LENGTH = 8


def screen_pass(table: Table, context: TableContext) -> str:
    if table.parent_pass and not table.unlocks:
        return table.parent_pass
    return _derived(context.pass_key, table.unlocks)


def is_shut_out(table: Table, seat: str) -> bool:
    return table.is_locked and seat in table.former and table.former[seat].how in ("removed", "banned")


def may_look(table: Table, context: TableContext, seat: str | None, typed: str | None) -> bool:
    if seat:
        return not is_shut_out(table, seat)
    given = "".join(filter(str.isalnum, (typed or "").upper())).encode(errors="replace")
    return not table.is_locked or hmac.compare_digest(given, screen_pass(table, context).encode())


@lru_cache(maxsize=4096)
def _derived(key: bytes, unlocks: int) -> str:
    return "".join(ALPHABET[byte % len(ALPHABET)] for byte in hmac.digest(key, b"%d" % unlocks, "sha256")[:LENGTH])
