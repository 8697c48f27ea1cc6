"""Cards and decks: the built-in ones, and reading, checking and writing people's own."""

from pistas.decks.built_in import builtin_deck
from pistas.decks.card import CLUES_PER_CARD, Card, Deck
from pistas.decks.check import check_builtin, check_deck, check_draft
from pistas.decks.fault import DeckError, Draft, Fault, FaultCode
from pistas.decks.guess_language import guess_language
from pistas.decks.limits import MAX_BYTES, MAX_CARDS
from pistas.decks.read import read_deck
from pistas.decks.tidy import tidy_card
from pistas.decks.write import csv_bytes, template_csv, to_csv, to_json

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
    "builtin_deck",
    "check_builtin",
    "check_deck",
    "check_draft",
    "csv_bytes",
    "guess_language",
    "read_deck",
    "template_csv",
    "tidy_card",
    "to_csv",
    "to_json",
]
