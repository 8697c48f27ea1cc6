"""A table at one moment, as the update that each device is sent. Only views are ever encoded."""

from collections.abc import Container
from functools import cache, reduce
from types import GenericAlias
from typing import Any, cast

from msgspec import NODEFAULT, UNSET, Raw, Struct, defstruct, field
from msgspec.structs import FieldInfo, asdict, fields, replace

from pistas.games import GAMES
from pistas.games.game import GameView, Hand
from pistas.table.codec import encode, union
from pistas.table.context import TableContext
from pistas.table.rules.abilities import abilities
from pistas.table.screen_pass import screen_pass
from pistas.table.state import Leaving, Table
from pistas.table.views.public import TableView, You, public

_EMPTY_HAND = Hand(None, None)
LONG_CLUES_BYTES = 3000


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


class Updates:
    """The public part is encoded once for the whole table, and each device adds what it knows alone."""

    __slots__ = ("_hands", "_no_hand", "_public", "_roster", "can", "context", "table", "views")

    def __init__(self, table: Table, context: TableContext) -> None:
        self.table, self.context = table, context
        self.can = abilities(table, context)
        played = table.game.public(table.play, table.seats)
        self.views = public(table, context), _beside_the_result(table, played) if table.stage == "over" else played
        self._hands, self._no_hand = table.game.hands(table.play)
        self._roster = context.roster(table)
        self._public: Raw | None = None

    def of(self, device: str | None, seq: int, now: int, build: str | None = None, rev: str | None = None) -> bytes:
        """For a device that is or was at the table, or with None for a screen."""
        you, others, gone = None, None, None
        if device and device in self.table.former:
            you, gone = Raw(encode(_as_one(You(device, ()), _EMPTY_HAND))), self.table.former[device].how
        elif device:
            you = self.own(device)
            if device in self._roster.shared:
                others = list(map(self.own, self._roster.shared[device]))
        told_the_pass = device is None or (self.table.locked and device == self.table.host)
        its_pass = screen_pass(self.table, self.context) if told_the_pass else None
        self._public = self._public or Raw(encode(_as_one(*self.views)))
        return encode(Update(seq, now, self._public, you, others, gone, build, rev, its_pass))

    def told_more(self) -> Container[str]:
        """The devices whose update has more than the table and one seat."""
        table, shared = self.table, self._roster.shared
        host = [table.host] if table.locked and table.host else []
        return {*table.former, *shared, *host} if table.former or host else shared

    def own(self, seat: str) -> Raw:
        """The very same object for as long as it is unchanged, which most moves leave it."""
        can, hand, last = self.can[seat], self._hands.get(seat, self._no_hand), self._roster.encoded.get(seat)
        if last is None or last[0] != can or last[1] != hand:
            last = self._roster.encoded[seat] = can, hand, Raw(encode(_as_one(You(seat, can), hand)))
        return last[2]


def _beside_the_result(table: Table, view: GameView) -> GameView:
    """The reveal has the clues too, and with a result there is no room for very long ones twice."""
    twice = table.play.phase == "reveal" and len(encode(view.clues)) > LONG_CLUES_BYTES
    return replace(view, clues=()) if twice else view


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
