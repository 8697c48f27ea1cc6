"""Tell which language a deck is in."""

import re
from collections.abc import Sequence

from pistas.cards.card import Card

_SIGNS = {
    "es": re.compile(r"\b(?:el|la|los|las|de|del|que|y|en|un|una|soy|tengo|mi|con|por|se)\b|[áíóúñ¿¡]|[ao]s?\b"),
    "en": re.compile(r"\b(?:the|of|and|i|am|my|in|is|to|you|it|have|on|for)\b|th|sh|ck|oo|w|(?:ing|[tkgp]s?)\b"),
}
_SAMPLE_CARDS = 200


def guess_language(cards: Sequence[Card]) -> str:
    texts = (text for card in cards[:_SAMPLE_CARDS] for text in (card.answer, card.category, *card.clues))
    sample = " ".join(texts).lower()
    return max(_SIGNS, key=lambda lang: len(_SIGNS[lang].findall(sample)))
