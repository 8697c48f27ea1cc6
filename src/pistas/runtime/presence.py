"""Who is at a table. It is a lease, not an event: absence is not leaving."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from pistas.runtime.watchers import Watcher
from pistas.store.database import Lease

AFTER_REQUEST_MS = 30_000
AFTER_SOCKET_MS = 5000
"""Long enough to reload the page."""
SOCKET_LEASE_MS = 12_000
SILENCE_MS = 5000
PROBE_MS = 3000
NEVER = 1 << 62


class Presence:
    def __init__(self) -> None:
        self._sockets: Counter[str] = Counter()
        self._leases: dict[str, int] = {}
        self._lingering: set[str] = set()
        """The seats whose lease is only that of a socket that has closed."""
        self._remote: Sequence[Lease] = ()
        self._published: dict[str, Lease] = {}
        self.here: frozenset[str] = frozenset()
        self.lapses_at = NEVER
        self.heard = 0
        """When a seated person last showed any sign of life on this node."""
        self.deaf = False
        """No socket has answered a ping: they are open, but their network is gone."""
        self._usual_silence = 0
        """Between the requests of a client that asks only now and then."""
        self._polls: list[Callable[[], bool]] = []
        self._probes = 0
        self._probed_at = 0

    def hear(self, now: int) -> bool:
        """A frame has come from a seat. Tells whether the table had been taken for deaf."""
        was_deaf, self.deaf, self.heard = self.deaf, False, now
        return was_deaf

    def probe(self, seated: Sequence[Watcher], now: int, *, on_the_clock: bool) -> int:
        """A dead Wi-Fi closes no socket. So a silent table on the clock is pinged, one player and then all."""
        if now - self.heard < SILENCE_MS or not (on_the_clock or self.deaf):
            self._probes, self._probed_at = 0, 0
            return now + SILENCE_MS
        if self._probed_at <= self.heard:
            self._probes = 0
        elif now < self._probed_at + PROBE_MS:
            return self._probed_at + PROBE_MS
        self.deaf |= self._probes >= 2
        for watcher in seated if self._probes else seated[:1]:
            watcher.ping()
        self._probes, self._probed_at = self._probes + 1, now
        return now + PROBE_MS

    def asked(self, seat: str, now: int) -> None:
        self._leases[seat] = now + AFTER_REQUEST_MS
        self._lingering.discard(seat)
        if SILENCE_MS < now - self.heard < AFTER_REQUEST_MS:
            self._usual_silence = now - self.heard
        self.heard = now

    def connected(self, seat: str, now: int) -> None:
        self._sockets[seat] += 1
        self.heard, self.deaf = now, False

    def disconnected(self, seat: str, now: int) -> None:
        self._sockets -= Counter([seat])
        if not self.deaf:
            self._leases[seat] = now + AFTER_SOCKET_MS
            self._lingering.add(seat)
            self.heard = now

    def doubt_the_silent(self, now: int, *, time_is_up: bool) -> None:
        """For when a timer is due. If everyone has just dropped, that is an outage, and it must burn no round.

        A socket says so by closing. People on HTTP alone can only fall silent, which counts against the game's clock.
        """
        asked = any(until > now for seat, until in self._leases.items() if seat not in self._lingering)
        silent = time_is_up and not self._is_polled() and now - self.last_heard() > SILENCE_MS + self._usual_silence
        if self._sockets or any(lease.until > now and (not silent or lease.connected) for lease in self._remote):
            return
        if silent or not asked:
            self._leases.clear()
            self._remote = ()

    @contextmanager
    def polling(self, is_open: Callable[[], bool]) -> Iterator[None]:
        """A seat is waiting for news, on a connection that may close meanwhile."""
        self._polls.append(is_open)
        try:
            yield
        finally:
            self._polls.remove(is_open)

    def learn(self, remote: Sequence[Lease]) -> None:
        self._remote = remote

    def last_heard(self) -> int:
        return max([self.heard, *(lease.heard for lease in self._remote)])

    def count(self, now: int) -> bool:
        """Works out who is here now, and tells whether that has changed."""
        self._leases = {seat: until for seat, until in self._leases.items() if until > now}
        leases = dict(self._leases)
        for lease in self._remote:
            if lease.until > max(now, leases.get(lease.seat, 0)):
                leases[lease.seat] = lease.until
        connected = set() if self.deaf else self._sockets.keys()
        self.lapses_at = min((until for seat, until in leases.items() if seat not in connected), default=NEVER)
        here = frozenset(leases.keys() | connected)
        if here == self.here:
            return False
        self.here = here
        return True

    def to_publish(self, table_id: int, now: int) -> list[Lease]:
        """The leases that other nodes have wrong, or will have soon."""
        ours = dict.fromkeys(self._published, now) | self._leases
        if not self.deaf:
            ours |= {seat: max(ours.get(seat, 0), now + SOCKET_LEASE_MS) for seat in self._sockets}
        connected, due = bool(self._sockets) or self._is_polled(), []
        for seat, until in ours.items():
            lease = Lease(table_id, seat, self.heard, until, connected)
            if _must_publish(lease, self._published.get(seat), now):
                due.append(lease)
        return due

    def published(self, leases: Sequence[Lease]) -> None:
        self._published |= {lease.seat: lease for lease in leases}

    def _is_polled(self) -> bool:
        return any(is_open() for is_open in self._polls)


def _must_publish(lease: Lease, known: Lease | None, now: int) -> bool:
    if known is None:
        return lease.until > now
    if lease.until <= now:
        return lease.until < known.until
    runs_out = lease.until > known.until and known.until - now < SOCKET_LEASE_MS // 2
    seems_silent = not lease.connected and lease.heard - known.heard > SILENCE_MS // 2
    return lease.until < known.until or runs_out or seems_silent or lease.connected != known.connected
