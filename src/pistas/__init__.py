"""Pistas: two clue games for phones, from a server of your own.

The names here are the whole of the public Python interface. Every module below this one is private.
"""

from pistas.cards import Card, Deck, DeckError, Draft, Fault, builtin_deck, check_deck, read_deck, to_csv, to_json
from pistas.language import LANGUAGES, clue_fault, is_right

__all__ = [
    "LANGUAGES",
    "Card",
    "Deck",
    "DeckError",
    "Draft",
    "Fault",
    "builtin_deck",
    "check_deck",
    "clue_fault",
    "is_right",
    "read_deck",
    "to_csv",
    "to_json",
]
