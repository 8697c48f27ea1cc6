"""A table at one moment, as the update that each device is sent. Only views are ever encoded."""

from functools import cache, reduce
from types import GenericAlias
from typing import Any, cast

from msgspec import NODEFAULT, Raw, Struct, defstruct, field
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


class Updates:
    """The public part is encoded once for the whole table, and each device adds what it knows alone."""

    __slots__ = ("_hands", "_no_hand", "_public", "_shared", "can", "context", "table")

    def __init__(self, table: Table, context: TableContext) -> None:
        self.table, self.context = table, context
        self.can = abilities(table, context)
        self._public = Raw(encode(_as_one(public(table, context), table.game.public(table.play, table.seats))))
        self._hands, self._no_hand = table.game.hands(table.play)
        self._shared = context.roster(table).shared

    def of(self, device: str | None, seq: int, now: int, build: str | None = None, rev: str | None = None) -> bytes:
        """For a device that is or was at the table, or with None for a screen."""
        you: Struct | None = None
        others, gone = None, None
        if device and device in self.table.former:
            you, gone = _as_one(You(device, ()), _EMPTY_HAND), self.table.former[device].how
        elif device:
            you = self._own(device)
            if device in self._shared:
                others = list(map(self._own, self._shared[device]))
        told_the_pass = device is None or (self.table.locked and device == self.table.host)
        its_pass = screen_pass(self.table, self.context) if told_the_pass else None
        return encode(Update(seq, now, self._public, you, others, gone, build, rev, its_pass))

    def _own(self, seat: str) -> Struct:
        return _as_one(You(seat, self.can[seat]), self._hands.get(seat, self._no_hand))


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


def _default(each: FieldInfo) -> Any:
    return each.default if each.default_factory is NODEFAULT else field(default_factory=each.default_factory)


def _as_one(common: Struct, own: Struct) -> Struct:
    return _joined_type(type(common), type(own))(**asdict(common), **asdict(own))
