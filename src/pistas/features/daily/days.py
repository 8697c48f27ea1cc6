"""The player's own date. A day is a number: the days from 1 January 1970 to that date."""

from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
from functools import cache
from typing import NamedTuple
from zoneinfo import ZoneInfo, available_timezones

from pistas.refusal import Refusal

GRACE_MS = 3_600_000
"""A card that is open at midnight can still be finished on time."""
ARCHIVE_DAYS = 365
"""How far back a card is dealt for a day on which nobody came."""

_EPOCH = date(1970, 1, 1)
_FIRST_ZONE, _LAST_ZONE = timezone(timedelta(hours=14)), timezone(timedelta(hours=-12))


class Calendar(NamedTuple):
    """One moment, where one player is."""

    now: int
    zone: tzinfo = UTC

    @property
    def today(self) -> int:
        return (self._local.date() - _EPOCH).days

    @property
    def first_on_time(self) -> int:
        """Today or, just after midnight, yesterday."""
        return Calendar(self.now - GRACE_MS, self.zone).today

    @property
    def next_at(self) -> int:
        """Where the clocks skip midnight, the moment at which they do."""
        return int(datetime.combine(self._local.date() + timedelta(days=1), time(), self.zone).timestamp()) * 1000

    @property
    def utc_offset(self) -> int:
        """In minutes."""
        return (self._local.utcoffset() or timedelta()) // timedelta(minutes=1)

    @property
    def _local(self) -> datetime:
        return datetime.fromtimestamp(self.now // 1000, self.zone)


def zone_named(name: str) -> tzinfo:
    # The plus of "Etc/GMT+6" becomes a space in a query that nobody escaped.
    name = name.replace(" ", "+")
    if name not in _zone_names():
        raise Refusal("bad_request", "`tz` must be an IANA time zone, such as America/Mexico_City.")
    return ZoneInfo(name)


def on_time_somewhere(now: int) -> range:
    return range(Calendar(now, _LAST_ZONE).first_on_time, Calendar(now, _FIRST_ZONE).today + 1)


_zone_names = cache(available_timezones)
