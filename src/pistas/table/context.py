"""What is known of a table besides its events: names, presence and the deck."""

from collections.abc import Mapping

from msgspec import Raw, Struct, field

from pistas.games.game import Hand, Seat, Strength, Team
from pistas.table.cast import Character, character_of
from pistas.table.dealer import Dealer, Seen
from pistas.table.state import Table


class PlayerView(Struct, omit_defaults=True):
    """A name is empty once its owner has had it erased."""

    id: str
    name: str
    team: Team | None
    bot: bool
    strength: Strength | None = None
    via: str | None = None
    """The player whose device this one shares."""
    playing: bool = True
    away: bool = False
    character: Character | None = None
    face: str = ""
    """An animal and a colour, such as `fox-3`. Someone who has chosen none gets one by their seat's number."""


class Roster:
    """What follows from who is seated, what they are called and who is here."""

    __slots__ = ("devices", "encoded", "here", "names", "people", "players", "present", "shared", "views")

    def __init__(self, players: Mapping[str, Seat], names: Mapping[str, str], here: frozenset[str]) -> None:
        self.players, self.names, self.here = players, names, here
        seats = players.values()
        self.present = frozenset(seat.id for seat in seats if not seat.bot and (seat.via or seat.id) in here)
        """The seated people who are here, with those who share their devices."""
        self.people = [seat.id for seat in seats if not seat.bot and not seat.via]
        self.devices = list(dict.fromkeys(s.via or s.id for s in seats if s.playing and s.id in self.present))
        """Those that are here, with a seat in play."""
        self.shared: dict[str, list[str]] = {}
        """The further seats on each device that has any."""
        for seat in seats:
            if seat.via:
                self.shared.setdefault(seat.via, []).append(seat.id)
        self.encoded: dict[str, tuple[tuple[str, ...], Hand, Raw]] = {}
        """Each seat's own part of the latest update, after the moves and the hand that it was made from."""
        self.views = [
            PlayerView(
                id=seat.id,
                name=names.get(seat.id, ""),
                team=seat.team,
                bot=seat.bot is not None,
                strength=seat.bot,
                via=seat.via,
                playing=seat.playing,
                away=not seat.bot and seat.id not in self.present,
                character=character_of(seat),
                face=seat.face,
            )
            for seat in seats
        ]


class TableContext(Struct, frozen=True, kw_only=True):
    code: str
    names: Mapping[str, str]
    present: frozenset[str]
    """The people who are here, by the seat whose device they hold."""
    dealer: Dealer
    builtin: Dealer
    """The language's own deck, for when the chosen one has no card that will do."""
    builtins: tuple[str, ...] = ()
    """The ids of the language's built-in decks."""
    pass_key: bytes = b""
    """The secret from which its screen pass is derived."""
    seen: Seen = field(default_factory=Seen)
    _memo: list[Roster] = field(default_factory=list)

    def roster(self, table: Table) -> Roster:
        """Every move needs it and few change it, so the last one is kept."""
        for last in self._memo:
            if last.players is table.players and last.names is self.names and last.here is self.present:
                return last
        self._memo[:] = [Roster(table.players, self.names, self.present)]
        return self._memo[0]
