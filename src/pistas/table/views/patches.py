"""An update as its difference from the last that a socket was sent."""

from functools import cache
from itertools import compress, count
from operator import ne
from typing import Any

from msgspec import Raw, Struct
from msgspec.structs import astuple, fields

from pistas.table.codec import encode
from pistas.table.views.public import TableView
from pistas.table.views.updates import Patch, Updates


class Shown(Struct, gc=False):
    """What a socket that takes patches was last sent."""

    values: tuple[Any, ...] = ()
    """Those of the table's fields, and then the type of the game's view."""
    you: Raw | None = None


class Patches:
    """For one moment. Sockets were mostly sent the same before it, so the difference is worked out once."""

    __slots__ = ("_before", "_common", "_now", "_patch", "_seq", "_told_more", "_updates", "_values")
    _patch: Patch
    _common: bytes

    def __init__(self, updates: Updates, seq: int, now: int) -> None:
        self._updates, self._seq, self._now = updates, seq, now
        table, game = updates.views
        self._values = (*astuple(table), *astuple(game), type(game))
        self._told_more = updates.told_more()
        self._before: tuple[Any, ...] | None = None

    def next_for(self, device: str | None, shown: Shown | None) -> bytes:
        """The whole update, where a patch is not wanted or cannot say it all."""
        if shown is None:
            return self._updates.of(device, self._seq, self._now)
        if device is None or device in self._told_more:
            shown.values = ()
            return self._updates.of(device, self._seq, self._now)
        before, had = shown.values, shown.you
        shown.values, shown.you = self._values, self._updates.own(device)
        if before is not self._before:
            if before[-1:] != self._values[-1:]:
                return self._updates.of(device, self._seq, self._now)
            self._compare_with(before)
        if shown.you is had:
            return self._common
        self._patch.you = shown.you
        return encode(self._patch)

    def _compare_with(self, before: tuple[Any, ...]) -> None:
        values, changed, dropped = self._values, {}, list[str]()
        known = _names_and_defaults(values[-1])
        for place in compress(count(), map(ne, values, before)):
            name, default = known[place]
            if values[place] == default:
                dropped.append(name)
            else:
                changed[name] = values[place]
        self._before, self._patch = before, Patch(self._seq, self._now, Raw(encode(changed)), tuple(dropped))
        self._common = encode(self._patch)


@cache
def _names_and_defaults(game_view: type[Struct]) -> list[tuple[str, Any]]:
    return [(field.name, field.default) for field in (*fields(TableView), *fields(game_view))]
