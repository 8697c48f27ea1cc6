"""The built-in decks that a table can choose: those that are written, and a mix for families."""

from functools import cache

from pistas.cards.built_in import builtin_deck, builtin_decks
from pistas.cards.card import Deck


@cache
def deck_ids(lang: str) -> tuple[str, ...]:
    """The general deck's id is its language."""
    others = sorted(name for name in builtin_decks() if name.startswith(f"{lang}-"))
    family = [f"{lang}-family"] if f"{lang}-kids" in others else []
    return (lang, *family, *others)


def deck_to_deal(deck_id: str) -> Deck:
    lang, _, kind = deck_id.partition("-")
    if kind != "family":
        return builtin_deck(deck_id)
    kids = builtin_deck(f"{lang}-kids").cards
    theirs = {card.answer for card in kids}
    return Deck((*kids, *(c for c in builtin_deck(lang).cards if c.level != "hard" and c.answer not in theirs)))


def in_language(deck_id: str | None, was: str, lang: str) -> str | None:
    """A built-in deck follows a change of language, to its counterpart or else to the general deck."""
    if deck_id not in deck_ids(was):
        return deck_id
    return next((other for other in deck_ids(lang)[1:] if other == deck_id.replace(was, lang, 1)), None)
