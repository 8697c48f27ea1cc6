"""What nodes that share a database tell each other.

A node follows the tables that it has in memory, by keeping a report on each, and hears of no others.
"""

from collections.abc import Awaitable, Mapping, Sequence
from enum import IntEnum
from typing import Literal, NamedTuple, Protocol


class Signal(IntEnum):
    """How sure a node is that anyone in its report is still there."""

    GONE = 0
    SILENT = 1
    """Someone made a request lately, and has said nothing since."""
    LIVE = 2


class Report(NamedTuple):
    """Who is at a table through one node, and when the last of them was heard."""

    seats: frozenset[str]
    signal: int
    heard: int


class LogRow(NamedTuple):
    table_id: int
    seq: int
    at: int
    move: int | None
    events: bytes


class Heartbeat(NamedTuple):
    beats: int
    at: int


Change = Literal["log", "roster", "reports"]


class Listener(Protocol):
    def on_row(self, row: LogRow) -> None: ...
    def on_change(self, table_id: int, change: Change) -> None:
        """For what must be read: a row too long to send, names and tokens, or the other nodes' reports."""

    def on_missed(self) -> None:
        """This node hears again, after a spell in which it did not."""


class Cluster(Protocol):
    node: str
    hearing: bool

    def listen(self, listener: Listener) -> None: ...

    async def announce(self, table_ids: Sequence[int]) -> None:
        """Their rosters have changed, in a write that is committed."""

    def exchange(self, table_id: int, ours: Report | None) -> Awaitable[Mapping[str, Report]]:
        """Publishes this node's report, if there is a new one, and then gives the other nodes'."""

    async def unfollow(self, table_ids: Sequence[int]) -> None: ...

    async def rows_after(self, seqs: Mapping[int, int]) -> Sequence[LogRow]:
        """The next few rows of each of these tables, in one read."""

    async def beat(self, now: int) -> Mapping[str, Heartbeat]:
        """Gives each node's heartbeat as it stood before this one."""

    async def evict(self, node: str) -> None: ...
    async def now(self) -> int: ...
