"""A table at one moment, as the update that each device is sent. Only views are ever encoded."""

from functools import cache, reduce
from types import GenericAlias
from typing import Any, cast

from msgspec import NODEFAULT, UNSET, Raw, Struct, defstruct, field
from msgspec.structs import FieldInfo, asdict, fields

from pistas.games import GAMES
from pistas.games.game import Hand
from pistas.table.codec import encode, union
from pistas.table.context import TableContext
from pistas.table.rules.abilities import abilities
from pistas.table.screen_pass import screen_pass
from pistas.table.state import Leaving, Table
from pistas.table.views.public import TableView, You, public

_EMPTY_HAND = Hand(None, None)


class Update(Struct, omit_defaults=True, gc=False):
    """`others` are the seats that share this device. `gone` says why this seat is no longer yours.

    `build` changes with the server's client. A long poll that sends `&rev=` back is also woken by presence.
    `screen_pass` lets a screen look at the table when it is locked.
    """

    seq: int
    now: int
    table: Any
    you: Any
    others: Any = None
    gone: Leaving | None = None
    build: str | None = None
    rev: str | None = None
    screen_pass: str | None = None


class Patch(Struct, omit_defaults=True, gc=False):
    """An update as its difference from the socket's last: the table's fields that have `changed` or are `dropped`."""

    seq: int
    now: int
    changed: Any
    dropped: tuple[str, ...] = ()
    you: Any = UNSET


class Shown(Struct, gc=False):
    """What a socket that takes patches was last sent."""

    table: dict[str, Any] | None = None
    kind: type | None = None
    you: Raw | None = None


class Updates:
    """The public part is encoded once for the whole table, and each device adds what it knows alone."""

    __slots__ = (
        "_difference",
        "_fields",
        "_hands",
        "_no_hand",
        "_public",
        "_roster",
        "_type",
        "can",
        "context",
        "table",
    )

    def __init__(self, table: Table, context: TableContext) -> None:
        self.table, self.context = table, context
        self.can = abilities(table, context)
        common, own = public(table, context), table.game.public(table.play, table.seats)
        self._type, self._fields = _joined_type(type(common), type(own)), asdict(common) | asdict(own)
        self._hands, self._no_hand = table.game.hands(table.play)
        self._roster = context.roster(table)
        self._public: Raw | None = None
        self._difference: tuple[dict[str, Any], Raw, tuple[str, ...]] | None = None

    def of(self, device: str | None, seq: int, now: int, build: str | None = None, rev: str | None = None) -> bytes:
        """For a device that is or was at the table, or with None for a screen."""
        you, others, gone = None, None, None
        if device and device in self.table.former:
            you, gone = Raw(encode(_as_one(You(device, ()), _EMPTY_HAND))), self.table.former[device].how
        elif device:
            you = self._own(device)
            if device in self._roster.shared:
                others = list(map(self._own, self._roster.shared[device]))
        its_pass = screen_pass(self.table, self.context) if self._is_told_the_pass(device) else None
        self._public = self._public or Raw(encode(self._type(**self._fields)))
        return encode(Update(seq, now, self._public, you, others, gone, build, rev, its_pass))

    def next_for(self, shown: Shown, device: str | None, seq: int, now: int) -> bytes:
        """A patch if the device holds one seat and no more, and still does; otherwise the whole update."""
        before, kind = shown.table, shown.kind
        if not device or device in self.table.former or device in self._roster.shared or self._is_told_the_pass(device):
            shown.table = None
            return self.of(device, seq, now)
        had, shown.table, shown.kind, shown.you = shown.you, self._fields, self._type, self._own(device)
        if before is None or kind is not self._type:
            return self.of(device, seq, now)
        if self._difference is None or self._difference[0] is not before:
            self._difference = before, *self._since(before)
        _, changed, dropped = self._difference
        return encode(Patch(seq, now, changed, dropped, UNSET if shown.you is had else shown.you))

    def _since(self, before: dict[str, Any]) -> tuple[Raw, tuple[str, ...]]:
        changed = {key: new for key, new in self._fields.items() if new is not before[key] and new != before[key]}
        defaults = _defaults(self._type)
        dropped = tuple(key for key in changed.keys() & defaults if changed[key] == defaults[key])
        for key in dropped:
            del changed[key]
        return Raw(encode(changed)), dropped

    def _is_told_the_pass(self, device: str | None) -> bool:
        return device is None or (self.table.locked and device == self.table.host)

    def _own(self, seat: str) -> Raw:
        """Most moves change it for few seats."""
        can, hand, last = self.can[seat], self._hands.get(seat, self._no_hand), self._roster.encoded.get(seat)
        if last is None or last[0] != can or last[1] != hand:
            last = self._roster.encoded[seat] = can, hand, Raw(encode(_as_one(You(seat, can), hand)))
        return last[2]


@cache
def typed_update() -> type[Struct]:
    """`Update` with each game's views in place of `Any`, for describing the API."""
    table = union(_joined_type(TableView, game.views[0]) for game in GAMES.values())
    # Hands have no tag to tell them apart, so theirs is one type with the fields of them all.
    you = reduce(_joined_type, (game.views[1] for game in GAMES.values()), cast(type[Struct], You))
    typed: list[Any] = [("table", table), ("you", you | None), ("others", GenericAlias(list, you) | None, None)]
    return defstruct("Update", typed, bases=(Update,), namespace={"__doc__": Update.__doc__})


@cache
def _joined_type(common: type[Struct], own: type[Struct]) -> type[Struct]:
    """On the wire, a game's own fields stand beside those that every table has."""
    both = {each.name: (each.name, each.type, _default(each)) for each in (*fields(common), *fields(own))}.values()
    config = own.__struct_config__
    name = own.__name__.removesuffix("View") + common.__name__
    return defstruct(name, both, kw_only=True, omit_defaults=True, gc=False, tag=config.tag, tag_field=config.tag_field)


@cache
def _defaults(view: type[Struct]) -> dict[str, Any]:
    return {each.name: each.default for each in fields(view) if each.default is not NODEFAULT}


def _default(each: FieldInfo) -> Any:
    return each.default if each.default_factory is NODEFAULT else field(default_factory=each.default_factory)


def _as_one(common: Struct, own: Struct) -> Struct:
    return _joined_type(type(common), type(own))(**asdict(common), **asdict(own))
