"""Who is at a table. It is a lease, not an event: absence is not leaving."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager

from pistas.runtime.watchers import Watcher
from pistas.store.cluster import Report, Signal

AFTER_REQUEST_MS = 30_000
AFTER_SOCKET_MS = 5000
"""Long enough to reload the page."""
SILENCE_MS = 5000
PROBE_MS = 3000
NEVER = 1 << 62


class Presence:
    def __init__(self) -> None:
        self._sockets: Counter[str] = Counter()
        self._leases: dict[str, int] = {}
        self._lingering: set[str] = set()
        """The seats whose lease is only that of a socket that has closed."""
        self._remote: Mapping[str, Report] = {}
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
        best = max([self._signal(now), *(report.signal for report in self._remote.values())])
        if best < (Signal.LIVE if time_is_up else Signal.SILENT):
            self._leases.clear()
            self._remote = {node: report._replace(seats=frozenset()) for node, report in self._remote.items()}

    @contextmanager
    def polling(self, is_open: Callable[[], bool]) -> Iterator[None]:
        """A seat is waiting for news, on a connection that may close meanwhile."""
        self._polls.append(is_open)
        try:
            yield
        finally:
            self._polls.remove(is_open)

    def learn(self, remote: Mapping[str, Report]) -> None:
        self._remote = remote

    def rests_on(self, nodes: set[str]) -> bool:
        return not nodes.isdisjoint(self._remote)

    def last_heard(self, now: int) -> int:
        return max([self.heard, *(now if r.signal == Signal.LIVE else r.heard for r in self._remote.values())])

    def count(self, now: int) -> bool:
        """Works out who is here now, and tells whether that has changed."""
        self._leases = {seat: until for seat, until in self._leases.items() if until > now}
        unconnected = (until for seat, until in self._leases.items() if self.deaf or seat not in self._sockets)
        self.lapses_at = min(unconnected, default=NEVER)
        here = self._ours(now).union(*(report.seats for report in self._remote.values()))
        if here == self.here:
            return False
        self.here = here
        return True

    def report(self, now: int) -> Report:
        """For the other nodes."""
        return Report(self._ours(now), self._signal(now), self.heard)

    def _ours(self, now: int) -> frozenset[str]:
        leased = frozenset(seat for seat, until in self._leases.items() if until > now)
        return leased if self.deaf else leased.union(self._sockets)

    def _signal(self, now: int) -> Signal:
        if (self._sockets and not self.deaf) or any(is_open() for is_open in self._polls):
            return Signal.LIVE
        if not any(until > now for seat, until in self._leases.items() if seat not in self._lingering):
            return Signal.GONE
        return Signal.SILENT if now - self.heard > SILENCE_MS + self._usual_silence else Signal.LIVE
