"""The one write path: catch up, decide, append, and only then tell anyone."""

import asyncio
from collections.abc import Callable
from random import Random

from pistas.refusal import Refusal
from pistas.runtime.cached_table import CachedTable
from pistas.runtime.clock import Clock
from pistas.runtime.deck_cache import DeckCache
from pistas.runtime.peers import Peers
from pistas.runtime.reader import Reader
from pistas.runtime.rows import Arrival, Rows
from pistas.store.database import Database, Unavailable
from pistas.table.rules import attendance, flow
from pistas.table.step import Step
from pistas.table.timers import CLOCK

MOST_TRIES = 50
LONGEST_LOG = 100_000
"""At so many rows a table closes, game or no game."""

Decision = Callable[[Step], Arrival | None]


class CodeTaken(Exception):
    """The code drawn for a new table is in use."""


class Writer:
    def __init__(
        self,
        db: Database,
        clock: Clock,
        reader: Reader,
        rows: Rows,
        decks: DeckCache,
        peers: Peers | None,
        random: Random,
    ) -> None:
        self._db, self._clock, self._rows, self._decks, self._random = db, clock, rows, decks, random
        self._peers = peers
        self.reader = reader
        self.rows_written = 0

    async def write(self, table: CachedTable, decide: Decision, move: int | None = None) -> None:
        """Returns once the decision is on disk. A move that is there already is not decided again."""
        async with table.lock:
            for _ in range(MOST_TRIES):
                now = self._clock.now()
                if table.seq and self.is_behind(table, now):
                    now = await self._catch_up(table)
                if move in table.moves:
                    return
                step = Step(table.state, table.context, now, self._random)
                try:
                    if table.state.stage == "closed":
                        raise Refusal("no_such_table")
                    arrival = decide(step)
                except Refusal:
                    if await self._log_had_more(table):
                        continue
                    raise
                if step.events:
                    if await self._commit(table, step, move, arrival):
                        return
                elif not await self._log_had_more(table):
                    return
            raise Unavailable("a table is too contended")

    async def refresh(self, table: CachedTable, *, for_sure: bool = False) -> None:
        if for_sure and self._db.cluster:
            table.doubt("log")
        # Under the lock a new seat may still be waiting for its name.
        async with table.lock:
            if self.is_behind(table, self._clock.now()):
                await self._catch_up(table)

    def is_behind(self, table: CachedTable, now: int) -> bool:
        """Something must be read, rung or given back before a move can be decided."""
        if table.seq >= LONGEST_LOG:
            return table.state.stage != "closed"
        return table.is_stale(now) or table.at < self._clock.recovered_at or not self._clock.is_fresh(now)

    async def _commit(self, table: CachedTable, step: Step, move: int | None, arrival: Arrival | None) -> bool:
        entry = self._rows.entry(table, step, move, arrival)
        try:
            kept = await self._db.append(entry)
        except BaseException:
            # It may have been committed all the same; the log will say.
            table.doubt("log", "presence")
            raise
        if not kept:
            if table.seq == 0:
                raise CodeTaken
            table.doubt("log", "presence")
            return False
        self.rows_written += 1
        table.advance(step.table, step.now, move)
        if arrival:
            table.hear_request(arrival.seat, step.now)
            table.count_present(step.now)
        if entry.effects or step.table.stage == "lobby":
            table.follow_up(step.events)
        if table.doubts("roster", "deck"):
            await self.reader.read(table)
        else:
            table.show(self._clock.now)
        return True

    async def _log_had_more(self, table: CachedTable) -> bool:
        """With other nodes about, a refusal stands only on the latest state."""
        seq = table.seq
        if self._db.cluster and seq:
            table.doubt("log")
            await self.reader.read(table)
        return table.seq > seq

    async def _catch_up(self, table: CachedTable) -> int:
        """Gives the moment as of which every timer has rung."""
        for _ in range(MOST_TRIES):
            await self.reader.read(table)
            if table.state.stage == "playing":
                await asyncio.shield(self._decks.judge(table.state.lang))
            if not self._clock.is_fresh(self._clock.now()):
                await self._clock.beat()
            context = table.context
            await self._take_attendance(table)
            now = self._clock.now()
            step = Step(table.state, table.context, now, self._random, max(table.presence.last_heard(now), table.at))
            table.take_doubt("presence")
            self._give_back_outages(table, step)
            flow.tick(step)
            if table.seq >= LONGEST_LOG and step.table.stage != "closed":
                attendance.close(step)
            if not step.events:
                if table.context is not context:
                    table.show(self._clock.now)
                return now
            if await self._commit(table, step, None, None):
                return now
        raise Unavailable("a table is too contended")

    async def _take_attendance(self, table: CachedTable) -> None:
        if self._peers and table.is_stale(self._clock.now()):
            await self._peers.exchange(table)
        now, presence = self._clock.now(), table.presence
        if now >= table.due:
            state = table.state
            time_is_up = CLOCK in state.timers and now >= state.rings_at(CLOCK) and not state.options.pace
            presence.doubt_the_silent(now, time_is_up=time_is_up)
        table.count_present(now)

    def _give_back_outages(self, table: CachedTable, step: Step) -> None:
        if lost := self._clock.lost_since(table.at):
            if CLOCK in table.state.timers and not table.state.options.pace:
                # Nobody has been back to this table since, so for its players the outage has lasted until now.
                lost = max(lost, step.now - self._clock.outage_began(table.at))
            step.put_off(table.state.timers, lost)
            step.heard = step.now
