"""The bodies of the routes under `/decks`."""

from typing import Annotated

from msgspec import Meta, Struct

from pistas.cards import Card, Fault
from pistas.web.messages import Problem, RetryId


class DeckCards(Struct):
    """`POST /decks/check`"""

    lang: str
    cards: list[Card]


class DeckContents(DeckCards):
    name: Annotated[str, Meta(max_length=1000)]


class NewDeck(DeckContents):
    """`POST /decks`"""

    id: RetryId | None = None


class DeckEdit(DeckContents):
    """`PUT /decks/{id}`. `version` is the one that was edited."""

    version: Annotated[int, Meta(ge=1, lt=2**31 - 1)]


class DeckFaults(Struct):
    """A fault's row is the card's place in the list, from 1, unless it comes from a file."""

    faults: list[Fault]
    unlisted: int
    """How many more were found. Blocking faults are the last to be left out."""


class DeckDraft(DeckFaults):
    """`POST /decks/read`: a file's cards, unfinished ones included, and the row of each."""

    lang: str
    cards: tuple[Card, ...]
    rows: tuple[int, ...]


class DeckFailure(DeckFaults):
    """The body of the refusal `bad_deck`."""

    error: Problem


class DeckTicket(Struct):
    """`id` lets anyone play, read and print the deck. `key`, in the header `Pistas-Deck-Key`, lets them change it."""

    id: str
    key: str
    version: int


class SavedDeck(Struct):
    """`GET /decks/{id}`"""

    id: str
    name: str
    lang: str
    version: int
    editable: bool
    """Whether the request came with this deck's key."""
    cards: tuple[Card, ...]
