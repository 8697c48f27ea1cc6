"""The other nodes: which are alive, and who is at a table through each.

A report is written when someone comes or goes, and holds for as long as its node's heartbeat does.
"""

from collections import Counter
from collections.abc import Collection, Mapping

from pistas.runtime.cached_table import CachedTable
from pistas.runtime.clock import BEAT_MS, Clock
from pistas.store.cluster import Cluster, Heartbeat, Report, Signal

DEAD_AFTER_BEATS = 6
"""Counted in this node's own beats, so that an outage of the database kills nobody."""
EVICTED_AFTER_BEATS = 60
NEWLY_FOLLOWED_MS = 10_000
"""A commit that was under way as this node began to follow its table sends it no news. None takes this long."""


class Peers:
    def __init__(self, cluster: Cluster, clock: Clock) -> None:
        self._cluster, self._clock = cluster, clock
        self._reported: dict[int, Report] = {}
        self._followed_at: dict[int, int] = {}
        self._heartbeats: Mapping[str, Heartbeat] = {}
        self._beats_missed: Counter[str] = Counter()
        self._dead: set[str] = set()

    def follows(self, table: CachedTable) -> bool:
        return table.id in self._reported

    def is_newly_followed(self, table: CachedTable) -> bool:
        return table.id in self._followed_at

    def has_news_of(self, table: CachedTable, now: int) -> bool:
        """The other nodes have this one's report wrong."""
        known, report = self._reported.get(table.id), table.presence.report(now)
        return known is None or (known.seats, known.signal) != (report.seats, report.signal)

    async def exchange(self, table: CachedTable) -> None:
        now, followed = self._clock.now(), self.follows(table)
        ours = table.presence.report(now) if self.has_news_of(table, now) else None
        if ours:
            self._reported[table.id] = ours
        table.take_doubt("reports")
        try:
            theirs = await self._cluster.exchange(table.id, ours)
        except BaseException:
            self._reported.pop(table.id, None)
            table.doubt("reports")
            raise
        table.presence.learn({node: self._believed(node, report) for node, report in theirs.items()})
        if not followed:
            self._followed_at[table.id] = self._clock.monotonic()
            table.doubt("log", "roster")

    async def follow_only(self, table_ids: Collection[int]) -> None:
        since = self._clock.monotonic() - NEWLY_FOLLOWED_MS
        self._followed_at = {table_id: at for table_id, at in self._followed_at.items() if at > since}
        if dropped := [table_id for table_id in self._reported if table_id not in table_ids]:
            for table_id in dropped:
                del self._reported[table_id]
            await self._cluster.unfollow(dropped)

    async def arrive(self) -> None:
        """A node that starts has no beats of its own to count by, so it goes by the time."""
        await self.beat()
        since = self._clock.now() - DEAD_AFTER_BEATS * BEAT_MS
        self._dead = {node for node, heartbeat in self._heartbeats.items() if heartbeat.at < since}
        self._beats_missed = Counter(dict.fromkeys(self._dead, DEAD_AFTER_BEATS))

    async def beat(self) -> set[str]:
        """Gives the nodes that have died or come back since the last time."""
        before, us = self._heartbeats, self._cluster.node
        self._heartbeats = beats = await self._cluster.beat(self._clock.now())
        if us not in beats or (us in before and beats[us].beats <= before[us].beats):
            # This node was taken for dead, and its reports are gone.
            self._reported.clear()
        self._beats_missed = Counter({n: self._beats_missed[n] + 1 for n in beats if beats[n] == before.get(n)})
        were_dead, self._dead = (
            self._dead,
            {n for n, missed in self._beats_missed.items() if missed >= DEAD_AFTER_BEATS},
        )
        for node in self._dead & were_dead:
            if self._beats_missed[node] >= EVICTED_AFTER_BEATS:
                await self._cluster.evict(node)
        return were_dead ^ self._dead

    def _believed(self, node: str, report: Report) -> Report:
        if node not in self._dead:
            return report
        heard = self._heartbeats[node].at if report.signal == Signal.LIVE else report.heard
        return Report(frozenset(), Signal.GONE, heard)
