"""Cards and decks: the built-in ones, and reading, checking and writing people's own."""

from pistas.decks.built_in import builtin_deck
from pistas.decks.card import CLUES_PER_CARD, Card, Deck
from pistas.decks.fault import DeckError, Draft, Fault, FaultCode

__all__ = ["CLUES_PER_CARD", "Card", "Deck", "DeckError", "Draft", "Fault", "FaultCode", "builtin_deck"]
