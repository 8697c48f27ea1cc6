"""The bodies of the routes for public tables and for one's own."""

from msgspec import Struct

from pistas.table.moves import Name
from pistas.web.messages import RetryId


class QuickPlay(Struct):
    """`POST /quick-play`"""

    game: str
    lang: str
    name: Name
    id: RetryId | None = None


class PublicTable(Struct):
    code: str
    game: str
    lang: str
    playing: bool
    pace: int
    names: list[str]
    """The people who have a seat."""
    present: int
    """How many of them are here now."""
    bots: int
    open: bool
    """Whether there is a seat to be had."""


class PublicTables(Struct):
    """`GET /tables`: first those with people at them. Pass `next` back as `after` for the next page."""

    tables: list[PublicTable]
    next: str | None


class MyTable(Struct):
    """Whose turn it is, and until when, is given only for play by turns."""

    code: str
    game: str
    lang: str
    playing: bool
    over: bool
    """A game by turns whose end you have yet to see."""
    pace: int
    your_turn: bool
    awaited: list[str]
    deadline: int | None
    others: list[str]


class MyTables(Struct):
    """`GET /me/tables`: first those that wait for you."""

    tables: list[MyTable]
    next: str | None
    your_turns: int
    """At how many tables it is your turn, over all the pages."""
    tables_by_turns: int
    """How many of your tables are played by turns."""
    now: int
    """The server's time, from which each `deadline` is counted."""
