"""The bodies of the routes under `/decks`."""

from typing import Annotated

from msgspec import Meta, Struct

from pistas.cards import Card, Fault, Source
from pistas.features.cards.wordings import Wording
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
    sheets: tuple[str, ...]
    """Each card's sheet, if the file has several."""
    name: str
    """The name or title that the file gives itself, if any."""
    notes: list[Fault]
    """What became of the text that is on no card."""
    source: Source | None
    """Null for a format that has no rows and columns."""


class DeckFailure(DeckFaults):
    """The body of the refusal `bad_deck`."""

    error: Problem


class DeckTicket(Struct):
    """`id` lets anyone play, read and print the deck. `key`, in the header `Pistas-Deck-Key`, lets them change it.

    A profile that saves without the key gets an empty one.
    """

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
    """Whether the request came with this deck's key, or from the profile that made it."""
    cards: tuple[Card, ...]


class OwnDeck(Struct):
    id: str
    name: str
    lang: str
    saved_at: int


class OwnDecks(Struct):
    """`GET /me/decks`, the last saved first."""

    decks: list[OwnDeck]


class ClueOffers(Struct):
    """`POST /decks/clues`"""

    clues: list[tuple[str, ...]]
    """For each card that was sent, a built-in card's clues, or none."""
    can_draft: bool
    """Whether `POST /decks/draft` has a model to ask."""


class ClueRequest(Struct):
    """`POST /decks/draft`"""

    lang: str
    card: Card


class ClueDraft(Struct):
    clues: tuple[str, ...]
    problem: str = ""
    """Why there are none."""


class DeckWordings(Struct):
    """`GET /decks/{id}/wordings`"""

    wordings: list[Wording]


class WordingRuling(Struct):
    """`POST /decks/{id}/wordings`. A wording counts as right only once it is saved among the card's alternatives."""

    card: str
    text: str
    accept: bool
