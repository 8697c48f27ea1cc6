"""Keeps this node's tables level with what the other nodes do at them."""

from collections.abc import Callable

from pistas.refusal import Refusal
from pistas.runtime.cached_table import CachedTable
from pistas.runtime.clock import Clock
from pistas.runtime.peers import Peers
from pistas.runtime.reader import Reader
from pistas.runtime.table_cache import TableCache
from pistas.store.cluster import Change, Cluster, LogRow


class News:
    def __init__(
        self,
        cluster: Cluster,
        peers: Peers,
        clock: Clock,
        cache: TableCache,
        reader: Reader,
        wake: Callable[[CachedTable], None],
    ) -> None:
        self._cluster, self._peers, self._clock = cluster, peers, clock
        self._cache, self._reader, self._wake = cache, reader, wake

    def listen(self) -> None:
        self._cluster.listen(self)

    def on_row(self, row: LogRow) -> None:
        """Most rows are shown at once, with no read and no task."""
        table = self._cache.find(row.table_id)
        if table is None:
            self._cache.doubt(row.table_id, "log")
            return
        table.hold(row)
        if not table.lock.locked():
            try:
                self._reader.show_news(table)
            except Refusal:
                table.doubt("log")
        if table.is_stale(self._clock.now()) or table.state.stage == "closed":
            self._wake(table)

    def on_change(self, table_id: int, change: Change) -> None:
        if table := self._cache.doubt(table_id, change):
            self._wake(table)

    def on_missed(self) -> None:
        for table in self._cache:
            table.doubt("log", "roster", "reports")
            self._wake(table)

    async def keep_in_touch(self) -> None:
        """Each second. While nobody comes or goes and the news arrives, it costs one heartbeat."""
        peers = self._peers
        changed, now = await peers.beat(), self._clock.now()
        for table in self._cache:
            if peers.has_news_of(table, now) or table.presence.rests_on(changed):
                self.on_change(table.id, "reports")
        await peers.follow_only(self._cache.ids())
        unsure = {t.id: t.seq for t in self._cache if not self._cluster.hearing or peers.is_newly_followed(t)}
        for row in await self._cluster.rows_after(unsure) if unsure else ():
            self.on_row(row)
