"""Cards and decks: the built-in ones, and reading, checking and writing people's own."""

from pistas.cards.built_in import builtin_deck, builtin_decks, builtin_language
from pistas.cards.card import CLUES_PER_CARD, Card, Deck
from pistas.cards.check import check_builtin, check_deck, check_draft
from pistas.cards.fault import DeckError, Draft, Fault, FaultCode
from pistas.cards.formats.read import preview_deck, read_deck
from pistas.cards.formats.write import csv_bytes, template_csv, to_csv, to_json
from pistas.cards.guess_language import guess_language
from pistas.cards.limits import MAX_BYTES, MAX_CARDS
from pistas.cards.shape import Role, Shape, Source
from pistas.cards.tidy import tidy_card

__all__ = [
    "CLUES_PER_CARD",
    "MAX_BYTES",
    "MAX_CARDS",
    "Card",
    "Deck",
    "DeckError",
    "Draft",
    "Fault",
    "FaultCode",
    "Role",
    "Shape",
    "Source",
    "builtin_deck",
    "builtin_decks",
    "builtin_language",
    "check_builtin",
    "check_deck",
    "check_draft",
    "csv_bytes",
    "guess_language",
    "preview_deck",
    "read_deck",
    "template_csv",
    "tidy_card",
    "to_csv",
    "to_json",
]
